import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeDraw } from '../../../src/tournament/draw';
import { gameDay } from '../../../src/tournament/game-day';
import { isPlayoff, placeholderName, teamsOf } from '../../../src/tournament/pairings';
import { division, format, rules, teamsCalled } from './support';

/** A draw of one division. Each letter of `pools` is a team's given pool, and a dot is none. */
function drawOf(pools: string, own = {}, day = {}) {
  const teams = teamsCalled(
    Array.from(pools, (_, index) => `t${index + 1}`),
    'open',
  ).map((team, index) => ({ ...team, pool: pools[index].replace('.', '') }));
  const divisions = [division('open', { minTeams: 3, maxTeams: 24, ...own })];
  const quick = { ...format, start: 0, gameMinutes: 10, breakMinutes: 2, ...day };
  const drawn = makeDraw(teams, divisions, quick, { shuffle: 1 });
  return { ...drawn, ...drawn.draw, teams, divisions };
}
const gamesOf = (fixtures, team) => fixtures.filter((game) => teamsOf(game).includes(team));
const opponentsOf = (fixtures, team) =>
  gamesOf(fixtures, team).map((game) => teamsOf(game).find((other) => other !== team));
const playoffLines = (fixtures) =>
  fixtures
    .filter(isPlayoff)
    .map(({ label, home, away }) =>
      [label, ...[home, away].map((side) => placeholderName(side, fixtures))].join(' / '),
    )
    .sort();

test('any pools give every team its promised games, half of them at home', () => {
  const pools = fc.array(fc.constantFrom('.', '.', 'A', 'B', 'C'), { minLength: 3, maxLength: 16 });
  const property = fc.property(pools, fc.integer({ min: 2, max: 6 }), (given, games) => {
    const { fixtures, teams, pools: drawn } = drawOf(given.join(''), { games });
    for (const { id, pool } of teams) {
      const own = gamesOf(fixtures, id);
      expect(own.filter(({ extraFor }) => extraFor !== id)).toHaveLength(games);
      expect(new Set(own.map(({ start }) => start)).size).toBe(own.length);
      const atHome = own.filter(({ home }) => home.team === id).length;
      expect(Math.abs(2 * atHome - own.length)).toBeLessThanOrEqual(1);
      const opponents = new Set(opponentsOf(fixtures, id));
      expect(opponents.size).toBe(Math.min(own.length, teams.length - 1));
      if (pool) expect(drawn.find((one) => one.teams.includes(id)).name).toBe(pool);
    }
    const rounds = [...new Set(fixtures.map(({ round }) => round))];
    expect(rounds).toEqual(rounds.map((_, index) => index + 1));
  });
  fc.assert(property, { numRuns: 150 });
});

test.each([
  [3, 3],
  [3, 4],
  [3, 6],
  [4, 4],
  [4, 5],
  [4, 6],
  [5, 6],
  [6, 6],
])('%i teams with %i games meet everyone else before a rematch', (count, games) => {
  const { fixtures, teams, notes } = drawOf('.'.repeat(count), { games });
  for (const { id } of teams) {
    const opponents = opponentsOf(fixtures, id);
    for (const [index, opponent] of opponents.entries()) {
      expect(opponents.slice(index + 1, index + count - 1)).not.toContain(opponent);
    }
  }
  expect(notes[0]).toContain('so some meet again');
});

test('teams that are all given one pool are one table', () => {
  expect(drawOf('A'.repeat(20)).pools.map(({ teams }) => teams.length)).toEqual([20]);
});

test('three pools of three play their own, then crossover games', () => {
  const { pools, fixtures, notes } = drawOf('AAABBBCCC');
  expect(pools.map(({ name, teams }) => name + teams.length)).toEqual(['A3', 'B3', 'C3']);
  const count = (label) => fixtures.filter((game) => game.label === label).length;
  expect(['Pool A', 'Pool B', 'Pool C', 'Crossover'].map(count)).toEqual([3, 3, 3, 5]);
  expect(notes[0]).toContain('some are against other pools');
});

test('two pools cross over into the semifinals, in each cup', () => {
  const { fixtures } = drawOf('........', { playoffTeams: 4, cups: ['Gold', 'Silver'] });
  expect(playoffLines(fixtures).filter((line) => line.startsWith('SF'))).toEqual([
    'SF1 / 1st Pool A / 2nd Pool B',
    'SF1 / 3rd Pool A / 4th Pool B',
    'SF2 / 1st Pool B / 2nd Pool A',
    'SF2 / 3rd Pool B / 4th Pool A',
  ]);
});

test('four pools cross over, so that two teams of a pool meet only in the final', () => {
  expect(playoffLines(drawOf('.'.repeat(16)).fixtures)).toEqual([
    'Final / Winner SF1 / Winner SF2',
    'QF1 / 1st Pool A / 2nd Pool B',
    'QF2 / 1st Pool D / 2nd Pool C',
    'QF3 / 1st Pool B / 2nd Pool A',
    'QF4 / 1st Pool C / 2nd Pool D',
    'SF1 / Winner QF1 / Winner QF2',
    'SF2 / Winner QF3 / Winner QF4',
  ]);
});

test('with scores off, a draw has no playoffs', () => {
  expect(drawOf('....', { scores: false }).fixtures.filter(isPlayoff)).toEqual([]);
});

test('a resurfacing keeps its length beside a round of rest', () => {
  const day = { start: 480, gameMinutes: 30, breakMinutes: 10, days: [{ start: 480, end: 1400 }] };
  const drawn = drawOf('....', {}, day);
  const { slots } = gameDay(drawn, rules);
  const lengths = (kind) =>
    slots.flatMap((slot) => (slot.kind === kind ? slot.end - slot.start : []));
  expect(new Set(lengths('resurfacing'))).toEqual(new Set([20]));
  expect(Math.max(...lengths('break'))).toBeGreaterThanOrEqual(40);
  expect(slots.slice(1).map(({ start }) => start)).toEqual(
    slots.slice(0, -1).map(({ end }) => end),
  );
});
