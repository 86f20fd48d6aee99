import { memo, type ReactNode } from 'react';
import { sideMarks } from '../../../shared/wording/results';
import type { Game, Side } from '../../../tournament/game';
import { OneSize } from './one-size';

interface Props {
  game: Game;
  size?: string;
}

/** A game's two teams in one size, one above the other, with the score once there is one. */
export const GameSides = memo(TwoSides, (a, b) => shownFacts(a) === shownFacts(b));

/** Every snapshot brings new copies of hundreds of games, of which one has changed. */
function shownFacts({ game: { home, away, status, shootout, extraFor }, size }: Props): string {
  return JSON.stringify([home, away, status, shootout, extraFor, size]);
}

function TwoSides({ game, size = 'text-name' }: Props): ReactNode {
  return (
    <OneSize names={[game.home.name, game.away.name]} spareEm={1} className={size}>
      <SideRow game={game} side={game.home} />
      <SideRow game={game} side={game.away} />
    </OneSize>
  );
}

function SideRow({ game, side }: { game: Game; side: Side }): ReactNode {
  const { hasLost, note } = sideMarks(game, side);
  return (
    <p
      data-team={side.team ?? undefined}
      className={`flex items-center gap-3 ${hasLost || side.isUnknown ? 'text-frost' : 'text-snow'}`}
    >
      {/* Indented, so that a name's second line does not pass for the other team. */}
      <span className="min-w-0 flex-1 pl-[0.5em] -indent-[0.5em]">
        {side === game.away && side.goals === null && <Aside className="text-frost">vs</Aside>}
        {side.name} {note && <Aside className="text-frost">{note}</Aside>}
      </span>
      {side.goals !== null && (
        <span className={`shrink-0 ${side.won ? 'text-accent' : ''}`}>{side.goals} </span>
      )}
    </p>
  );
}

/** A small word on a name's line. */
export function Aside({ className, children }: { className: string; children: string }): ReactNode {
  return (
    <span className={`font-sans text-small leading-none font-medium ${className}`}>
      {children}{' '}
    </span>
  );
}
