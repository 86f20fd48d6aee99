import { expect, test } from 'vitest';
import { datesText, hoursLines, spanOf } from '../../../../src/shared/wording/dates';
import { glanceDays, roundStartsText } from '../../../../src/shared/wording/glance';
import { slidesOn } from '../../../../src/shared/wording/own-pages';
import { plannedProgress } from '../../../../src/shared/wording/progress';
import { pausesAround, scheduleParts } from '../../../../src/shared/wording/schedule';
import { sheetName } from '../../../../src/tournament/format';
import { roundsOf, timetable } from '../../../../src/tournament/timetable';
import { tournaments } from '../../../support/tournaments';
import { factsOf } from './support';

const DAY = 24 * 60;
const weekend = factsOf(tournaments.threeCups);
const gameAt = (start, stage = 'preliminary', sheet = 1) => ({ start, stage, sheet, minutes: 30 });
const slotsOf = (games) => timetable(games, { format: weekend.content.schedule, resurfacings: [] });
const idsOf = (rounds) => rounds.flatMap(({ games }) => games.map(({ id }) => id)).sort();

test.each([
  ['2027-02-13', [0], 'Saturday, February 13, 2027'],
  ['2027-01-16', [0, 1], 'Saturday and Sunday, January 16–17, 2027'],
  ['2027-01-30', [0, 1, 2], 'Saturday to Monday, January 30 – February 1, 2027'],
  ['2027-12-31', [0, 1], 'Friday and Saturday, December 31, 2027 – January 1, 2028'],
  ['2027-01-29', [1, 2], 'Saturday and Sunday, January 30–31, 2027'],
  ['2027-02-13', [], 'Saturday, February 13, 2027'],
])('from %s with games on days %j: %s', (date, days, text) => {
  const games = days.map((day) => gameAt(day * DAY + 600));
  expect(datesText(date, slotsOf(games))).toBe(text);
});

test('play that runs past midnight is still one day', () => {
  const slots = slotsOf([gameAt(DAY - 20), gameAt(DAY + 20)]);
  expect(hoursLines('2027-02-13', slots)).toEqual(['11:40 PM to 12:50 AM']);
});

test('with the desk off, a weekend is over only after its last game', () => {
  const { slots, date } = weekend;
  const { start, end } = spanOf(slots);
  for (let time = start; time < end; time += 7) {
    const { headline, isOver } = plannedProgress(slots, time, date);
    expect([headline, isOver]).toEqual([expect.stringMatching(/^(Game on|Play resumes)/), false]);
  }
  expect(
    [start - 1, 21 * 60, DAY + 60, DAY + 21 * 60, end].map(
      (time) => plannedProgress(slots, time, date).headline,
    ),
  ).toEqual([
    null,
    'Play resumes Saturday at 9:00 AM',
    'Play resumes Saturday at 9:00 AM',
    'Play resumes Sunday at 8:00 AM',
    'That’s a wrap. Thanks for playing!',
  ]);
});

test('a slide for the day shows on every day of a weekend', () => {
  const content = { ...weekend.content, slides: [{ show: 'on the day' }] };
  const days = ['01-28', '01-29', '01-31', '02-01'];
  expect(days.map((day) => slidesOn(content, `2027-${day}`, weekend.date).length)).toEqual([
    0, 1, 1, 0,
  ]);
});

test('the headers name the days, and a night is not a pause', () => {
  const parts = scheduleParts(weekend.slots, weekend.date);
  expect(parts.map(({ header }) => header)).toEqual([
    'Friday - Preliminary Games',
    'Saturday - Preliminary Games',
    'Sunday - Playoff Rounds',
  ]);
  expect(pausesAround(weekend.slots, parts[0].rounds[0]).after).toMatchObject([{ kind: 'break' }]);
  expect(pausesAround(weekend.slots, parts[0].rounds.at(-1)).after).toEqual([]);
});

test('in a round of both stages, each game is under its own header', () => {
  const games = [gameAt(600), gameAt(600, 'quarterfinal', 2)];
  expect(scheduleParts(slotsOf(games), '2027-02-13')).toMatchObject([
    { stage: 'preliminary', rounds: [{ games: [games[0]] }] },
    { stage: 'playoff', rounds: [{ games: [games[1]] }] },
  ]);
});

test.each([
  [11 * 60 + 10, 'Playoff Rounds'],
  [12 * 60, 'Afternoon - Playoff Rounds'],
  [19 * 60, 'Playoff Rounds'],
])('playoffs from minute %i are headed "%s"', (start, header) => {
  expect(scheduleParts(slotsOf([gameAt(start, 'final')]), '2027-02-13')).toMatchObject([
    { header },
  ]);
});

test.each(Object.keys(tournaments))('the parts and the glance of %s leave no game out', (name) => {
  const facts = factsOf(tournaments[name]);
  const rounds = roundsOf(facts.slots);
  const parts = scheduleParts(facts.slots, facts.date);
  expect(idsOf(parts.flatMap((part) => part.rounds))).toEqual(idsOf(rounds));

  const played = rounds.flatMap(({ games }) =>
    games.map(({ division, start }) => `${division} ${start}`),
  );
  const shown = glanceDays(facts)
    .flatMap(({ rows }) => rows)
    .flatMap(({ division, entries }) =>
      entries.flatMap(({ spans }) => spans.map(({ start }) => `${division} ${start}`)),
    );
  expect(new Set(shown)).toEqual(new Set(played));
});

test('a day at a glance has a row for each division that plays, or for each stage of the only one', () => {
  const titlesOf = (facts) =>
    glanceDays(facts).map(({ heading, rows }) => [heading, ...rows.map(({ title }) => title)]);
  expect(titlesOf(factsOf(tournaments.youthBlocks))).toEqual([
    ['Saturday at a glance', 'Under 8', 'Under 10'],
    ['Sunday at a glance', 'Under 12', 'Under 14'],
  ]);
  expect(titlesOf(weekend).at(-1)).toEqual([
    'Sunday at a glance',
    'Quarterfinals',
    'Semifinals',
    'Finals',
  ]);
  expect(glanceDays(weekend).at(-1).rows.at(-1).entries).toMatchObject([
    { name: 'Gold Cup, Silver Cup, Tin Cup' },
  ]);
  expect(roundStartsText({ spans: [540, 585, 630].map((start) => ({ start })) })).toBe(
    'Games start at 9:00, 9:45 and 10:30.',
  );
});

test('a sheet without a name of its own has its number', () => {
  const content = { schedule: { sheetNames: ['Bakery Rink', ''] } };
  expect([1, 2, 3].map((sheet) => sheetName(content, sheet))).toEqual([
    'Bakery Rink',
    'Sheet 2',
    'Sheet 3',
  ]);
});
