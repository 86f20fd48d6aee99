import { CalendarDays, MapPin, Trophy, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { detailsWords, MAP_CAPTION, type DetailCard } from '../../../shared/wording/details';
import type { EventFacts } from '../../../shared/wording/event-facts';
import { tournamentCode, type QrLink } from '../../../shared/wording/qr-links';
import { useDivisionColor } from '../../ui/division';
import { QrCode } from '../../ui/qr-code';
import { Unbroken } from '../../ui/unbroken';
import { useCalendarIdentity } from '../calendar-key';
import { Heading, Screenful } from '../loop/screenful';
import { Invitation } from './invitation';

export function Details({ facts }: { facts: EventFacts }): ReactNode {
  const { eyebrow, heading, cards } = detailsWords(facts);
  const { mapLink } = facts.content.venue;
  const calendar = tournamentCode({ ...facts, ...useCalendarIdentity() });
  const map = mapLink ? { text: mapLink, caption: MAP_CAPTION } : undefined;

  return (
    <>
      <Screenful>
        <Heading eyebrow={eyebrow}>{heading}</Heading>
        <div className="grid flex-1 gap-6 landscape:grid-cols-[11fr_9fr]">
          <DetailPanel icon={CalendarDays} {...cards.when} code={calendar} isMain />
          <DetailPanel icon={MapPin} {...cards.where} code={map} />
          <DetailPanel icon={Users} {...cards.teams} />
          <DetailPanel icon={Trophy} {...cards.format} />
        </div>
      </Screenful>
      <Invitation facts={facts} />
    </>
  );
}

interface PanelProps extends DetailCard {
  icon: LucideIcon;
  code?: QrLink;
  /** The main panel is light, and has a larger code. */
  isMain?: boolean;
}

function DetailPanel(props: PanelProps): ReactNode {
  const { name, lead, lines, code, isMain } = props;
  const colorOf = useDivisionColor();
  return (
    <article
      className={`flex min-w-0 items-center gap-6 rounded-4xl py-6 pr-7 pl-10 text-fact ${isMain ? 'bg-ice text-night' : 'bg-dusk'}`}
    >
      <div className="flex min-w-0 flex-1 flex-col gap-3">
        <h3 className={`eyebrow flex items-center gap-3 ${isMain ? '' : 'text-accent'}`}>
          <props.icon className="size-9" /> {name}
        </h3>
        <p
          className={`display text-balance ${lead.length > 30 ? 'text-lead' : 'text-[calc(4.125rem*var(--fit))]'}`}
        >
          {lead}
        </p>
        <div
          className={
            isMain ? 'font-bold' : `text-ice ${lines.length > 3 ? 'flex flex-wrap gap-x-10' : ''}`
          }
        >
          {lines.map(({ text, division }) => (
            <p key={text} style={division ? colorOf(division) : undefined}>
              <Unbroken text={text} />
            </p>
          ))}
        </div>
      </div>
      {!code && (
        <props.icon
          className={`size-28 shrink-0 stroke-[1.25] text-ridge ${lines.length > 3 ? 'hidden' : ''}`}
        />
      )}
      {code && (
        <figure className="flex shrink-0 flex-col items-center gap-2">
          <QrCode
            text={code.text}
            label={`QR code: ${code.caption}`}
            className={isMain ? 'size-[20rem]' : 'size-[15rem]'}
          />
          <figcaption className="text-small font-bold">{code.caption}</figcaption>
        </figure>
      )}
    </article>
  );
}
