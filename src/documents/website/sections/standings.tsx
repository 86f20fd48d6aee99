import { Fragment, type ReactNode } from 'react';
import {
  firstOut,
  PLAYOFF_CUT,
  poolTitle,
  standingFigures,
  standingNote,
  standingsWords,
} from '../../../shared/wording/standings';
import type { DivisionDay } from '../../../tournament/division-day';
import type { TeamId } from '../../../tournament/pairings';
import type { Standing } from '../../../tournament/standings';
import type { PageProps } from '../../public-site-data';
import { AsOf, Band, Heading, Mark } from '../../parts';
import { TeamLink } from './sides';

export function Standings({ data }: PageProps): ReactNode {
  const divisions = data.day?.divisions ?? [];
  return (
    <Band id="standings">
      <Heading {...standingsWords(divisions)} />
      <AsOf data={data} />
      <div className="columns pools">
        {divisions.flatMap((division) =>
          division.pools.map((pool) => (
            <PoolTable key={division.division + pool.name} division={division} pool={pool} />
          )),
        )}
      </div>
    </Band>
  );
}

interface TableProps {
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  /** The team whose page this is. */
  own?: TeamId;
}

export function PoolTable({ division, pool, own }: TableProps): ReactNode {
  const underCut = firstOut(division, pool.rows);
  const hasSeeds = pool.rows.some(({ seed }) => seed !== null);
  return (
    <div className={`card pool ${division.division}`}>
      <table>
        <caption>
          <span className="display tinted with-icon">
            <Mark division={division.division} /> {poolTitle(division, pool.name)}
          </span>
        </caption>
        <thead>
          <tr className="quiet">
            <th>
              <span className="unseen">Place</span>
            </th>
            <th className="name">Team</th>
            <th>W-L-T</th>
            <th aria-label="Goal difference">+/−</th>
            <th>Pts</th>
            {hasSeeds && <th>Seed</th>}
          </tr>
        </thead>
        <tbody>
          {pool.rows.map((row) => (
            <Fragment key={row.team}>
              {row === underCut && (
                <tr className="cut">
                  <td colSpan={hasSeeds ? 6 : 5}>
                    <span className="eyebrow">{PLAYOFF_CUT}</span>
                  </td>
                </tr>
              )}
              <Row row={row} note={standingNote(row, division)} isOwn={row.team === own}>
                {hasSeeds && (
                  <td>{row.seed !== null && <span className="display seed">{row.seed}</span>}</td>
                )}
              </Row>
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Row(props: {
  row: Standing;
  note: string;
  isOwn: boolean;
  children: ReactNode;
}): ReactNode {
  const { row, note, isOwn, children } = props;
  const { place, record, difference } = standingFigures(row);
  return (
    <tr data-team={row.team} className={isOwn ? 'own' : undefined}>
      <td className="quiet">{place}</td>
      <th scope="row" className="name">
        <span className="display">{isOwn ? row.name : <TeamLink {...row} />}</span>{' '}
        <span className="quiet">{note}</span>
      </th>
      <td>{record}</td>
      <td>{difference}</td>
      <td>
        <span className="display">{row.points}</span>
      </td>
      {children}
    </tr>
  );
}
