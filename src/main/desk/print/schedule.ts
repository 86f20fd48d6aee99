import { formatTime, formatTimeRange } from '../../../tournament/calendar';
import type { Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import type { Slot } from '../../../tournament/timetable';
import { gameBox } from './game-box';
import { html, type Html } from './html';

const headers = {
  preliminary: 'Early Rounds - Preliminary Games',
  playoff: 'Afternoon - Playoff Rounds',
};

const footnote = html`<p><small>* A fourth game, which counts only for the opponent.</small></p>`;

export function schedule({ slots, sheets, games }: GameDay): Html {
  const tables = Object.entries(headers).map(
    ([stage, header]) =>
      html`<section class="${stage}">
        <h2>${header}</h2>
        <table class="schedule">
          <thead>
            <tr>
              <th class="time">Time</th>
              ${sheets.map(({ sheet, closed }) => html`<th>Sheet ${sheet}${closed && ' (closed)'}</th>`)}
            </tr>
          </thead>
          ${slots.filter((slot) => slot.stage === stage).map((slot) => row(slot, sheets))}
        </table>
        ${stage === 'preliminary' && games.some(({ extraFor }) => extraFor) && footnote}
      </section>`,
  );
  return html`${tables}`;
}

function row(slot: Slot<Game>, sheets: GameDay['sheets']): Html | null {
  if (slot.kind === 'break') return null;
  if (slot.kind !== 'round') {
    return html`<tr class="pause">
      <td colspan="${sheets.length + 1}">
        Ice resurfacing, ${formatTimeRange(slot.start, slot.end)}
      </td>
    </tr>`;
  }
  const games = sheets.map(({ sheet }) => slot.games.find((game) => game.sheet === sheet));
  return html`<tr>
    <td>
      <small>Round ${slot.number}</small>
      <b>${formatTime(slot.start)}</b>
      <small>to ${formatTime(slot.end)}</small>
    </td>
    ${games.map((game) => html`<td>${game ? gameBox(game) : null}</td>`)}
  </tr>`;
}
