import type { ReactNode } from 'react';
import { sideMarks } from '../../../shared/wording/results';
import type { Game, Side } from '../../../tournament/game';
import { OneLine } from '../../ui/one-line';

/** A game's two teams, one above the other, with the score once there is one. */
export function Sides({ game, size = 'text-name' }: { game: Game; size?: string }): ReactNode {
  return (
    <div className={`min-w-0 flex-1 ${size}`}>
      <SideRow game={game} side={game.home} />
      <SideRow game={game} side={game.away} />
    </div>
  );
}

function SideRow({ game, side }: { game: Game; side: Side }): ReactNode {
  const { hasLost, note } = sideMarks(game, side);
  return (
    <p
      data-team={side.team ?? undefined}
      className={`flex items-center gap-3 ${hasLost || !side.team ? 'text-frost' : 'text-snow'}`}
    >
      <OneLine text={side.name} />{' '}
      {note && <span className="text-small font-medium text-frost">{note} </span>}
      {side.goals !== null && (
        <span className={`display shrink-0 ${side.won ? 'text-accent' : ''}`}>{side.goals} </span>
      )}
    </p>
  );
}
