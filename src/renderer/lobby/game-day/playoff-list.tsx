import type { ReactNode } from 'react';
import { gameTag, timeAndSheet, type LiveContext } from '../../../shared/wording/game-notes';
import type { Game } from '../../../tournament/game';
import { GameSides } from './game-sides';
import { TagLabel } from './tag-label';

interface Props {
  live: LiveContext;
  /** The size of the teams' names. */
  size: string;
  game: Game;
}

/** Playoff games that form no plain bracket, in order of time. */
export function PlayoffList({ games, live }: { games: Game[]; live: LiveContext }): ReactNode {
  return (
    <ol
      className={`grid flex-1 auto-rows-fr gap-x-8 gap-y-4 ${games.length > 3 ? 'landscape:grid-cols-2' : ''}`}
    >
      {games.map((game) => (
        <li key={game.id} data-game={game.id} className="flex max-h-80 min-h-fit">
          <PlayoffCard game={game} live={live} size="text-lead" />
        </li>
      ))}
    </ol>
  );
}

export function PlayoffCard({ game, live, size }: Props): ReactNode {
  return (
    <div
      className={`mx-auto flex max-w-[60rem] min-w-0 flex-1 flex-col justify-center rounded-2xl bg-dusk px-5 py-1.5 ${game.stage === 'final' ? 'ring-[0.25rem] ring-current' : ''}`}
    >
      <p className="text-small leading-[1.15]">
        <b>{game.label}</b> <span className="text-frost">· {timeAndSheet(live, game)}</span>{' '}
        <TagLabel tag={gameTag(game, live.time)} />
      </p>
      <GameSides game={game} size={size} />
    </div>
  );
}
