import { Fragment, type ReactNode } from 'react';
import {
  firstOut,
  PLAYOFF_CUT,
  poolTitle,
  scoringKey,
  standingColumns,
  standingFigures,
  standingNote,
  standingsWords,
} from '../../../shared/wording/standings';
import { tiebreakKey } from '../../../shared/wording/tiebreaks';
import { yearOf } from '../../../tournament/calendar';
import type { DivisionDay } from '../../../tournament/division-day';
import { joinWords } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import { divisionTint } from '../../division';
import { isTournamentOver, type PageProps, type PublicSiteData } from '../../public-site-data';
import { TiebreakMark } from '../../tiebreak-mark';
import { TeamLink } from '../game-list';
import { AsOf } from '../freshness';
import { Band, Heading } from '../layout';
import { isInPlayoffs } from './brackets';
import { ByDivision } from './by-division';

const hasTable = (division: DivisionDay): boolean => division.hasTable;

export function Standings({ data }: PageProps): ReactNode {
  const { day, date } = data;
  if (!day) return null;
  return (
    <Band id="standings">
      <Heading
        {...standingsWords(
          day.divisions.filter(hasTable),
          isTournamentOver(data) ? yearOf(date) : undefined,
        )}
      />
      <ByDivision data={data} only={hasTable} isFolded={isInPlayoffs}>
        {(division) => (
          <>
            <div className="columns pools">
              {division.pools.map((pool) => (
                <PoolTable key={pool.name} {...{ data, division, pool }} />
              ))}
            </div>
            <p className="quiet">
              {joinWords(tiebreakKey([division]), scoringKey(day.rules, division))}
            </p>
          </>
        )}
      </ByDivision>
      <AsOf />
    </Band>
  );
}

interface TableProps {
  data: PublicSiteData;
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  /** The team whose page this is. */
  own?: TeamId;
}

export function PoolTable({ data, division, pool, own }: TableProps): ReactNode {
  const underCut = firstOut(division, pool.rows);
  const hasSeeds = division.cups.length > 0 && pool.rows.some(({ seed }) => seed !== null);
  const columns = standingColumns(data.day?.rules ?? data.content.rules);
  return (
    <div className="card pool" style={divisionTint(data.divisions, division.division)}>
      <table>
        <thead>
          <tr className="quiet">
            <th colSpan={2} className="name">
              <span className="display tinted">{poolTitle(division, pool.name) || 'Team'}</span>
            </th>
            {columns.map(({ heading, label }) => (
              <th key={heading}>
                <abbr title={label}>{heading}</abbr>
              </th>
            ))}
            {hasSeeds && <th>Seed</th>}
          </tr>
        </thead>
        <tbody>
          {pool.rows.map((row) => (
            <Fragment key={row.team}>
              {row === underCut && (
                <tr className="cut">
                  <td colSpan={columns.length + (hasSeeds ? 3 : 2)}>
                    <span className="eyebrow">{PLAYOFF_CUT}</span>
                  </td>
                </tr>
              )}
              <tr className={row.team === own ? 'own' : undefined}>
                <td className="quiet">{standingFigures(row).place}</td>
                <th scope="row" className="name">
                  <span className="display">
                    {row.team === own ? row.name : <TeamLink {...row} />}
                    <TiebreakMark of="place" row={row} division={division} />
                  </span>{' '}
                  <span className="quiet">{standingNote(row, division)}</span>
                </th>
                {columns.map(({ heading, valueOf, isMain }) => (
                  <td key={heading} className={isMain ? 'display' : undefined}>
                    {valueOf(row)}
                  </td>
                ))}
                {hasSeeds && (
                  <td>
                    {row.seed !== null && <span className="display seed">{row.seed}</span>}
                    <TiebreakMark of="seed" row={row} division={division} />
                  </td>
                )}
              </tr>
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
