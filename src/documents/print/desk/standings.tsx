import { Fragment, type ReactNode } from 'react';
import { titleStory } from '../../../shared/wording/champions';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { siteCode } from '../../../shared/wording/qr-links';
import { isBracketEmpty } from '../../../shared/wording/results';
import { firstOut, PLAYOFF_CUT, scoringKey } from '../../../shared/wording/standings';
import { standingFigures, standingNote, standingsWords } from '../../../shared/wording/standings';
import type { DivisionDay } from '../../../tournament/division-day';
import { divisionNames } from '../../../tournament/pairings';
import type { Standing } from '../../../tournament/standings';
import { Letterhead, type PrintJob } from '../letterhead';
import { GameBox } from './game-box';

const columns: Record<string, (row: Standing) => number | string | null> = {
  GP: (row) => row.played,
  'W-L-T': (row) => standingFigures(row).record,
  GF: (row) => row.goalsFor,
  GA: (row) => row.goalsAgainst,
  '+/−': (row) => standingFigures(row).difference,
  Pts: (row) => row.points,
  Seed: (row) => row.seed,
};

/** Each division starts a page, with its tables and then its playoffs. */
export function PrintedStandings({ job }: { job: PrintJob }): ReactNode {
  return job.day.divisions.map((division) => (
    <Letterhead
      key={division.division}
      job={job}
      heading={`${divisionNames[division.division]} standings`}
      code={siteCode(job.content)}
    >
      <h2>{standingsWords([division]).heading}</h2>
      {division.pools.map((pool) => (
        <PoolTable key={pool.name} division={division} pool={pool} />
      ))}
      <p>
        <small>{scoringKey(job.day.rules, division)}</small>
      </p>
      {!isBracketEmpty(division) && <Playoffs division={division} job={job} />}
    </Letterhead>
  ));
}

function PoolTable(props: { division: DivisionDay; pool: DivisionDay['pools'][0] }): ReactNode {
  const { division, pool } = props;
  const underCut = firstOut(division, pool.rows);
  return (
    <table className="standings">
      <thead>
        <tr>
          <th className="place" aria-label="Place" />
          <th>{division.pools.length > 1 ? `Pool ${pool.name}` : 'Team'}</th>
          {Object.keys(columns).map((name) => (
            <th key={name} className="figure">
              {name}
            </th>
          ))}
          <th className="note">Notes</th>
        </tr>
      </thead>
      <tbody>
        {pool.rows.map((row) => (
          <Fragment key={row.team}>
            {row === underCut && (
              <tr className="pause">
                <td colSpan={Object.keys(columns).length + 3}>{PLAYOFF_CUT}</td>
              </tr>
            )}
            <tr>
              <td className="place">{standingFigures(row).place}</td>
              <td>{row.name}</td>
              {Object.entries(columns).map(([name, figure]) => (
                <td key={name} className={name === 'Pts' ? 'figure won' : 'figure'}>
                  {figure(row)}
                </td>
              ))}
              <td>
                <small>{standingNote(row, division.complete)}</small>
              </td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function Playoffs({ division, job }: { division: DivisionDay; job: PrintJob }): ReactNode {
  return (
    <section className="playoff">
      <h2>{division.champion ? `Champions: ${division.champion.name}` : 'Playoffs'}</h2>
      <p>{titleStory(division)}</p>
      <div className="bracket">
        {division.bracket.map(({ stage, games }) => (
          <div key={stage} className="stage">
            {games.map((game) => (
              <GameBox
                key={game.id}
                game={game}
                title={`${game.label} · ${timeAndSheet(job.content, game)}`}
                job={job}
              />
            ))}
          </div>
        ))}
      </div>
    </section>
  );
}
