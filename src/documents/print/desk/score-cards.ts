import type { Content } from '../../../shared/content';
import { movedText, timeAndSheet } from '../../../shared/wording/game-notes';
import type { Situation } from '../../../tournament/actions/change';
import { yearOf } from '../../../tournament/calendar';
import { isSettled, titleOf, type Game, type Side } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { Refused } from '../../../tournament/refused';
import type { DrawnImages } from '../../page-assets';
import { fourthGameKey, starredName } from './game-box';
import { html, type Html } from './html';
import { logo } from './letterhead';

/** One for each game still to play. The sponsors take turns, since a card has room for one. */
export function scoreCards(
  { games }: GameDay,
  { content, tournament }: Situation<Content>,
  pictures: DrawnImages,
): Html {
  const unplayed = games.filter((game) => !isSettled(game));
  if (unplayed.length === 0) throw new Refused('Every game has been played.');
  const cards = unplayed.map((game, at) => {
    const sponsor = content.sponsors[at % content.sponsors.length];
    const thanks = sponsor ? ` · Thanks to ${sponsor.name}` : '';
    return card(
      game,
      content,
      logo(pictures.logo),
      `${content.title}, ${yearOf(tournament)}${thanks}`,
    );
  });
  return html`<div class="cards">${cards}</div>`;
}

function card(game: Game, content: Content, mark: Html | null, smallPrint: string): Html {
  return html`<section class="card">
    <header>
      <div>
        <h2>${timeAndSheet(content, game)}</h2>
        <p>Round ${game.round} · ${titleOf(game)}</p>
        <small class="flag">${movedText(content, game)}</small>
      </div>
      ${mark}
    </header>
    <table>
      <thead>
        <tr>
          <th>Team</th>
          <th class="tally">Tally</th>
          <th class="score">Score</th>
        </tr>
      </thead>
      <tbody>
        ${row(game, game.home)}${row(game, game.away)}
      </tbody>
    </table>
    ${game.extraFor !== undefined && fourthGameKey}
    ${game.stage !== 'preliminary' && html`<p class="blank">Shootout won by</p>`}
    <p class="blank">Signed</p>
    <small>${smallPrint}</small>
  </section>`;
}

/** A team that is not known yet leaves room to write its name in. */
function row(game: Game, side: Side): Html {
  return html`<tr>
    ${side.team ? html`<th>${starredName(game, side)}</th>` : html`<td><small>${side.name}</small></td>`}
    <td></td>
    <td></td>
  </tr>`;
}
