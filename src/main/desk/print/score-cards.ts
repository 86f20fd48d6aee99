import { formatTime } from '../../../tournament/calendar';
import { isSettled, titleOf, type Game, type Side } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { Refused } from '../../../tournament/refused';
import { html, type Html } from './html';

/** One for each game still to play. */
export function scoreCards({ games }: GameDay, title: string): Html {
  const unplayed = games.filter((game) => !isSettled(game));
  if (unplayed.length === 0) throw new Refused('Every game has been played.');
  return html`<div class="cards">${unplayed.map((game) => card(game, title))}</div>`;
}

function card(game: Game, title: string): Html {
  return html`<section class="card">
    <div>
      <h2>${formatTime(game.start)} · Sheet ${game.sheet}</h2>
      <p>Round ${game.round} · ${titleOf(game)}</p>
    </div>
    <table>
      <thead>
        <tr>
          <th>Team</th>
          <th class="tally">Tally</th>
          <th class="score">Score</th>
        </tr>
      </thead>
      <tbody>
        ${row(game.home)}${row(game.away)}
      </tbody>
    </table>
    ${game.stage !== 'preliminary' && html`<p class="blank">Shootout won by</p>`}
    <p class="blank">Signed</p>
    <small>${title}</small>
  </section>`;
}

/** A team that is not known yet leaves room to write its name in. */
function row({ name, team }: Side): Html {
  return html`<tr>
    ${team ? html`<th>${name}</th>` : html`<td><small>${name}</small></td>`}
    <td></td>
    <td></td>
  </tr>`;
}
