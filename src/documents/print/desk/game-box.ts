import type { Content } from '../../../shared/content';
import { FOURTH_GAME_KEY, gameTag, movedText } from '../../../shared/wording/game-notes';
import type { Situation } from '../../../tournament/actions/change';
import { titleOf, type Game, type Side } from '../../../tournament/game';
import { html, type Html } from './html';

export type Moment = Pick<Situation<Content>, 'content' | 'time'>;

export const fourthGameKey = html`<p><small>* ${FOURTH_GAME_KEY}</small></p>`;

/** With the star that `fourthGameKey` explains. */
export function starredName(game: Game, { name, team }: Side): string {
  return team === game.extraFor ? `${name}*` : name;
}

/** A game's title and its two sides, with the score once there is one. */
export function gameBox(game: Game, { content, time }: Moment, title = titleOf(game)): Html {
  const side = (own: Side): Html =>
    html`<div class="side ${own.won && 'won'}">
      <span>${starredName(game, own)}</span>
      <span>${own.forfeited ? 'Forfeit' : own.goals}</span>
    </div>`;
  const tag = gameTag(game, time);
  // "On the ice" would be wrong minutes after the page is hung up.
  const notes = [movedText(content, game), tag === 'Score awaited' && tag].filter(Boolean);
  return html`<small>${title}${game.shootout && ' · shootout'}</small>
    ${side(game.home)}${side(game.away)}
    ${notes.length > 0 && html`<small class="flag">${notes.join(' · ')}</small>`}`;
}
