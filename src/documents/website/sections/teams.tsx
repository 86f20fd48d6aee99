import { Fragment, type ReactNode } from 'react';
import { teamFile } from '../../../shared/site-address';
import { divisionNames } from '../../../tournament/pairings';
import type { PageProps } from '../../public-site-data';
import { Band, Heading, Mark } from '../../parts';

export function Teams({ data: { day, teams } }: PageProps): ReactNode {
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
