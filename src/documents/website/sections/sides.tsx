import type { ReactNode } from 'react';
import { teamFile } from '../../../shared/site-address';
import { movedText, type GameContext } from '../../../shared/wording/game-notes';
import { sideMarks } from '../../../shared/wording/results';
import type { Game, Side } from '../../../tournament/game';

/** A game's two teams, one above the other, with the score once there is one. */
export function Sides({ game }: { game: Game }): ReactNode {
  return [game.home, game.away].map((side, at) => {
    const { hasLost, note } = sideMarks(game, side);
    const tone = side.won ? 'won' : hasLost || !side.team ? 'out' : '';
    return (
      <p key={at} className={`display side ${tone}`}>
        <span>
          <TeamLink {...side} />
        </span>{' '}
        {note && <span className="aside">{note} </span>}
        {side.goals !== null && <span className="goals">{side.goals} </span>}
      </p>
    );
  });
}

export function Moved({ game, data }: { game: Game; data: GameContext }): ReactNode {
  const text = movedText(data, game);
  return text && <p className="moved">{text}</p>;
}

export function TeamLink({ team, name }: Pick<Side, 'team' | 'name'>): ReactNode {
  return team ? <a href={teamFile(team, 'html')}>{name}</a> : name;
}
