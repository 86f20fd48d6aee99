import type { ReactNode } from 'react';
import { teamName } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { isolated } from '../../../../tournament/names';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { NewDrawButton } from './new-schedule-buttons';
import { StandingsTables } from './standings-tables';

export function Standings({ day }: { day: GameDay }): ReactNode {
  const { facts, staff, openTask } = useDesk();
  const tosses = facts.draw?.tosses ?? [];
  return (
    <>
      <StandingsTables day={day} divisions={facts.divisions} />
      {tosses.length > 0 && (
        <Panel heading="Coin tosses: tap one to correct it">
          {tosses.map((order) => (
            <Button
              key={order.join()}
              className="py-2"
              onClick={() => openTask({ kind: 'coin-toss', teams: order })}
            >
              <span className="min-w-0">
                {order.map((team) => isolated(teamName(staff.teams, team))).join(', then ')}
              </span>
            </Button>
          ))}
        </Panel>
      )}
      <NewDrawButton />
    </>
  );
}
