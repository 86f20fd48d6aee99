import { titleStory } from '../../../shared/wording/champions';
import { timeAndSheet } from '../../../shared/wording/game-notes';
import { isBracketEmpty } from '../../../shared/wording/results';
import { firstOut, PLAYOFF_CUT, scoringKey } from '../../../shared/wording/standings';
import { standingFigures, standingNote, standingsWords } from '../../../shared/wording/standings';
import type { ScoringRules } from '../../../tournament/format';
import type { Game } from '../../../tournament/game';
import type { DivisionDay } from '../../../tournament/game-day';
import type { Standing } from '../../../tournament/standings';
import { gameBox, type Moment } from './game-box';
import { html, type Html } from './html';

const figures: Record<string, (row: Standing) => number | string | null> = {
  GP: (row) => row.played,
  'W-L-T': (row) => standingFigures(row).record,
  GF: (row) => row.goalsFor,
  GA: (row) => row.goalsAgainst,
  '+/−': (row) => standingFigures(row).difference,
  Pts: (row) => row.points,
  Seed: (row) => row.seed,
};

export function standings(own: DivisionDay, rules: ScoringRules, moment: Moment): Html {
  const tables = own.pools.map(({ name, rows }) => {
    const underCut = firstOut(own, rows);
    return html`<table class="standings">
      <thead>
        <tr>
          <th class="place"></th>
          <th>${own.pools.length > 1 ? `Pool ${name}` : 'Team'}</th>
          ${Object.keys(figures).map((name) => html`<th class="figure">${name}</th>`)}
          <th class="note">Notes</th>
        </tr>
      </thead>
      ${rows.map((row) => [row === underCut && cut, line(row, own.complete)])}
    </table>`;
  });
  return html`<h2>${standingsWords([own]).heading}</h2>
    ${tables}
    <p><small>${scoringKey(rules, own)}</small></p>
    ${!isBracketEmpty(own) && playoffs(own, moment)}`;
}

const cut = html`<tr class="pause">
  <td colspan="${Object.keys(figures).length + 3}">${PLAYOFF_CUT}</td>
</tr>`;

function line(row: Standing, complete: boolean): Html {
  const cells = Object.entries(figures).map(
    ([name, figure]) => html`<td class="figure ${name === 'Pts' && 'won'}">${figure(row)}</td>`,
  );
  return html`<tr>
    <td class="place">${standingFigures(row).place}</td>
    <td>${row.name}</td>
    ${cells}
    <td><small>${standingNote(row, complete)}</small></td>
  </tr>`;
}

function playoffs(own: DivisionDay, moment: Moment): Html {
  const box = (game: Game): Html =>
    gameBox(game, moment, `${game.label} · ${timeAndSheet(moment.content, game)}`);
  const columns = own.bracket.map(
    ({ games }) =>
      html`<div class="stage">${games.map((game) => html`<div>${box(game)}</div>`)}</div>`,
  );
  return html`<section class="playoff">
    <h2>${own.champion ? `Champions: ${own.champion.name}` : 'Playoffs'}</h2>
    <p>${titleStory(own)}</p>
    <div class="bracket">${columns}</div>
  </section>`;
}
