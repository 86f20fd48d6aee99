import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeDraw } from '../../../src/tournament/draw';
import { feedersOf, teamsOf } from '../../../src/tournament/pairings';
import { field, fieldSizes, format, sizes, anySizes } from './support';

/** Counts rounds of rest too, which have no number. See `shortGames`. */
const turnAt = (start) => (start - format.start) / 12;
const roundsPlayedBy = (team, fixtures) =>
  fixtures
    .filter((game) => teamsOf(game).includes(team))
    .map(({ start }) => turnAt(start))
    .sort((a, b) => a - b);
const gaps = (rounds) => rounds.slice(1).map((round, index) => round - rounds[index]);

function expectPlayable(fixtures, teams) {
  expect(new Set(fixtures.map(({ round, sheet }) => `${round}/${sheet}`)).size).toBe(
    fixtures.length,
  );
  for (const { id } of teams) expect(gaps(roundsPlayedBy(id, fixtures))).not.toContain(0);
  for (const game of fixtures.filter(({ stage }) => stage !== 'preliminary')) {
    const feeders = fixtures.filter(
      ({ id, stage, division }) =>
        (stage === 'preliminary' && division === game.division) || feedersOf(game).includes(id),
    );
    expect(game.round).toBeGreaterThan(Math.max(...feeders.map(({ round }) => round)));
  }
}

/** So that even one sheet is done by midnight. */
const shortGames = (sheets) => ({
  ...format,
  sheets,
  gameMinutes: 10,
  breakMinutes: 2,
  resurfacingMinutes: 0,
});

describe.each(fieldSizes)('%i Tomcat teams', (size) => {
  const teams = field(size);

  test.each([1, 2, 3, 4, 5, 6])('the draw on %i sheets can be played', (sheets) => {
    // The shuffle only decides which team has which games, so one stands for all.
    const shuffle = size * sheets;
    const { fixtures, pools } = makeDraw(teams, sizes, shortGames(sheets), { shuffle }).draw;
    expectPlayable(fixtures, teams);
    expect(Math.max(...fixtures.map(({ sheet }) => sheet))).toBeLessThanOrEqual(sheets);
    expect(fixtures.filter(({ extraFor }) => extraFor)).toHaveLength(size % 2);
    for (const { id } of teams) {
      const own = fixtures.filter((game) => teamsOf(game).includes(id));
      const opponents = own.flatMap(teamsOf).filter((team) => team !== id);
      const pool = pools.find((one) => one.teams.includes(id));
      expect(own.filter(({ extraFor }) => extraFor !== id)).toHaveLength(3);
      expect(new Set(opponents).size).toBe(own.length);
      expect(pool.teams).toEqual(expect.arrayContaining(opponents));
      expect(pool.teams).toHaveLength(id.startsWith('c') && size % 4 ? size : 4);
      if (sheets >= 3) expect(gaps(roundsPlayedBy(id, fixtures))).not.toContain(1);
      // Five teams fit into seven rounds only if one of them sits out three.
      const longestWait = Math.max(...gaps(roundsPlayedBy(id, fixtures))) - 1;
      if (sheets === 3) expect(longestWait).toBeLessThanOrEqual(size === 5 ? 3 : 2);
    }
  });
});

test('given pools are kept, and the other teams fill them up', () => {
  const given = { c1: 'NORTH', c2: 'NORTH', c3: 'A' };
  const teams = field(12).map((team) => ({ ...team, pool: given[team.id] ?? '' }));
  const property = fc.property(fc.integer(), (shuffle) => {
    const { pools } = makeDraw(teams, sizes, format, { shuffle }).draw;
    expect(pools.map(({ name, teams }) => name + teams.length)).toEqual([
      'A4',
      'B4',
      'NORTH4',
      'A4',
    ]);
    expect(pools[2].teams).toEqual(expect.arrayContaining(['c1', 'c2']));
    expect(pools[0].teams).toContain('c3');
  });
  fc.assert(property);
});

test.each([
  [field(3), 'Too few teams: Tomcat has 3 teams, and a draw needs at least 4.'],
  [field(4, 1), 'Too few teams: Tugboat has 1 team, and a draw needs at least 4.'],
  [[], 'Too few teams: no division has enough yet.'],
])('a draw that cannot be made says why (%#)', (teams, message) => {
  expect(() => makeDraw(teams, sizes, format, { shuffle: 1 })).toThrow(message);
});

test('the notes name an empty division and the extra game', () => {
  expect(makeDraw(field(5, 0), sizes, format, { shuffle: 1 }).notes).toEqual([
    'Tugboat has no teams, so it is left out.',
    expect.stringMatching(/^c\d plays an extra game/),
  ]);
});

test.each([1, 3, 6])('every pair of field sizes has a draw on %i sheets @slow', (sheets) => {
  for (const tomcat of [3, ...fieldSizes]) {
    for (const tugboat of [3, ...fieldSizes].filter((size) => size <= tomcat)) {
      const teams = field(tomcat, tugboat);
      const { draw } = makeDraw(teams, anySizes, shortGames(sheets), { shuffle: 1 });
      expectPlayable(draw.fixtures, teams);
    }
  }
});
