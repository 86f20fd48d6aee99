import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHAMPIONS, pastChampionsWords, titlesOf } from '../../../shared/wording/champions';
import { divisionNames } from '../../../tournament/pairings';
import type { PageProps } from '../../public-site-data';
import { Band, Heading, Mark } from '../../parts';
import { TeamLink } from './sides';

export function Champions({ data }: PageProps): ReactNode {
  return (
    <Band id="champions">
      <h2 className="tinted with-icon">
        <Trophy /> {CHAMPIONS}
      </h2>
      <div className="columns champions">
        {data.day?.divisions.flatMap(titlesOf).map((own) => (
          <div key={own.team} className={`card ${own.division}`}>
            <h3 className="display tinted with-icon">
              <Mark division={own.division} /> {own.heading}
            </h3>
            <p className="display">
              <TeamLink {...own} />
            </p>
            <p>{own.story}</p>
          </div>
        ))}
      </div>
    </Band>
  );
}

export function PastChampions({ data }: PageProps): ReactNode {
  return (
    <Band id="past-champions">
      <Heading {...pastChampionsWords} />
      <ol className="columns">
        {data.pastChampions.map(({ year, champions }) => (
          <li key={year} className="card">
            <h3 className="display large tinted">{year}</h3>
            {champions.map(({ division, name }) => (
              <p key={division} className="display with-icon">
                <Mark division={division} />
                <span className="unseen">{divisionNames[division]}: </span>
                {name}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Band>
  );
}
