import type { ReactNode } from 'react';
import { teamFile } from '../../../shared/site-address';
import type { PageProps } from '../../public-site-data';
import { Band, Heading } from '../layout';
import { ByDivision } from './by-division';

export function Teams({ data }: PageProps): ReactNode {
  return (
    <Band id="teams">
      <Heading eyebrow="Teams" heading="Find your games" />
      <ByDivision data={data}>
        {({ division }) => (
          <ul className="team-list">
            {data.teams
              .filter((team) => team.division === division)
              .map(({ standing: { team, name } }) => (
                <li key={team}>
                  <a href={teamFile(team, 'html')} className="card display">
                    {name}
                  </a>
                </li>
              ))}
          </ul>
        )}
      </ByDivision>
    </Band>
  );
}
