import type { ReactNode } from 'react';
import { standingFigures, standingNote } from '../../../../shared/wording/standings';
import type { DivisionDay } from '../../../../tournament/division-day';
import type { GameDay } from '../../../../tournament/game-day';
import { poolTitle } from '../../../../tournament/pairings';
import type { Standing } from '../../../../tournament/standings';
import { Panel } from '../layout';

export function StandingsTables({ day }: { day: GameDay }): ReactNode {
  return (
    <div className="grid gap-6 landscape:grid-cols-2">
      {day.divisions.flatMap((own) =>
        own.pools.map(({ name, rows }) => (
          <Panel
            key={own.division + name}
            division={own.division}
            heading={poolTitle({ ...own, name })}
          >
            <Table rows={rows} division={own} />
          </Panel>
        )),
      )}
    </div>
  );
}

function Table({ rows, division }: { rows: Standing[]; division: DivisionDay }): ReactNode {
  return (
    <table className="text-center text-small [&_:is(td,th):not(:first-child)]:px-3 [&_:is(td,th):not(:first-child)]:whitespace-nowrap">
      <thead className="text-frost">
        <tr>
          <th className="w-full text-left">Team</th>
          <th>W-L-T</th>
          <th>Diff</th>
          <th>Points</th>
          <th>Seed</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const { place, record, difference } = standingFigures(row);
          return (
            <tr key={row.team} className="border-t-[0.125rem] border-ridge">
              <th scope="row" className="py-1 text-left">
                <span className="inline-block w-10 text-frost">{place}</span> {row.name}{' '}
                <span className="inline-block font-medium text-caution">
                  {standingNote(row, division)}
                </span>
              </th>
              <td>{record}</td>
              <td>{difference}</td>
              <td className="font-bold">{row.points}</td>
              <td>{row.seed ?? (row.missedCut ? 'Out' : '–')}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
