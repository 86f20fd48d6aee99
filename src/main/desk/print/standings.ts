import type { ScoringRules } from '../../../tournament/format';
import type { DivisionDay } from '../../../tournament/game-day';
import { noteOn, type Standing } from '../../../tournament/standings';
import { gameBox } from './game-box';
import { html, type Html } from './html';

const figures: Record<string, (row: Standing) => number | string | null> = {
  GP: (row) => row.played,
  W: (row) => row.wins,
  T: (row) => row.ties,
  L: (row) => row.losses,
  GF: (row) => row.goalsFor,
  GA: (row) => row.goalsAgainst,
  Diff: ({ goalDifference }) => (goalDifference > 0 ? `+${goalDifference}` : goalDifference),
  Pts: (row) => row.points,
  Seed: (row) => row.seed,
};

export function standings(day: DivisionDay, { win, tie, loss, marginCap }: ScoringRules): Html {
  const tables = day.pools.map(
    ({ name, rows }) =>
      html`<table class="standings">
        <thead>
          <tr>
            <th class="place"></th>
            <th>${day.pools.length > 1 ? `Pool ${name}` : 'Team'}</th>
            ${Object.keys(figures).map((name) => html`<th class="figure">${name}</th>`)}
            <th class="note">Tiebreaker</th>
          </tr>
        </thead>
        ${rows.map((row) => line(row))}
      </table>`,
  );
  const key = html`<p>
    <small>
      Points: ${win} for a win, ${tie} for a tie, ${loss} for a loss. One game adds at most
      ${marginCap} to the goal difference. ${day.playoffPlaces} teams reach the playoffs.
    </small>
  </p>`;
  return html`${tables}${key}${day.complete && playoffs(day)}`;
}

function line(row: Standing): Html {
  const cells = Object.entries(figures).map(
    ([name, figure]) => html`<td class="figure ${name}">${figure(row)}</td>`,
  );
  return html`<tr>
    <td class="place">${row.place}</td>
    <td>${row.name}</td>
    ${cells}
    <td><small>${noteOn(row)}</small></td>
  </tr>`;
}

function playoffs({ bracket, champion }: DivisionDay): Html {
  const columns = bracket.map(
    ({ games }) =>
      html`<div class="stage">${games.map((game) => html`<div>${gameBox(game)}</div>`)}</div>`,
  );
  return html`<section class="playoff">
    <h2>Playoffs${champion && `: won by ${champion.name}`}</h2>
    <div class="bracket">${columns}</div>
  </section>`;
}
