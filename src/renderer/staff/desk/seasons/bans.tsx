import type { ReactNode } from 'react';
import { bannedThrough, hasExpired } from '../../../../tournament/cancellation';
import { isolated } from '../../../../tournament/names';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';

export function Bans(): ReactNode {
  const { staff, run } = useDesk();
  const { date } = useRinkTime();
  const bans = staff.bans.toSorted((a, b) => bannedThrough(b) - bannedThrough(a));
  return (
    <Panel heading="Bans">
      {bans.length === 0 && <p className="text-ice">No team is banned.</p>}
      <ul className="flex flex-col gap-3 empty:hidden">
        {bans.map((ban, index) => {
          const isOver = hasExpired(ban, date);
          return (
            <li key={index} className="flex items-center gap-6">
              <p className={`flex-1 ${isOver ? 'text-frost' : ''}`}>
                <span className={isOver ? 'line-through' : 'font-bold'}>{isolated(ban.team)}</span>
                {ban.captain && `, captain ${isolated(ban.captain)}`}{' '}
                <span className={`block text-small ${isOver ? '' : 'text-caution'}`}>
                  {isOver ? 'Expired after' : 'Banned through'} {bannedThrough(ban)}
                </span>
              </p>
              {!isOver && (
                <Button
                  aria-label={`Lift the ban on ${ban.team}`}
                  className="shrink-0"
                  onClick={() => run({ type: 'lift-ban', season: ban.season, name: ban.team })}
                >
                  Lift
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
