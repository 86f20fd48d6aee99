import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeDraw } from '../../../src/tournament/draw';
import { gameDay } from '../../../src/tournament/game-day';
import { teamsOf } from '../../../src/tournament/pairings';
import { rank } from '../../../src/tournament/ranking';
import { field, fieldSizes, format, rules, sizes, teamsCalled, withScore } from './support';

/** Plays results written as "A-B 4-1". Pools are written as "A B C D". */
function division(pools, results, ownRules = rules) {
  const teams = pools.flatMap((names, pool) =>
    teamsCalled(names.split(' ')).map((team) => ({ ...team, pool: `${pool}` })),
  );
  let { draw } = makeDraw(teams, sizes, format, { shuffle: 1 });
  for (const result of results.split(', ')) {
    const [a, b, goalsA, goalsB] = result.split(/[- ]/);
    const game = draw.fixtures.find((one) => [a, b].every((team) => teamsOf(one).includes(team)));
    draw = withScore(draw, { ...game, home: { team: a }, away: { team: b } }, +goalsA, +goalsB);
  }
  return gameDay({ teams, draw, divisions: sizes }, ownRules).divisions[0];
}

const order = ({ pools }) =>
  pools[0].rows.map(({ name, tieBreak }) => `${name} ${tieBreak ?? '-'}`);

test("men's Olympic hockey 2026, group B: three level teams are ranked among themselves", () => {
  const group = division(
    ['FIN ITA SVK SWE'],
    'SVK-FIN 4-1, SWE-ITA 5-2, FIN-SWE 4-1, SVK-ITA 3-2, SWE-SVK 5-3, FIN-ITA 11-0',
  );
  expect(order(group)).toEqual([
    'SVK head-to-head-difference',
    'FIN head-to-head-difference',
    'SWE head-to-head-difference',
    'ITA -',
  ]);
  expect(group.pools[0].rows[1]).toMatchObject({
    goalsFor: 16,
    goalsAgainst: 5,
    goalDifference: 8,
  });
});

test('each part of a split group starts again at head-to-head', () => {
  // Among the three, A is +2 and the others are -1. C has scored more, but lost to B.
  const results = 'A-B 3-0, B-C 2-0, C-A 6-5, A-D 1-0, B-D 1-0, C-D 8-0';
  expect(order(division(['A B C D'], results)).slice(0, 3)).toEqual([
    'A head-to-head-difference',
    'B head-to-head-points',
    'C head-to-head-points',
  ]);
});

test('teams that have not all met go by goal difference, then goals scored', () => {
  expect(order(division(['A B C D'], 'A-C 1-0, B-D 5-0'))[0]).toBe('B goal-difference');
  expect(order(division(['A B C D'], 'A-C 9-1, B-D 12-0'))[0]).toBe('B goals-scored');
});

test('a game without a score is not 0-0, and the points are a setting', () => {
  const { pools, complete } = division(['A B C D'], 'A-B 0-0', { ...rules, tie: 3 });
  expect(pools[0].rows.map(({ played, points }) => `${played}/${points}`).join()).toBe(
    '1/3,1/3,0/0,0/0',
  );
  expect(complete).toBe(false);
});

test('across pools, place comes before points, and a dead heat waits for a toss', () => {
  const { pools, seeds, tossesNeeded } = division(
    ['A B C D', 'E F G H'],
    'A-B 1-0, A-C 1-0, A-D 1-0, B-C 9-0, B-D 9-0, C-D 1-0, ' +
      'E-F 1-1, E-G 1-1, E-H 2-0, F-G 1-1, F-H 1-1, G-H 0-0',
  );
  expect(seeds).toEqual(['A', 'E', 'B', 'F', 'G', 'C', 'H', 'D']);
  expect(pools[1].rows[1].tieBreak).toBe('goals-scored');
  expect(tossesNeeded).toEqual([]);

  const twins = division(
    ['A B C D', 'E F G H'],
    'A-B 1-0, A-C 1-0, A-D 1-0, B-C 1-0, B-D 1-0, C-D 1-0, ' +
      'E-F 1-0, E-G 1-0, E-H 1-0, F-G 2-0, F-H 2-0, G-H 1-0',
  );
  expect(twins.tossesNeeded).toEqual([['A', 'E']]);
  expect(twins.seeds).toEqual([undefined, undefined, 'F', 'B', 'C', 'G', 'D', 'H']);
});

