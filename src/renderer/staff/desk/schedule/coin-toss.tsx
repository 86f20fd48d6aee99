import { useState, type ReactNode } from 'react';
import { teamName } from '../../../../tournament/game';
import type { TeamId } from '../../../../tournament/pairings';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Task } from '../layout';

export function CoinToss({ teams }: { teams: TeamId[] }): ReactNode {
  const { staff, run, closeTask } = useDesk();
  const [tapped, setTapped] = useState<TeamId[]>([]);
  const rest = teams.filter((team) => !tapped.includes(team));
  // The last team needs no tap.
  const order = rest.length === 1 ? [...tapped, ...rest] : tapped;

  const footer = (
    <>
      <Button disabled={tapped.length === 0} onClick={() => setTapped([])}>
        Start over
      </Button>
      <Button
        tone="primary"
        className="flex-1"
        disabled={order.length < teams.length}
        onClick={() => run({ type: 'coin-toss', order }, { onDone: closeTask })}
      >
        Save the toss
      </Button>
    </>
  );

  return (
    <Task heading="Coin toss" footer={footer}>
      <p className="text-fact">
        These teams are tied on every tiebreaker. Toss a coin with their captains, then tap{' '}
        <b className="text-accent">
          {teams.length > 2 ? 'the teams in order, winner first' : 'the winner'}
        </b>
        .
      </p>
      {teams.map((team) => (
        <Button
          key={team}
          aria-pressed={tapped.includes(team)}
          className="min-h-28! text-fact"
          onClick={() => setTapped(order.includes(team) ? [team] : [...tapped, team])}
        >
          <span className="min-w-0">
            {order.includes(team) && `${order.indexOf(team) + 1}. `}
            {teamName(staff.teams, team)}
          </span>
        </Button>
      ))}
    </Task>
  );
}
