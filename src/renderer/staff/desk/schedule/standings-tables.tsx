import type { ReactNode } from 'react';
import { poolTitle, rankingText, standingColumns } from '../../../../shared/wording/standings';
import { standingFigures, standingNote } from '../../../../shared/wording/standings';
import { tiebreakKey, tiebreakMarks } from '../../../../shared/wording/tiebreaks';
import type { Division } from '../../../../tournament/division';
import type { DivisionDay } from '../../../../tournament/division-day';
import type { ScoringRules } from '../../../../tournament/format';
import type { GameDay } from '../../../../tournament/game-day';
import type { Standing } from '../../../../tournament/standings';
import { useDivisionFilter } from '../division-filter';
import { Panel } from '../layout';
import { Champions } from './champions';

/** The champions so far and every table, of this season or a past one. */
export function StandingsTables({
  day,
  divisions,
}: {
  day: GameDay;
  divisions: Division[];
}): ReactNode {
  const { filter, isShown } = useDivisionFilter(divisions);
  const shown = day.divisions.filter(({ division }) => isShown(division));
  const ranked = shown.filter(({ hasTable }) => hasTable);
  const why = shown.length > 0 ? 'There is no table.' : 'This division has no games.';
  return (
    <>
      {filter}
      <Champions day={{ ...day, divisions: shown }} divisions={divisions} />
      <p className="text-small text-ice">{ranked.length > 0 ? rankingText(day.rules) : why}</p>
      <div className="grid gap-6 landscape:grid-cols-2 *:only:col-span-full">
        {ranked.flatMap((own) =>
          own.pools.map(({ name, rows }) => (
            <Panel
              key={own.division + name}
              division={own.division}
              divisions={divisions}
              heading={poolTitle(own, name) || 'Standings'}
            >
              <Table rows={rows} division={own} rules={day.rules} />
            </Panel>
          )),
        )}
      </div>
      <p className="text-small text-ice empty:hidden">{tiebreakKey(ranked)}</p>
    </>
  );
}

interface TableProps {
  rows: Standing[];
  division: DivisionDay;
  rules: ScoringRules;
}

function Table({ rows, division, rules }: TableProps): ReactNode {
  const columns = standingColumns(rules);
  const hasSeeds = division.playoffPlaces > 0;
  const isSeeded = division.cups.some(({ seeds }) => seeds.length > 0);
  return (
    <table className="text-center text-small [&_:is(td,th):not(:first-child)]:px-3 [&_:is(td,th):not(:first-child)]:whitespace-nowrap">
      <thead className="text-frost">
        <tr>
          <th className="w-full text-left">Team</th>
          {columns.map(({ heading, label }) => (
            <th key={heading} aria-label={label}>
              {heading}
            </th>
          ))}
          {hasSeeds && <th>{isSeeded ? 'Seed' : 'Playoffs'}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.team} className="border-t-[0.125rem] border-ridge">
            <th scope="row" className="py-1 text-left">
              <span className="inline-block w-12 text-frost">{standingFigures(row).place}</span>{' '}
              {row.name}
              <span className="ml-2 font-medium text-frost empty:hidden">
                {tiebreakMarks(row, division).place}
              </span>{' '}
              <span className="inline-block font-medium text-caution">
                {standingNote(row, division)}
              </span>
            </th>
            {columns.map(({ heading, valueOf, isMain }) => (
              <td key={heading} className={isMain ? 'font-bold' : undefined}>
                {valueOf(row)}
              </td>
            ))}
            {hasSeeds && (
              <td>
                {row.seed ?? (row.qualified ? 'In' : row.missedCut ? 'Out' : '–')}
                <span className="ml-2 font-medium text-frost empty:hidden">
                  {tiebreakMarks(row, division).seed}
                </span>
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
