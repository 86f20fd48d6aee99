import { CalendarDays, CalendarPlus, MapPin, Trophy, Users, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TOURNAMENT_CALENDAR } from '../../../shared/site-address';
import { detailsWords, type DetailCard } from '../../../shared/wording/details';
import { invitationWords } from '../../../shared/wording/invitation';
import { ADD_TOURNAMENT } from '../../../shared/wording/qr-links';
import { divisions } from '../../../tournament/format';
import type { PageProps } from '../../public-site-data';
import { Band, Heading, Mark } from '../../parts';

export function Details({ data }: PageProps): ReactNode {
  const { cards, ...heading } = detailsWords(data);
  const invitation = invitationWords(data);
  return (
    <Band id="details">
      <Heading {...heading} />
      <article className="card when">
        <div>
          <h3 className="eyebrow with-icon">
            <CalendarDays /> {cards.when.name}
          </h3>
          <p className="display large">{cards.when.lead}</p>
          <p className="hours">{cards.when.lines.map(({ text }) => text).join(' · ')}</p>
        </div>
        <a href={TOURNAMENT_CALENDAR} className="button plain">
          <CalendarPlus /> {ADD_TOURNAMENT}
        </a>
      </article>
      <div className="columns facts">
        <Card icon={MapPin} {...cards.where} />
        <Card icon={Users} {...cards.teams} tints={divisions} />
        <Card icon={Trophy} {...cards.format} />
      </div>

      <Heading {...invitation} />
      <div className="columns">
        {invitation.divisions.map(({ division, name, description, teams, entry, games }) => (
          <article key={division} className={`card division ${division}`}>
            <h3 className="display tinted with-icon">
              <Mark division={division} /> {name}
            </h3>
            <p>{description}</p>
            <div className="tinted">
              <p className="display large">{teams}</p>
              <b>{entry}</b>
            </div>
            <p className="quiet">{games}</p>
          </article>
        ))}
      </div>
    </Band>
  );
}

function Card(props: DetailCard & { icon: LucideIcon; tints?: readonly string[] }): ReactNode {
  const { name, lead, lines, tints } = props;
  return (
    <article className="card">
      <h3 className="eyebrow tinted with-icon">
        <props.icon /> {name}
      </h3>
      <p className="display">{lead}</p>
      <ul>
        {lines.map((line, at) => (
          <li key={at} className={tints && `tinted ${tints[at]}`}>
            {line.text}
          </li>
        ))}
      </ul>
    </article>
  );
}
