import type { ReactNode } from 'react';
import type { Content } from '../../shared/content';
import { teamFile } from '../../shared/site-address';
import { sheetName } from '../../shared/wording/games';
import { sideMarks } from '../../shared/wording/results';
import { formatTime } from '../../tournament/calendar';
import { isSettled, type Game, type Side } from '../../tournament/game';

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

/** When and where a game is, unless it takes no ice. */
export function timeAndSheet(content: Content, game: Game): string {
  if (!game.takesIce) return game.status === 'called-off' ? 'Called off' : 'Not played';
  return `${formatTime(game.start)} · ${sheetName(content, game.sheet)}`;
}

/** For those who go by a printed schedule. */
export function Moved({ game, content }: { game: Game; content: Content }): ReactNode {
  if (!game.isMoved || isSettled(game)) return null;
  return (
    <p className="moved">Moved from {timeAndSheet(content, { ...game, ...game.published })}</p>
  );
}

export function TeamLink({ team, name }: Pick<Side, 'team' | 'name'>): ReactNode {
  return team ? <a href={teamFile(team, 'html')}>{name}</a> : name;
}
