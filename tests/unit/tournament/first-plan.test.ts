import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseContent } from '../../../src/formats/yaml/reader/parse';
import { dayOf } from '../../../src/tournament/actions/change';
import { formatTime, MIDNIGHT } from '../../../src/tournament/calendar';
import { dayIndexOf } from '../../../src/tournament/days';
import { makeDraw } from '../../../src/tournament/draw';
import { feedersOf, teamsOf } from '../../../src/tournament/pairings';
import { firstPlan } from '../../../src/tournament/planning/first-plan';
import { fitOf } from '../../../src/tournament/planning/fit';
import { placeholderPools } from '../../../src/tournament/planning/placeholder-day';
import released from '../../fixtures/release-3/draw-checksums.json';
import { playedSeason, tournaments } from '../../support/tournaments';
import { division, field, format, teamsCalled } from './support';

const planOf = (divisions, ownFormat) =>
  firstPlan(placeholderPools(divisions), divisions, { ...format, ...ownFormat });
const contentOf = (name) => parseContent(tournaments[name]).content;
const hours = (...days) => ({
  start: days[0][0] * 60,
  days: days.map(([start, end]) => ({ start: start * 60, end: end * 60 })),
});

test('with no format set, a draw is the one that the third release made, but for who is Home', () => {
  const divisions = ['tomcat', 'tugboat'].map((id) => division(id, { minTeams: 3 }));
  const drawn = Object.keys(released).map((name) => {
    const [tomcat, tugboat, sheets] = name.match(/\d+/g).map(Number);
    const early = { ...format, start: 360, gameMinutes: 10, sheets };
    const { draw } = makeDraw(field(tomcat, tugboat), divisions, early, { shuffle: 7 });
    const games = draw.fixtures.map(({ id, label, home, away, extraFor, start, sheet }) => {
      const sides = [home, away].map((side) => JSON.stringify(side)).sort();
      return [id, label, sides, extraFor, start, sheet];
    });
    const text = JSON.stringify([games, draw.resurfacings]);
    return [name, createHash('sha256').update(text).digest('hex').slice(0, 12)];
  });
  expect(Object.fromEntries(drawn)).toEqual(released);
});

test('with no resurfacing, the break stays', () => {
  const { fixtures, resurfacings } = planOf([division('a')], { resurfacingMinutes: 0 });
  expect(resurfacings).toEqual([]);
  for (const { start, round } of fixtures) expect(start).toBe(480 + (round - 1) * 40);
});

test('a weekend has two games a team on each of two days, and three cups on the last', () => {
  const { divisions, schedule } = contentOf('threeCups');
  const { fixtures } = planOf(divisions, schedule);
  const on = (day) => fixtures.filter(({ start }) => dayIndexOf(start) === day);
  for (const day of [0, 1]) {
    const teams = on(day).flatMap(teamsOf).sort();
    expect(teams).toEqual([...new Set(teams)].flatMap((team) => [team, team]));
    expect(teams).toHaveLength(48);
  }
  expect(on(2).flatMap(teamsOf)).toEqual([]);
  expect(
    on(2)
      .slice(-3)
      .map(({ stage, cup }) => [stage, cup]),
  ).toEqual([
    ['final', 2],
    ['final', 1],
    ['final', undefined],
  ]);
});

test('divisions with half a day each start and finish within it', () => {
  const { divisions, schedule } = contentOf('youthBlocks');
  const { fixtures } = planOf(divisions, schedule);
  const spans = divisions.map(({ id }) => {
    const starts = fixtures.flatMap((game) => (game.division === id ? game.start : []));
    return [dayIndexOf(starts[0]), formatTime(starts[0]), formatTime(starts.at(-1) + 15)].join(' ');
  });
  expect(spans).toEqual([
    '0 9:00 AM 11:20 AM',
    '0 12:30 PM 2:50 PM',
    '1 9:00 AM 11:20 AM',
    '1 12:30 PM 2:50 PM',
  ]);
});

test('preliminary games reach into the last day only if they must', () => {
  const onLastDay = (...days) =>
    planOf([division('a', { games: 5 })], hours(...days)).fixtures.filter(
      ({ stage, start }) => stage === 'preliminary' && start > (days.length - 1) * MIDNIGHT,
    ).length;
  expect(onLastDay([18, 20], [8, 17], [8, 17])).toBe(0);
  expect(onLastDay([8, 17], [8, 10], [8, 17])).toBe(0);
  expect(onLastDay([8, 12], [8, 17])).toBe(12);
});

