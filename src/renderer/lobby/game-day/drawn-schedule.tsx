import type { ReactNode } from 'react';
import { gameTag, isPlayed } from '../../../shared/wording/game-notes';
import type { Progress } from '../../../shared/wording/progress';
import type { Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { useRinkTime } from '../../input/clock';
import { Schedule } from '../landing/schedule';
import { GameSides } from './game-sides';
import { TagLabel } from './tag-label';

/** The schedule with names and scores. */
export function DrawnSchedule({ day, progress }: { day: GameDay; progress: Progress }): ReactNode {
  const { time } = useRinkTime();
  const sides = (game: Game): ReactNode => {
    const tag = gameTag(game, time);
    return (
      <>
        <GameSides game={game} />
        {/* Its round is marked Now already. */}
        {tag !== 'On the ice' && <TagLabel tag={tag} />}
      </>
    );
  };
  return (
    <Schedule
      day={day.slots}
      progress={progress}
      sides={sides}
      roundsPerScreenful={3}
      isPlayed={(round) => isPlayed(round, time)}
    />
  );
}
