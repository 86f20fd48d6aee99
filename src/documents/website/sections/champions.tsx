import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { CHAMPIONS, pastChampionsWords } from '../../../shared/wording/champions';
import { THANKS } from '../../../shared/wording/team-endings';
import { joinWords } from '../../../tournament/names';
import { DivisionMark, divisionTint } from '../../division';
import type { PageProps } from '../../public-site-data';
import { TeamLink } from '../game-list';
import { Band, Heading } from '../layout';

export function Champions({ data: { champions, divisions } }: PageProps): ReactNode {
  return (
    <Band id="champions">
      <h2 className="tinted with-icon">
        <Trophy /> {CHAMPIONS}
      </h2>
      <div className="columns champions">
        {champions.map(({ division, heading, team, name, story, footnote }) => (
          <div key={heading} className="card" style={divisionTint(divisions, division)}>
            {heading !== CHAMPIONS && (
              <h3 className="display tinted with-icon">
                <DivisionMark divisions={divisions} division={division} /> {heading}
              </h3>
            )}
            <p className="display">
              <TeamLink team={team} name={name} />
            </p>
            <p>{story}</p>
            {footnote && <p className="quiet">{footnote}</p>}
          </div>
        ))}
      </div>
    </Band>
  );
}

/** Stands in the champions' place when play is over and nobody has won anything. */
export function Thanks(): ReactNode {
  return (
    <Band id="thanks">
      <h2 className="tinted">{THANKS}</h2>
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
            {champions.map(({ divisionName, cupName, name }) => (
              <p key={name}>
                <span className="display">{name}</span>{' '}
                <span className="quiet">{joinWords(divisionName, cupName)}</span>
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Band>
  );
}
