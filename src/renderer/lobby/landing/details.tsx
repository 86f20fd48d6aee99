import { CalendarDays, MapPin, Trophy, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { detailsWords, type DetailCard } from '../../../shared/wording/details';
import { divisions } from '../../../tournament/format';
import type { GameDay } from '../../../tournament/game-day';
import type { Slot } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';
import { divisionColor } from '../../ui/division';
import { QrCode } from '../../ui/qr-code';
import { Invitation } from './invitation';

export function Details({ day, drawn }: { day: Slot[]; drawn?: GameDay | null }): ReactNode {
  const { date } = useRinkTime();
  const { eyebrow, heading, cards, calendar } = detailsWords(useContent(), date, day, drawn);

  return (
    <>
      <Screenful>
        <Heading eyebrow={eyebrow}>{heading}</Heading>
        <div className="grid flex-1 gap-x-10 gap-y-8 landscape:grid-cols-3 landscape:grid-rows-[1fr_auto]">
          <div className="flex items-center justify-between gap-8 rounded-4xl bg-ice px-12 py-7 text-night landscape:col-span-3 portrait:flex-col portrait:items-start portrait:justify-center">
            <Card
              icon={CalendarDays}
              {...cards.when}
              leadStyle="text-poster portrait:text-[calc(5.5rem*var(--fit))]"
              lineStyle={() => 'text-lead font-bold'}
            />
            <div className="flex shrink-0 items-center gap-2 landscape:flex-col portrait:gap-8">
              <QrCode
                text={calendar.event}
                label="QR code: add the day to your calendar"
                className="size-[20rem]"
              />
              <p className="text-small font-bold">{calendar.caption}</p>
            </div>
          </div>
          <Card icon={MapPin} {...cards.where} />
          <Card
            icon={Users}
            {...cards.teams}
            lineStyle={(line) => divisionColor[divisions[line] ?? 'tomcat']}
          />
          <Card icon={Trophy} {...cards.format} />
        </div>
      </Screenful>
      <Invitation day={day} />
    </>
  );
}

interface CardProps extends DetailCard {
  icon: LucideIcon;
  leadStyle?: string;
  lineStyle?: (line: number) => string;
}

function Card(props: CardProps): ReactNode {
  const { lead, lines, leadStyle = 'text-lead', lineStyle = () => 'text-ice' } = props;
  return (
    <article className="flex flex-col gap-1 text-fact">
      <h3 className="eyebrow mb-2 flex items-center gap-3">
        <props.icon className="size-9" /> {props.name}
      </h3>
      <p className={`display ${leadStyle}`}>{lead}</p>
      {lines.map((line, index) => (
        <p key={index} className={lineStyle(index)}>
          {line}
        </p>
      ))}
    </article>
  );
}
