import type { ReactNode } from 'react';
import { nameOf } from '../../../../tournament/game';
import type { GameDay } from '../../../../tournament/game-day';
import { gamesAwaited, gamesThatAre } from '../../../../tournament/game-state';
import { countOf } from '../../../../tournament/names';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Warning } from '../layout';

/** Names the score that keeps games from starting, which may be hours up the list. */
export function HeldUpNotice({ day }: { day: GameDay }): ReactNode {
  const { openTask } = useDesk();
  const { time } = useRinkTime();
  const heldUp = gamesThatAre('awaiting-teams', day, time);
  const [first, ...others] = gamesAwaited(day, time);
  if (!first) return null;
  return (
    <Warning
      actions={
        <Button onClick={() => openTask({ kind: 'score', game: first.id })}>Enter the score</Button>
      }
    >
      {countOf(heldUp.length, 'game')} cannot start without the score of {nameOf(first)}
      {others.length > 0 && `, and ${others.length} more`}.
    </Warning>
  );
}
