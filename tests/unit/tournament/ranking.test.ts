import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rank } from '../../../src/tournament/ranking';
import { criteria } from '../../../src/tournament/ranking-rule';
import { rules as usualRules } from './support';

// A second implementation, as naive as can be: it judges two teams at a time, from the scores.

function figures(team, games, rules) {
  const own = games.flatMap(([a, b, x, y]) => (a === team ? [[x, y]] : b === team ? [[y, x]] : []));
  const sum = (part) => own.reduce((total, [us, them]) => total + part(us, them), 0);
  return {
    points: sum((us, them) => (us > them ? rules.win : us < them ? rules.loss : rules.tie)),
    wins: sum((us, them) => Number(us > them)),
    'goal difference': sum(
      (us, them) => Math.sign(us - them) * Math.min(Math.abs(us - them), rules.marginCap),
    ),
    'goals for': sum((us) => us),
    'goals against': sum((_, them) => -them),
  };
}

function keyOf(team, group, games, rules) {
  const among = games.filter(([a, b]) => group.includes(a) && group.includes(b));
  const allMet = among.length === (group.length * (group.length - 1)) / 2;
  const order = rules.ranking.length
    ? rules.ranking
    : ['points', 'head to head', 'goal difference', 'goals for'];
  return order.flatMap((name) => {
    if (name !== 'head to head') return figures(team, games, rules)[name];
    const direct = figures(team, among, rules);
    return allMet ? [direct.points, direct['goal difference'], direct['goals for']] : [];
  });
}

function isAhead(a, b, group, games, rules) {
  const key = (team) => keyOf(team, group, games, rules);
  const at = key(a).findIndex((value, index) => group.some((team) => key(team)[index] !== value));
  if (at < 0) return false;
  if (key(a)[at] !== key(b)[at]) return key(a)[at] > key(b)[at];
  const level = group.filter((team) => key(team)[at] === key(a)[at]);
  return isAhead(a, b, level, games, rules);
}

function ranked(teams, games, rules) {
  const resultOf = (team, opponent, goalsFor, goalsAgainst) => ({
    team,
    opponent,
    goalsFor,
    goalsAgainst,
    verdict: goalsFor > goalsAgainst ? 'win' : goalsFor < goalsAgainst ? 'loss' : 'tie',
  });
  const results = games.flatMap(([a, b, x, y]) => [resultOf(a, b, x, y), resultOf(b, a, y, x)]);
  return rank(teams, { results, rules, tosses: [] });
}

test('any ranking rule places teams as a naive second implementation does', () => {
  const goals = fc.integer({ min: 0, max: 3 });
  const scores = fc.array(fc.option(fc.tuple(goals, goals), { freq: 8 }), {
    minLength: 15,
    maxLength: 15,
  });
  const anyRules = fc.record({
    win: fc.constantFrom(2, 3),
    marginCap: fc.constantFrom(1, 2, 8),
    ranking: fc.shuffledSubarray([...criteria]),
  });
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 6 }), scores, anyRules, (size, scores, own) => {
      const teams = ['a', 'b', 'c', 'd', 'e', 'f'].slice(0, size);
      const pairs = teams.flatMap((a, index) => teams.slice(index + 1).map((b) => [a, b]));
      const games = pairs.flatMap((pair, at) => (scores[at] ? [[...pair, ...scores[at]]] : []));
      const rules = { ...usualRules, ...own };
      let ahead = 0;
      for (const level of ranked(teams, games, rules)) {
        for (const team of level.teams) {
          const better = teams.filter((o) => o !== team && isAhead(o, team, teams, games, rules));
          expect(better).toHaveLength(ahead);
        }
        ahead += level.teams.length;
      }
      expect(ahead).toBe(size);
    }),
    { numRuns: 400 },
  );
});

test('the first criterion sorts the table, and a later one is named as the tiebreak', () => {
  const games = [
    ['a', 'b', 1, 0],
    ['c', 'a', 4, 0],
    ['b', 'd', 2, 0],
    ['d', 'c', 3, 0],
  ];
  const rules = { ...usualRules, ranking: ['goal difference', 'goals for'] };
  expect(ranked(['a', 'b', 'c', 'd'], games, rules)).toEqual([
    { teams: ['c'], tieBreak: 'goals-scored' },
    { teams: ['d'], tieBreak: 'goals-scored' },
    { teams: ['b'], tieBreak: 'goals-scored' },
    { teams: ['a'], tieBreak: null },
  ]);
});
