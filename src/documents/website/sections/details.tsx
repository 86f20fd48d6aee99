import { CalendarDays, CalendarPlus, Map, MapPin, Trophy, Users } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { TOURNAMENT_CALENDAR } from '../../../shared/site-address';
import { detailsWords, MAP_CAPTION, type DetailCard } from '../../../shared/wording/details';
import { invitationWords } from '../../../shared/wording/invitation';
import { ADD_TOURNAMENT } from '../../../shared/wording/qr-links';
import { DivisionMark, divisionTint } from '../../division';
import { isUnderWay, type PageProps, type PublicSiteData } from '../../public-site-data';
import { Band, Heading } from '../layout';
import { OwnText } from '../linked-text';

export function Details({ data }: PageProps): ReactNode {
  const { cards, ...heading } = detailsWords(data);
  const { mapLink } = data.content.venue;
  return (
    <Band id="details">
      <Heading {...heading} />
      <div className="columns facts">
        <FactCard icon={CalendarDays} {...cards.when} data={data}>
          <a href={TOURNAMENT_CALENDAR} data-calendar className="button plain">
            <CalendarPlus /> {ADD_TOURNAMENT}
          </a>
        </FactCard>
        <FactCard icon={MapPin} {...cards.where} data={data}>
          {mapLink && (
            <a href={mapLink} className="button plain">
              <Map /> {MAP_CAPTION}
            </a>
          )}
        </FactCard>
        <FactCard icon={Users} {...cards.teams} data={data} />
        <FactCard icon={Trophy} {...cards.format} data={data} />
      </div>
      {!isUnderWay(data) && <Invitation data={data} />}
    </Band>
  );
}

interface CardProps extends DetailCard {
  icon: LucideIcon;
  data: PublicSiteData;
  children?: ReactNode;
}

function FactCard({ icon: Icon, name, lead, lines, data, children }: CardProps): ReactNode {
  return (
    <article className="card">
      <h3 className="eyebrow tinted with-icon">
        <Icon /> {name}
      </h3>
      <p className="display">{lead}</p>
      <ul>
        {lines.map(({ text, division }) => (
          <li
            key={text}
            className={division && 'tinted'}
            style={division ? divisionTint(data.divisions, division) : undefined}
          >
            {text}
          </li>
        ))}
      </ul>
      {children}
    </article>
  );
}

function Invitation({ data }: { data: PublicSiteData }): ReactNode {
  const { divisions, ...heading } = invitationWords(data);
  return (
    <>
      <Heading {...heading} />
      <div className="columns divisions">
        {divisions.map(({ division, name, description, teams, entry, when, cups, games }) => (
          <article
            key={division}
            className="card division"
            style={divisionTint(data.divisions, division)}
          >
            <h3 className="display tinted with-icon">
              <DivisionMark divisions={data.divisions} division={division} /> {name || teams}
            </h3>
            <OwnText text={description} />
            <OwnText
              text={[name && teams, entry, when, cups].filter(Boolean).join(' · ')}
              className="tinted"
            />
            <p className="quiet">{games}</p>
          </article>
        ))}
      </div>
    </>
  );
}
