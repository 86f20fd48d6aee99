import type { ReactNode } from 'react';
import { EXTRA_GAME_KEY, gameTag, movedText } from '../../../shared/wording/game-notes';
import { timeOn } from '../../../tournament/calendar';
import type { Game, Side } from '../../../tournament/game';
import type { PrintJob } from '../letterhead';

/** Explains the star of `starredName`, if any of these games has one. */
export function ExtraGameKey({ games }: { games: Game[] }): ReactNode {
  return games.some(({ extraFor }) => extraFor) && <small>* {EXTRA_GAME_KEY}</small>;
}

export function starredName(game: Game, { name, team }: Side): string {
  return team === game.extraFor ? `${name}*` : name;
}

/** A game's title and its two sides, with the score once there is one. */
export function GameBox(props: { game: Game; title: string; job: PrintJob }): ReactNode {
  const { game, title, job } = props;
  const tag = gameTag(game, timeOn(job.date, job.printedAt));
  // "On the ice" would be wrong minutes after the page is hung up.
  const isLasting = tag === 'Score awaited' || tag === 'Held up';
  const notes = [movedText(job, game), isLasting && tag].filter(Boolean);
  return (
    <div className="game-box">
      <small>{game.shootout ? `${title} · shootout` : title}</small>
      {[game.home, game.away].map((side, at) => (
        <div key={at} className={side.won ? 'side won' : 'side'}>
          <span>{starredName(game, side)}</span>
          <span>{side.forfeited ? 'Forfeit' : side.goals}</span>
        </div>
      ))}
      {notes.length > 0 && <small className="flag">{notes.join(' · ')}</small>}
    </div>
  );
}
