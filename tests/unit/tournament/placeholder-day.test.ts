import { expect, test } from 'vitest';
import { placeholderDay } from '../../../src/tournament/planning/placeholder-day';
import { roundsOf } from '../../../src/tournament/timetable';
import { format, sizes } from './support';

const clock = (time) => `${Math.floor(time / 60)}:${String(time % 60).padStart(2, '0')}`;
const fullDay = placeholderDay(format, sizes);

test('full divisions play 34 games in 12 rounds, from 8:00 AM to 4:20 PM', () => {
  const rounds = roundsOf(fullDay);
  expect(rounds.map(({ start }) => clock(start)).join(' ')).toBe(
    '8:00 8:40 9:20 10:00 10:50 11:30 12:10 12:50 13:40 14:20 15:00 15:50',
  );
  expect(clock(fullDay.at(-1).end)).toBe('16:20');
  expect(rounds.flatMap(({ games }) => games)).toHaveLength(34);
  expect(rounds.filter(({ stage }) => stage === 'preliminary')).toHaveLength(8);
});

test('the ice is resurfaced after rounds 4, 8 and 11, in place of a break', () => {
  const after = fullDay.flatMap((slot, i) => (slot.kind === 'resurfacing' ? [fullDay[i - 1]] : []));
  expect(after.map(({ number }) => number)).toEqual([4, 8, 11]);
  expect(fullDay.filter(({ kind }) => kind === 'break')).toHaveLength(8);
});

test('sides are placeholders, and seeds 1 and 2 can meet only in the final', () => {
  const lines = roundsOf(fullDay).map(({ games }) =>
    games.map(({ home, away }) => `${home.name} v ${away.name}`).join(', '),
  );
  expect(lines[0]).toBe('Tomcat 1 v Tomcat 2, Tomcat 5 v Tomcat 6, Tomcat 7 v Tomcat 8');
  expect(lines.slice(8)).toEqual([
    'Seed 1 v Seed 8, Seed 4 v Seed 5, Seed 2 v Seed 7',
    'Seed 3 v Seed 6, Seed 1 v Seed 4, Seed 2 v Seed 3',
    'Winner QF1 v Winner QF2, Winner QF3 v Winner QF4',
    'Winner SF1 v Winner SF2, Winner SF1 v Winner SF2',
  ]);
});

test.each([
  [4, 12, 6, 4],
  [5, 14, 7, 4],
  [6, 15, 6, 6],
  [7, 17, 7, 6],
  [8, 18, 7, 8],
  [9, 20, 7, 8],
  [10, 21, 7, 8],
  [11, 23, 8, 8],
  [12, 24, 8, 8],
])('%i Tomcat teams: %i preliminary games in %i rounds, %i in the playoffs', (tomcat, ...want) => {
  const games = roundsOf(
    placeholderDay(format, [{ ...sizes[0], maxTeams: tomcat }, sizes[1]]),
  ).flatMap((r) => r.games);
  const early = games.filter(({ stage }) => stage === 'preliminary');
  const late = games.filter((game) => game.division === 'tomcat' && !early.includes(game));
  expect([early.length, early.at(-1).round, late.length + 1]).toEqual(want);
});
