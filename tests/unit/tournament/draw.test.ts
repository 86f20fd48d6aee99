import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeDraw } from '../../../src/tournament/draw';
import { gameDay } from '../../../src/tournament/game-day';
import { feedersOf, teamsOf } from '../../../src/tournament/pairings';
import { reflow } from '../../../src/tournament/planning/reflow';
import { field, fieldSizes, format, rules, sizes, withScore } from './support';

const roundsPlayedBy = (team, fixtures) =>
  fixtures
    .filter((game) => teamsOf(game).includes(team))
    .map(({ round }) => round)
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

describe.each(fieldSizes)('%i Tomcat teams', (size) => {
  const teams = field(size);

  test.each([1, 2, 3, 4, 5, 6])('any draw on %i sheets can be played', (sheets) => {
    const property = fc.property(fc.integer(), (shuffle) => {
      const { fixtures, pools } = makeDraw(teams, sizes, { ...format, sheets }, shuffle).draw;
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
    fc.assert(property, { numRuns: 2 });
  });

  test('closing and reopening sheets at any point keeps the day playable', () => {
    const { draw: published } = makeDraw(teams, sizes, format, 1);
    const step = fc.record({
      // Mostly the next game, but scores also arrive out of order.
      scores: fc.array(fc.nat(4), { maxLength: 16, size: 'max' }),
      sheets: fc.subarray([1, 2, 3], { minLength: 1 }),
      time: fc.option(fc.integer({ min: 420, max: 1080 }), { freq: 2 }),
    });
    const property = fc.property(fc.array(step, { minLength: 1, maxLength: 3 }), (steps) => {
      let draw = published;
      for (const { scores, sheets, time } of steps) {
        for (const skip of scores) {
          const ready = gameDay(teams, draw, rules).games.filter(
            ({ status }) => status === 'ready',
          );
          const game = ready[skip % ready.length];
          if (game) draw = withScore(draw, game, Object.keys(draw.results).length + 1, 0);
        }
        const fixtures = reflow(draw, gameDay(teams, draw, rules), sheets, time);
        expectPlayable(fixtures, teams);
        expect(fixtures).toHaveLength(draw.fixtures.length);
        for (const was of draw.fixtures) {
          const now = fixtures.find(({ id }) => id === was.id);
          const moved = now.round !== was.round || now.sheet !== was.sheet;
          expect({ ...now, round: was.round, sheet: was.sheet }).toEqual(was);
          if (draw.results[was.id]) expect(moved).toBe(false);
          else expect(sheets).toContain(now.sheet);
          for (const team of moved && sheets.length === 3 ? teamsOf(now) : []) {
            const distances = roundsPlayedBy(team, fixtures).map((round) =>
              Math.abs(round - now.round),
            );
            expect(distances).not.toContain(1);
          }
        }
        draw = { ...draw, fixtures };
      }
    });
    fc.assert(property, { numRuns: 12 });
  });
});

test('given pools are kept, and the other teams fill them up', () => {
  const given = { c1: 'NORTH', c2: 'NORTH', c3: 'A' };
  const teams = field(12).map((team) => ({ ...team, pool: given[team.id] ?? '' }));
  const property = fc.property(fc.integer(), (shuffle) => {
    const { pools } = makeDraw(teams, sizes, format, shuffle).draw;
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
  [[], 'Too few teams: none is registered yet.'],
  [field(8).map((team) => ({ ...team, pool: 'A' })), 'pool A is given 8 teams, but a pool holds 4'],
  [field(8).map((team, i) => ({ ...team, pool: 'ABC'[i % 3] })), 'make 2 pools, but 3 are given'],
])('a draw that cannot be made says why (%#)', (teams, message) => {
  expect(() => makeDraw(teams, sizes, format, 1)).toThrow(message);
});

test('the notes name an empty division, pools that cannot be kept and the fourth game', () => {
  const teams = field(5, 0).map((team, index) => ({ ...team, pool: 'AB'[index % 2] }));
  expect(makeDraw(teams, sizes, format, 1).notes).toEqual([
    'Tomcat has 5 teams, so it plays as one table, not in pools.',
    'Tugboat has no teams, so it is left out.',
    expect.stringMatching(/^c\d plays a fourth game/),
  ]);
});
