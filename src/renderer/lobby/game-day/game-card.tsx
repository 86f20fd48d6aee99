import type { ReactNode } from 'react';
import { gameTitle } from '../../../shared/wording/games';
import { formatTime } from '../../../tournament/calendar';
import type { Game } from '../../../tournament/game';
import { DivisionMark } from '../../ui/division';
import { Sides } from './sides';

export function GameCard({ game }: { game: Game }): ReactNode {
  return (
    <li
      data-game={game.id}
      className="flex min-w-0 flex-col justify-center gap-1 rounded-3xl bg-dusk px-8 py-3"
    >
      <p className="flex items-center gap-3 text-small text-frost">
        <DivisionMark division={game.division} className="size-10" />
        {gameTitle(game)} {game.takesIce && `· ${formatTime(game.start)}`}
      </p>
      <div>
        <Sides game={game} size="text-lead" />
      </div>
    </li>
  );
}
