import type { ReactNode } from 'react';
import { formatTime } from '../../tournament/calendar';
import type { Game } from '../../tournament/game';
import { DivisionMark } from '../ui/division';
import { gameTitle } from '../ui/words';
import { Sides } from './sides';

export function GameCard({ game, className = '' }: { game: Game; className?: string }): ReactNode {
  return (
    <li
      data-game={game.id}
      className={`flex min-w-0 flex-col justify-center gap-3 rounded-3xl bg-dusk px-8 py-4 ${className}`}
    >
      <p className="flex items-center gap-3 text-small text-frost">
        <DivisionMark division={game.division} className="size-10" />
        {gameTitle(game)} · {formatTime(game.start)}
      </p>
      <div>
        <Sides game={game} size="text-lead" />
      </div>
    </li>
  );
}
