import { CalendarDays, MapPin, Trophy, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDate, formatTime } from '../../tournament/calendar';
import { divisions } from '../../tournament/format';
import { divisionNames } from '../../tournament/pairings';
import { countOf } from '../../tournament/names';
import type { Slot } from '../../tournament/timetable';
import { useRinkTime } from '../kiosk/clock';
import { useContent } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor } from '../ui/division';
import { QrCode } from '../ui/qr-code';
import { spanOf } from './day';
import { Invitation, teamRange } from './invitation';
import { calendarEvent } from './qr-texts';

export function Details({ day }: { day: Slot[] }): ReactNode {
  const content = useContent();
  const { venue, schedule } = content;
  const { date } = useRinkTime();
  const span = spanOf(day);

  return (
    <>
      <Screenful>
        <Heading eyebrow="Tournament details">One day of 3v3 pond hockey</Heading>
        <div className="grid flex-1 gap-x-10 gap-y-8 landscape:grid-cols-3 landscape:grid-rows-[1fr_auto]">
          <div className="flex items-center justify-between gap-8 rounded-4xl bg-ice px-12 py-7 text-night landscape:col-span-3 portrait:flex-col portrait:items-start portrait:justify-center">
            <Card icon={CalendarDays} name="When">
              <p className="display text-poster portrait:text-[calc(5.5rem*var(--fit))]">
                {formatDate(date)}
              </p>
              <p className="text-lead font-bold">
                {formatTime(span.start)} to {formatTime(span.end)}
              </p>
            </Card>
            <div className="flex shrink-0 items-center gap-2 landscape:flex-col portrait:gap-8">
              <QrCode
                text={calendarEvent(content, date, span)}
                label="QR code: add the day to your calendar"
                className="size-[20rem]"
              />
              <p className="text-small font-bold">Add it to your calendar</p>
            </div>
          </div>
          <Card icon={MapPin} name="Where">
            <p className="display text-lead">{venue.name}</p>
            <p className="text-ice">{venue.location}</p>
            <p className="text-ice">{countOf(schedule.sheets, 'ice sheet')}</p>
          </Card>
          <Card icon={Users} name="Teams">
            <p className="display text-lead">Two divisions</p>
            {divisions.map((division) => (
              <p key={division} className={divisionColor[division]}>
                {divisionNames[division]}: {teamRange(content.divisions[division])}
              </p>
            ))}
          </Card>
          <Card icon={Trophy} name="Format">
            <p className="display text-lead">3 games plus playoffs</p>
            <p className="text-ice">{schedule.gameMinutes}-minute games</p>
            <p className="text-ice">Three players a side</p>
          </Card>
        </div>
      </Screenful>
      <Invitation day={day} />
    </>
  );
}

function Card(props: { icon: LucideIcon; name: string; children: ReactNode }): ReactNode {
  return (
    <article className="flex flex-col gap-1 text-fact">
      <h3 className="eyebrow mb-2 flex items-center gap-3">
        <props.icon className="size-9" /> {props.name}
      </h3>
      {props.children}
    </article>
  );
}