test('a toss parts only the teams that took part in it', () => {
  const evidence = { results: [], rules, tosses: [['B', 'A']] };
  expect(rank(['A', 'B'], evidence).map(({ teams }) => teams)).toEqual([['B'], ['A']]);
  expect(rank(['A', 'B', 'C'], evidence)).toHaveLength(1);
});

test('a toss that can decide no seed is not asked for, and nothing undecided has a seed', () => {
  const early = division(['A B C D'], 'A-B 1-0').pools[0].rows;
  expect(early.map(({ seed, missedCut }) => seed ?? missedCut)).toEqual([
    false,
    false,
    false,
    false,
  ]);

  // In each pool the last two are tied. Only the best two third places reach the playoffs.
  const pool = ([a, b, c, d], margin) =>
    `${a}-${b} 1-0, ${a}-${c} ${margin}-0, ${a}-${d} ${margin}-0, ${b}-${c} ${margin}-0, ${b}-${d} ${margin}-0, ${c}-${d} 0-0`;
  const { pools, tossesNeeded } = division(
    ['A B C D', 'E F G H', 'I J K L'],
    [pool('ABCD', 1), pool('EFGH', 2), pool('IJKL', 3)].join(', '),
  );
  expect(tossesNeeded.map((teams) => teams.toSorted().join())).toEqual(['C,D', 'G,H']);
  expect(pools[0].rows[3]).toMatchObject({
    place: 3,
    seed: null,
    missedCut: false,
    awaitsToss: true,
  });
  expect(pools[2].rows[2]).toMatchObject({
    place: 3,
    isTied: true,
    missedCut: true,
    awaitsToss: false,
  });
});

describe.each(fieldSizes)('%i Tomcat teams', (size) => {
  const teams = field(size);
  const { draw: blank } = makeDraw(teams, sizes, format, { shuffle: 1 });
  const games = blank.fixtures.filter(({ stage }) => stage === 'preliminary');
  // Low scores, so that ties are common.
  const scores = fc.tuple(
    ...games.map((game) => fc.tuple(fc.constant(game), fc.nat(2), fc.nat(2))),
  );
  const enter = (results) => results.reduce((draw, result) => withScore(draw, ...result), blank);
  const standings = (draw) => gameDay({ teams, draw, divisions: sizes }, rules).divisions;

  test('after the tosses asked for, every seed is filled, whatever the order of the draw', () => {
    const property = fc.property(scores, (results) => {
      const draw = { ...enter(results), tosses: [] };
      for (let needed; (needed = standings(draw).flatMap((own) => own.tossesNeeded)[0]);) {
        draw.tosses.push(needed);
      }
      const pools = draw.pools.map((pool) => ({ ...pool, teams: pool.teams.toReversed() }));
      const seedsIn = (one) => standings(one).map(({ seeds }) => seeds);
      expect(seedsIn({ ...draw, pools })).toEqual(seedsIn(draw));

      for (const { pools, berths, playoffPlaces } of standings(draw)) {
        const seeds = Object.values(berths);
        const rows = pools.flatMap((pool) => pool.rows);
        const places = seeds.map((seed) => rows.find(({ team }) => team === seed).place);
        expect(new Set(seeds).size).toBe(playoffPlaces);
        expect(places).toEqual(places.toSorted((a, b) => a - b));
        expect(rows.map(({ played }) => played)).toEqual(rows.map(() => 3));
        for (const { rows } of pools) {
          const points = rows.map((row) => row.points);
          expect(points).toEqual(points.toSorted((a, b) => b - a));
          const isLevel = (row) => points.filter((other) => other === row.points).length > 1;
          expect(rows.map((row) => row.tieBreak !== null || row.isTied)).toEqual(rows.map(isLevel));
        }
        // A tie stays only between two teams that meet whichever of them is first.
        const meetings = gameDay({ teams, draw, divisions: sizes }, rules)
          .games.filter(({ stage }) => stage !== 'preliminary')
          .map(({ home, away }) => [home.team, away.team]);
        for (const row of rows.filter(({ isTied, missedCut }) => isTied && !missedCut)) {
          const [opponent] = meetings
            .find((pair) => pair.includes(row.team))
            .filter((team) => team !== row.team);
          expect(rows.find(({ team }) => team === opponent)).toMatchObject({
            place: row.place,
            seed: null,
            qualified: true,
          });
        }
      }
    });
    fc.assert(property, { numRuns: 30 });
  });
});
