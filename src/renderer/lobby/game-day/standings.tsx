import { Fragment, type ReactNode } from 'react';
import type { LiveContext } from '../../../shared/wording/game-notes';
import { firstOut, PLAYOFF_CUT, poolTitle, rankingText } from '../../../shared/wording/standings';
import { standingColumns, standingFigures } from '../../../shared/wording/standings';
import { standingNote, standingsWords } from '../../../shared/wording/standings';
import { tiebreakMarks } from '../../../shared/wording/tiebreaks';
import type { DivisionDay } from '../../../tournament/division-day';
import type { ScoringRules } from '../../../tournament/format';
import type { Standing } from '../../../tournament/standings';
import { chunk } from '../../ui/chunk';
import { DivisionMark, useDivisionColor } from '../../ui/division';
import { Heading, Screenful } from '../loop/screenful';
import { OneSize } from './one-size';
import { RESTS, tablesInLoop } from './pacing';
import { Mark, TiebreakKey } from './tiebreak-marks';

const ROWS_PER_TABLE = 7;

interface TablePart {
  division: DivisionDay;
  pool: DivisionDay['pools'][number];
  /** The pool's rows that this table shows. */
  rows: Standing[];
}

/** `year` is given once the tournament is over. */
export function Standings({ live, year }: { live: LiveContext; year?: number }): ReactNode {
  const { day } = live;
  const isNews = (own: DivisionDay): boolean => tablesInLoop(live, own, Boolean(year)).standings;
  return [true, false].flatMap((isInLoop) =>
    pairsOfTables(day.divisions.filter((own) => own.hasTable && isNews(own) === isInLoop)).map(
      (tables, index) => {
        const divisions = tables.map(({ division }) => division);
        const { eyebrow, heading } = standingsWords(divisions, year);
        return (
          <Screenful
            key={`${isInLoop} ${index}`}
            isOnRequest={!isInLoop}
            seconds={RESTS.standings}
            className="gap-4!"
          >
            <Heading eyebrow={eyebrow}>{heading}</Heading>
            <div className="grid flex-1 auto-cols-fr gap-8 landscape:grid-flow-col">
              {tables.map((table, at) => (
                <PoolTable key={at} {...table} rules={day.rules} />
              ))}
            </div>
            <p className="flex flex-wrap gap-x-6 text-small text-frost">
              <span className="mr-auto">{rankingText(day.rules)} </span>
              <TiebreakKey tables={tables} />
            </p>
          </Screenful>
        );
      },
    ),
  );
}

/** The tables come two to a screenful. The parts of a long table stay beside each other. */
function pairsOfTables(divisions: DivisionDay[]): TablePart[][] {
  const pools = divisions.flatMap((division) =>
    division.pools.map((pool) => partsOf(pool.rows).map((rows) => ({ division, pool, rows }))),
  );
  const long = pools.filter((parts) => parts.length > 1);
  const short = pools.filter((parts) => parts.length === 1).flat();
  const order = ([first]: TablePart[]): number => (first ? divisions.indexOf(first.division) : 0);
  return [short, ...long].flatMap((parts) => chunk(parts, 2)).sort((a, b) => order(a) - order(b));
}

/** Splits a long table into an even number of parts. */
function partsOf(rows: Standing[]): Standing[][] {
  if (rows.length <= ROWS_PER_TABLE) return [rows];
  return chunk(rows, 2 * ROWS_PER_TABLE).flatMap((both) => chunk(both, Math.ceil(both.length / 2)));
}

function PoolTable(props: TablePart & { rules: ScoringRules }): ReactNode {
  const { division, pool, rows, rules } = props;
  const colorOf = useDivisionColor();
  const columns = standingColumns(rules);
  const underCut = firstOut(division, pool.rows);
  const everyRow = division.pools.flatMap((each) => each.rows);
  const hasSeeds = everyRow.some(({ seed }) => seed !== null);
  const names = pool.rows.map(({ name }) => name);
  return (
    <div className="mx-auto w-full max-w-[76rem] rounded-4xl bg-dusk px-7 py-3">
      <table className="size-full text-center [&_td]:px-3 [&_td]:whitespace-nowrap [&_th]:px-2">
        <thead>
          <tr className="h-18 text-small text-frost">
            <th colSpan={2}>
              <span
                style={colorOf(division.division)}
                className="display flex items-center gap-4 text-left text-name"
              >
                <DivisionMark division={division.division} />
                {poolTitle(division, pool.name) || 'Team'}
              </span>
            </th>
            {columns.map(({ heading, label }) => (
              <th key={heading} aria-label={label} className="whitespace-nowrap">
                {heading}
              </th>
            ))}
            {hasSeeds && <th className="whitespace-nowrap">Seed</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Fragment key={row.team}>
              {row === underCut && <CutLine columns={columns.length + 3} />}
              <tr
                data-team={row.team}
                className={row === underCut ? '' : 'border-t-[0.125rem] border-ridge'}
              >
                <td className="display text-fact text-frost">{standingFigures(row).place}</td>
                <th scope="row" className="w-full py-0.5 text-left font-medium">
                  <OneSize names={names} spareEm={0.9} className="text-name">
                    {row.name} <Mark letter={tiebreakMarks(row, division).place} />
                  </OneSize>
                  <span className="block text-small leading-[1.1] text-frost">
                    {standingNote(row, division)}
                  </span>
                </th>
                {columns.map(({ heading, valueOf, isMain }) => (
                  <td key={heading} className={isMain ? 'display text-lead' : ''}>
                    {valueOf(row)}
                  </td>
                ))}
                {hasSeeds && (
                  <td>
                    {row.seed !== null && (
                      <Seed seed={row.seed} letter={tiebreakMarks(row, division).seed} />
                    )}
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

function CutLine({ columns }: { columns: number }): ReactNode {
  return (
    <tr className="h-0">
      <td colSpan={columns}>
        <span className="eyebrow flex items-center gap-4 text-stop before:flex-1 before:border-t-[0.25rem] before:border-dashed after:flex-1 after:border-t-[0.25rem] after:border-dashed">
          {PLAYOFF_CUT}
        </span>
      </td>
    </tr>
  );
}

function Seed({ seed, letter }: { seed: number; letter: string }): ReactNode {
  return (
    <span className="flex items-center gap-2">
      <span className="display flex size-[1.4em] shrink-0 items-center justify-center rounded-full bg-go text-fact text-night">
        {seed}
      </span>{' '}
      <Mark letter={letter} />
    </span>
  );
}