test('a format that runs past its hours is refused, and each remedy that it names works', () => {
  const divisions = [division('a')];
  const tight = { ...format, ...hours([9, 14]) };
  const { overrun, days } = fitOf(tight, divisions);
  expect(overrun).toEqual({
    cause: 'The day would end at 4:00 PM, and its hours end at 2:00 PM.',
    fix: 'It would fit with 5 sheets, or 18-minute games, or the day ending at 4:00 PM.',
  });
  const later = { days: [{ start: 540, end: days[0].end }] };
  for (const remedy of [{ sheets: 5 }, { gameMinutes: 18 }, later])
    expect(fitOf({ ...tight, ...remedy }, divisions).overrun).toBeNull();
  const teams = teamsCalled('abcdefghijkl'.split(''), 'a');
  expect(() => makeDraw(teams, divisions, tight, { shuffle: 1 })).toThrow(overrun.fix);
});

test.each(Object.keys(tournaments))('%s is played to a champion in every cup', (name) => {
  const day = dayOf(playedSeason(tournaments[name], '2027-02-22T12:00'));
  expect(day.finished).toBe(true);
  for (const { cups, champion, format: own } of day.divisions) {
    expect(champion).not.toBeNull();
    expect(cups.filter((cup) => cup.champion)).toHaveLength(
      own.playoffTeams === 0 ? 0 : own.cups.length || 1,
    );
    for (const { bracket, bronzeGame } of cups.filter(() => own.bronzeGame)) {
      const losers = bracket.at(-2).games.map(({ home, away }) => (home.won ? away : home).team);
      expect([bronzeGame.home.team, bronzeGame.away.team]).toEqual(losers);
    }
  }
});

const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const anyDivision = fc.record({
  maxTeams: fc.integer({ min: 3, max: 24 }),
  games: fc.integer({ min: 2, max: 6 }),
  playoffTeams: sometimes(fc.constantFrom(0, 2, 4, 6, 8, 16)),
  bronzeGame: fc.boolean(),
  cups: fc.subarray(['A', 'B', 'C', 'D']),
  day: sometimes(fc.integer({ min: 1, max: 2 })),
  start: sometimes(fc.integer({ min: 480, max: 800 })),
});

test('any format that fits keeps its promises', () => {
  const formats = fc.array(anyDivision, { minLength: 1, maxLength: 3 });
  const [sheets, dayCount] = [fc.integer({ min: 3, max: 8 }), fc.integer({ min: 2, max: 4 })];
  fc.assert(
    fc.property(formats, sheets, dayCount, (formats, sheets, length) => {
      const divisions = formats.map((own, index) => division(`d${index}`, own));
      const days = Array.from({ length }, () => [8, 20]);
      const plan = planOf(divisions, { sheets, gameMinutes: 15, ...hours(...days) });
      fc.pre(plan.days.every(({ end, hours }) => end <= hours.end));
      const { fixtures } = plan;
      const isOnce = (keys) => new Set(keys).size === keys.length;
      expect(isOnce(fixtures.map(({ id }) => id))).toBe(true);
      expect(isOnce(fixtures.map(({ start, sheet }) => `${start} ${sheet}`))).toBe(true);
      expect(isOnce(fixtures.flatMap((g) => teamsOf(g).map((t) => `${g.start} ${t}`)))).toBe(true);

      for (const { id, maxTeams, games, day, start = 0 } of divisions) {
        const own = fixtures.filter((game) => game.division === id);
        const early = own.filter(({ stage }) => stage === 'preliminary');
        expect(isOnce(early.map((game) => teamsOf(game).sort().join()))).toBe(games < maxTeams);
        const counted = early.flatMap((game) => teamsOf(game).filter((t) => t !== game.extraFor));
        const each = [...new Set(counted)].map((team) => counted.filter((t) => t === team).length);
        expect(each).toEqual(Array(maxTeams).fill(games));
        for (const game of own) {
          expect(game.start % MIDNIGHT).toBeGreaterThanOrEqual(Math.max(start, 480));
          if (game.stage === 'preliminary' && !day) continue;
          expect(dayIndexOf(game.start)).toBe((day ?? length) - 1);
          if (game.stage === 'preliminary') continue;
          const before = [...early, ...own.filter((one) => feedersOf(game).includes(one.id))];
          expect(Math.max(...before.map((one) => one.start + 15))).toBeLessThan(game.start);
        }
      }
    }),
    { numRuns: 40 },
  );
});
