import type { ReactNode } from 'react';
import { allSettings } from '../../../../shared/settings/description';
import { draftAt, itemsOf, newItem, textAt } from '../../../../shared/settings/draft';
import { addDays, weekdayOf } from '../../../../tournament/calendar';
import { Button } from '../../../ui/button';
import { isIsoDate } from '../controls/date';
import { changeSetting, useForm } from '../form-state';
import { MessagesAt, ValueView } from '../value-view';

const { start, days } = allSettings.settings.schedule.settings;
const START = ['schedule', 'start'];
const DAYS = ['schedule', 'days'];
const USUAL_END = '5:00 PM';
/** The buttons' names, by the length of `schedule.days`. */
const lengths = ['One day', 'One day, with an end', '2 days', '3 days', '4 days'];

/** How many days there are, and the hours of each. With no list there is only `schedule.start`. */
export function DaysView(): ReactNode {
  const { draft } = useForm();
  const items = itemsOf(draftAt(draft, DAYS));
  const date = textAt(draft, ['date']);

  function setLength(length: number): void {
    const hours = items.at(-1)?.value ?? {
      start: textAt(draft, START) || (start.default ?? ''),
      end: USUAL_END,
    };
    if (length === 0 && items[0]) changeSetting(START, textAt(items[0].value, ['start']));
    if (length > 0) changeSetting(START, '');
    changeSetting(
      DAYS,
      Array.from({ length }, (_, index) => items[index] ?? newItem(hours)),
    );
  }

  return (
    <>
      <div className="flex flex-wrap gap-3">
        {lengths.map((name, length) => (
          <Button
            key={name}
            aria-pressed={length === items.length}
            onClick={() => setLength(length)}
          >
            {name}
          </Button>
        ))}
      </div>
      <div className="grid grid-cols-2 items-start gap-x-8 gap-y-6">
        {items.length === 0 && <ValueView setting={start} path={START} />}
        {items.flatMap(({ id }, index) => {
          const day = isIsoDate(date) ? weekdayOf(addDays(date, index)) : `Day ${index + 1}`;
          return Object.entries(days.item.settings).map(([name, setting]) => (
            <ValueView
              key={`${id}.${name}`}
              setting={{ ...setting, label: `${day}: ${setting.label.toLowerCase()}` }}
              path={[...DAYS, index, name]}
            />
          ));
        })}
      </div>
      <MessagesAt path={DAYS} />
    </>
  );
}
