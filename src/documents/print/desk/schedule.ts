import { timeAndSheet } from '../../../shared/wording/game-notes';
import { pauseText, scheduleParts } from '../../../shared/wording/schedule';
import { formatTime, formatTimeRange } from '../../../tournament/calendar';
import { sheetName } from '../../../tournament/format';
import { titleOf, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { scheduleNews } from '../../../tournament/schedule-news';
import { roundsOf, type Slot } from '../../../tournament/timetable';
import { fourthGameKey, gameBox, type Moment } from './game-box';
import { html, type Html } from './html';

export function schedule(day: GameDay, moment: Moment): Html {
  const { slots, sheets, games } = day;
  const news = scheduleNews(day, moment.time);
  const heads = sheets.map(
    ({ sheet, closed }) =>
      html`<th>${sheetName(moment.content, sheet)}${closed && ' (closed)'}</th>`,
  );
  const tables = scheduleParts(slots).map(
    ({ stage, header }) =>
      html`<section class="${stage}">
        <h2>${header}</h2>
        <table class="schedule ${sheets.length > 4 && 'wide'}">
          <thead>
            <tr>
              <th class="time">Time</th>
              ${heads}
            </tr>
          </thead>
          ${slots.filter((slot) => slot.stage === stage).map((slot) => row(slot, sheets, moment))}
        </table>
      </section>`,
  );
  return html`${news && html`<p class="news">${news}</p>`}${tables}${offTheIce(day, moment)}
  ${games.some(({ extraFor }) => extraFor) && fourthGameKey}`;
}

function row(slot: Slot<Game>, sheets: GameDay['sheets'], moment: Moment): Html | null {
  if (slot.kind === 'break') return null;
  if (slot.kind !== 'round') {
    return html`<tr class="pause">
      <td colspan="${sheets.length + 1}">
        ${pauseText(slot)} · ${formatTimeRange(slot.start, slot.end)}
      </td>
    </tr>`;
  }
  const box = (game: Game): Html =>
    game.takesIce ? gameBox(game, moment) : boxWithReason(game, moment);
  const games = sheets.map(({ sheet }) => slot.games.find((game) => game.sheet === sheet));
  return html`<tr>
    <td>
      <small>Round ${slot.number}</small>
      <b>${formatTime(slot.start)}</b>
      <small>to ${formatTime(slot.end)}</small>
    </td>
    ${games.map((game) => html`<td>${game ? box(game) : null}</td>`)}
  </tr>`;
}

/** The games that no round lists, so that every game of the draw is on the page. */
function offTheIce({ slots, games }: GameDay, moment: Moment): Html | false {
  const listed = new Set(roundsOf(slots).flatMap((round) => round.games.map(({ id }) => id)));
  const rest = games.filter(({ id }) => !listed.has(id));
  return (
    rest.length > 0 &&
    html`<h2>Games with no ice time</h2>
      <div class="boxes">
        ${rest.map((game) => html`<div>${boxWithReason(game, moment)}</div>`)}
      </div>`
  );
}

function boxWithReason(game: Game, moment: Moment): Html {
  return gameBox(game, moment, `${titleOf(game)} · ${timeAndSheet(moment.content, game)}`);
}
