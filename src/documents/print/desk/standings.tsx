import { Fragment, type ReactNode } from 'react';
import { championsTitle, finalStory } from '../../../shared/wording/champions';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { siteCode } from '../../../shared/wording/qr-links';
import { isBracketEmpty } from '../../../shared/wording/results';
import { firstOut, PLAYOFF_CUT, scoringKey } from '../../../shared/wording/standings';
import { standingColumns, standingFigures } from '../../../shared/wording/standings';
import { standingNote, standingsWords } from '../../../shared/wording/standings';
import type { Cup, DivisionDay } from '../../../tournament/division-day';
import type { Game } from '../../../tournament/game';
import { Letterhead, type PrintJob } from '../letterhead';
import { GameBox } from './game-box';

/** Each division starts a page, with its tables and then its playoffs. */
export function PrintedStandings({ job }: { job: PrintJob }): ReactNode {
  return job.day.divisions.map((division) => (
    <Letterhead
      key={division.division}
      job={job}
      heading={division.name ? `${division.name} standings` : 'Standings'}
      code={siteCode(job.content)}
    >
      <h2>{standingsWords([division]).heading}</h2>
      {division.pools.map((pool) => (
        <PrintedTable key={pool.name} division={division} pool={pool} job={job} />
      ))}
      <p>
        <small>{scoringKey(job.day.rules, division)}</small>
      </p>
      {division.cups.length === 0 && division.champion && (
        <h2>Champions: {division.champion.name}</h2>
      )}
      {division.cups.map(
        (cup, at) => !isBracketEmpty(cup) && <PrintedBracket key={at} cup={cup} job={job} />,
      )}
    </Letterhead>
  ));
}

interface PrintedTableProps {
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  job: PrintJob;
}

function PrintedTable({ division, pool, job }: PrintedTableProps): ReactNode {
  const underCut = firstOut(division, pool.rows);
  const columns = standingColumns(job.day.rules, 'all');
  const hasSeeds = division.cups.length > 0;
  return (
    <table className="standings">
      <thead>
        <tr>
          <th className="place" aria-label="Place" />
          <th>{division.pools.length > 1 ? `Pool ${pool.name}` : 'Team'}</th>
          {['GP', ...columns.map(({ heading }) => heading)].map((heading) => (
            <th key={heading} className="figure">
              {heading}
            </th>
          ))}
          {hasSeeds && <th className="figure">Seed</th>}
          <th className="note">Notes</th>
        </tr>
      </thead>
      <tbody>
        {pool.rows.map((row) => (
          <Fragment key={row.team}>
            {row === underCut && (
              <tr className="pause">
                <td colSpan={columns.length + 5}>{PLAYOFF_CUT}</td>
              </tr>
            )}
            <tr>
              <td className="place">{standingFigures(row).place}</td>
              <td>{row.name}</td>
              <td className="figure">{row.played}</td>
              {columns.map(({ heading, valueOf, isMain }) => (
                <td key={heading} className={isMain ? 'figure won' : 'figure'}>
                  {valueOf(row)}
                </td>
              ))}
              {hasSeeds && <td className="figure">{row.seed}</td>}
              <td>
                <small>{standingNote(row, division)}</small>
              </td>
            </tr>
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

function PrintedBracket({ cup, job }: { cup: Cup; job: PrintJob }): ReactNode {
  const { name, champion, bracket, bronzeGame } = cup;
  const box = (game: Game): ReactNode => (
    <GameBox
      key={game.id}
      game={game}
      title={`${game.label} · ${timeAndSheet(job, game)}`}
      job={job}
    />
  );
  return (
    <section className="playoff">
      <h2>{champion ? `${championsTitle('', name)}: ${champion.name}` : name || 'Playoffs'}</h2>
      <p>{finalStory(cup)}</p>
      <div className="bracket">
        {bracket.map(({ stage, games }) => (
          <div key={stage} className={stage === 'final' ? 'stage final' : 'stage'}>
            {games.map(box)}
            {stage === 'final' && bronzeGame && box(bronzeGame)}
          </div>
        ))}
      </div>
    </section>
  );
}
