import { Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { teamName } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel } from '../layout';
import { freshShuffle, usePreviewDraw } from './draw-preview';
import { StandingsTables } from './standings-tables';

export function Standings({ day }: { day: GameDay }): ReactNode {
  const { facts, staff, openTask } = useDesk();
  const preview = usePreviewDraw();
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
                {order.map((team) => teamName(staff.teams, team)).join(', then ')}
              </span>
            </Button>
          ))}
        </Panel>
      )}
      <Button className="self-start" onClick={() => preview({ shuffle: freshShuffle() })}>
        <Shuffle /> Preview a new draw
      </Button>
    </>
  );
}
