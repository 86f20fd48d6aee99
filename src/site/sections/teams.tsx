import { Trophy } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { teamFile } from '../../shared/site-address';
import { CHAMPIONS, championsTitle } from '../../shared/wording/champions';
import { divisionNames } from '../../tournament/pairings';
import type { PageProps } from '../edition';
import { Band, Heading, Mark } from '../parts';
import { TeamLink } from './sides';

export function Teams({ edition: { day, teams } }: PageProps): ReactNode {
  return (
    <Band id="teams">
      <Heading eyebrow="Teams" heading="Find your games" />
      {day?.divisions.map(({ division }) => (
        <Fragment key={division}>
          <h3 className={`display tinted with-icon ${division}`}>
            <Mark division={division} /> {divisionNames[division]}
          </h3>
          <ul className={`team-list ${division}`}>
            {teams
              .filter((team) => team.division === division)
              .map(({ standing: { team, name } }) => (
                <li key={team}>
                  <a href={teamFile(team, 'html')} className="card display">
                    {name}
                  </a>
                </li>
              ))}
          </ul>
        </Fragment>
      ))}
    </Band>
  );
}

export function Champions({ edition }: PageProps): ReactNode {
  return (
    <Band id="champions">
      <h2 className="tinted with-icon">
        <Trophy /> {CHAMPIONS}
      </h2>
      <div className="columns champions">
        {edition.champions.map(({ division, ...champion }) => (
          <div key={division} className={`card ${division}`}>
            <h3 className="display tinted with-icon">
              <Mark division={division} /> {championsTitle(division)}
            </h3>
            <p className="display">
              <TeamLink {...champion} />
            </p>
          </div>
        ))}
      </div>
    </Band>
  );
}
