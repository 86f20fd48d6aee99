import { CalendarDays, ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Temporal } from 'temporal-polyfill';
import { UNANNOUNCED } from '../../../../shared/settings/setting';
import { formatDate, MONTHS, tournamentDate, wallClock } from '../../../../tournament/calendar';
import { useNow } from '../../../input/clock';
import { useSnapshot } from '../../../input/connection';
import { Button } from '../../../ui/button';
import { Overlay } from '../overlay';
import { PickerBox } from './picker-box';
import type { ControlProps } from './text';

const weekdays = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

/** The file may hold a date that is mistyped. */
export function isIsoDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
}

export function DateControl({ setting, value, onChange }: ControlProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { content } = useSnapshot();
  const today = wallClock(useNow(), content?.timeZone ?? 'UTC').date;

  function choose(date: string): void {
    onChange(date);
    setOpen(false);
  }
  return (
    <>
      <PickerBox icon={CalendarDays} isUnset={!value} onOpen={() => setOpen(true)}>
        {isIsoDate(value) ? formatDate(value) : value || setting.unset}
      </PickerBox>
      {isOpen && (
        <Overlay
          heading={setting.label}
          onClose={() => setOpen(false)}
          footer={
            <>
              <Button onClick={() => choose('')}>Clear: {setting.unset}</Button>
              {setting.mayBeUnannounced && (
                <Button onClick={() => choose(UNANNOUNCED)}>To be announced</Button>
              )}
            </>
          }
        >
          <Calendar
            chosen={value}
            today={today}
            opensOn={isIsoDate(value) ? value : tournamentDate(content ?? {}, today)}
            onChoose={choose}
          />
        </Overlay>
      )}
    </>
  );
}

export function Calendar(props: {
  chosen: string;
  today: string;
  opensOn: string;
  onChoose: (date: string) => void;
}): ReactNode {
  const [first, setFirst] = useState(() => Temporal.PlainDate.from(props.opensOn).with({ day: 1 }));
  const turn = (months: 1 | -1): ReactNode => (
    <Button
      data-repeats
      aria-label={months > 0 ? 'Next month' : 'Previous month'}
      onClick={() => setFirst(first.add({ months }))}
    >
      {months > 0 ? <ChevronRight /> : <ChevronLeft />}
    </Button>
  );
  const days = Array.from({ length: first.daysInMonth }, (_, index) =>
    first.add({ days: index }).toString(),
  );
  return (
    <>
      <div className="flex items-center justify-between">
        {turn(-1)}
        <h3 className="text-fact font-bold">
          {MONTHS[first.month - 1]} {first.year}
        </h3>
        {turn(1)}
      </div>
      {/* Always six weeks high, so that the arrows stay under the finger. */}
      <div className="grid grid-cols-7 grid-rows-[auto_repeat(6,var(--spacing-target))] gap-2 text-center">
        {weekdays.map((name) => (
          <span key={name} className="text-small text-frost">
            {name}
          </span>
        ))}
        {days.map((date, index) => (
          <Button
            key={date}
            aria-label={formatDate(date)}
            tone={date === props.chosen ? 'primary' : 'plain'}
            style={index === 0 ? { gridColumnStart: (first.dayOfWeek % 7) + 1 } : undefined}
            className={`px-0! ${date < props.today ? 'font-medium! opacity-70' : ''}`}
            onClick={() => props.onChoose(date)}
          >
            {index + 1}
          </Button>
        ))}
      </div>
    </>
  );
}
