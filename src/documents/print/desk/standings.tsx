import { Fragment, type ReactNode } from 'react';
import { championsTitle, titlesOf } from '../../../shared/wording/champions';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { siteCode } from '../../../shared/wording/qr-links';
import { isBracketEmpty } from '../../../shared/wording/results';
import { firstOut, PLAYOFF_CUT, scoringKey } from '../../../shared/wording/standings';
import { standingColumns, standingFigures } from '../../../shared/wording/standings';
import { standingNote, standingsWords } from '../../../shared/wording/standings';
import { tiebreakKey } from '../../../shared/wording/tiebreaks';
import type { Cup, DivisionDay } from '../../../tournament/division-day';
import type { Game } from '../../../tournament/game';
import { Refused } from '../../../tournament/refused';
import { dotted } from '../../schedule-lists';
import { TiebreakMark } from '../../tiebreak-mark';
import { Letterhead, type PrintJob } from '../letterhead';
import { GameBox } from './game-box';

/** Each division starts a page, with its tables and then its playoffs. */
export function PrintedStandings({ job }: { job: PrintJob }): ReactNode {
  const ranked = job.day.divisions.filter(({ hasTable, cups }) => hasTable || cups.length > 0);
  if (ranked.length === 0) throw new Refused('No scores are kept, so there are no standings.');
  return ranked.map((division) => (
    <Letterhead
      key={division.division}
      job={job}
      heading={division.name ? `${division.name} standings` : 'Standings'}
      code={siteCode(job.content)}
    >
      {division.hasTable && <PrintedTables division={division} job={job} />}
      {division.cups.length === 0 && division.champion && (
        <>
          <h2>Champions: {division.champion.name}</h2>
          <p>{titlesOf(division)[0]?.footnote}</p>
        </>
      )}
      {division.cups.map(
        (cup, at) =>
          !isBracketEmpty(cup) && <PrintedBracket key={at} {...{ division, cup, job }} />,
      )}
    </Letterhead>
  ));
}

function PrintedTables({ division, job }: { division: DivisionDay; job: PrintJob }): ReactNode {
  return (
    <>
      <h2>{standingsWords([division]).heading}</h2>
      {division.pools.map((pool) => (
        <PrintedTable key={pool.name} division={division} pool={pool} job={job} />
      ))}
      <p>
        <small>{tiebreakKey([division])}</small>
        <small>{scoringKey(job.day.rules, division)}</small>
      </p>
    </>
  );
}

interface PrintedTableProps {
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  job: PrintJob;
}

function PrintedTable({ division, pool, job }: PrintedTableProps): ReactNode {
  const underCut = firstOut(division, pool.rows);
  const columns = standingColumns(job.day.rules, 'all');
  const hasSeeds = division.cups.some(({ seeds }) => seeds.length > 0);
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
                <td colSpan={columns.length + (hasSeeds ? 5 : 4)}>{PLAYOFF_CUT}</td>
              </tr>
            )}
            <tr>
              <td className="place">{standingFigures(row).place}</td>
              <td>
                {row.name}
                <TiebreakMark of="place" row={row} division={division} />
              </td>
              <td className="figure">{row.played}</td>
              {columns.map(({ heading, valueOf, isMain }) => (
                <td key={heading} className={isMain ? 'figure won' : 'figure'}>
                  {valueOf(row)}
                </td>
              ))}
              {hasSeeds && (
                <td className="figure">
                  {row.seed}
                  <TiebreakMark of="seed" row={row} division={division} />
                </td>
              )}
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

function PrintedBracket(props: { division: DivisionDay; cup: Cup; job: PrintJob }): ReactNode {
  const { division, cup, job } = props;
  const { name, champion, bracket, bronzeGame } = cup;
  const title = titlesOf(division).find(({ team }) => team === champion?.team);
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
      <p>{dotted(title?.story, title?.footnote)}</p>
      {!cup.isBracket && <div className="boxes">{cup.games.map(box)}</div>}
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
