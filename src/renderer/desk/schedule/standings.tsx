import type { ReactNode } from 'react';
import { teamName } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { noteOn, type Standing } from '../../../tournament/standings';
import { Button } from '../../ui/button';
import { poolTitle } from '../../../tournament/pairings';
import { useDesk } from '../context';
import { Panel } from '../layout';

export function Standings({ day }: { day: GameDay }): ReactNode {
  const { facts, staff, openTask } = useDesk();
  const tosses = facts.draw?.tosses ?? [];
  return (
    <>
      <div className="grid gap-6 landscape:grid-cols-2">
        {day.divisions.flatMap(({ division, pools, complete }) =>
          pools.map(({ name, rows }) => (
            <Panel
              key={division + name}
              division={division}
              heading={poolTitle({ division, name })}
            >
              <Table rows={rows} seed={complete ? 'Seed' : 'Seed so far'} />
            </Panel>
          )),
        )}
      </div>
      {tosses.length > 0 && (
        <Panel heading="Coin tosses: tap one to correct it">
          {tosses.map((order) => (
            <Button
              key={order.join()}
              className="py-2"
              onClick={() => openTask({ kind: 'coin-toss', teams: order })}
            >
              <span className="min-w-0">
                {order.map((team) => teamName(staff.teams, team)).join(', then ')}
              </span>
            </Button>
          ))}
        </Panel>
      )}
    </>
  );
}

function Table({ rows, seed }: { rows: Standing[]; seed: string }): ReactNode {
  return (
    <table className="text-center text-small [&_:is(td,th):not(:first-child)]:px-3 [&_:is(td,th):not(:first-child)]:whitespace-nowrap">
      <thead className="text-frost">
        <tr>
          <th className="w-full text-left">Team</th>
          <th>W-L-T</th>
          <th>Diff</th>
          <th>Points</th>
          <th>{seed}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.team} className="border-t-[0.125rem] border-ridge">
            <th scope="row" className="py-1 text-left">
              {row.place}. {row.name}{' '}
              <span className="inline-block font-medium text-caution">{noteOn(row)}</span>
            </th>
            <td>{[row.wins, row.losses, row.ties].join('-')}</td>
            <td>{row.goalDifference > 0 ? `+${row.goalDifference}` : row.goalDifference}</td>
            <td className="font-bold">{row.points}</td>
            <td>{row.seed ?? (row.missedCut && 'Out')}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
