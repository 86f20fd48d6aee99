import { expect, test } from 'vitest';
import { countersWords } from '../../../../src/shared/wording/counters';
import { policyWords } from '../../../../src/shared/wording/policy';
import { scheduleParts } from '../../../../src/shared/wording/schedule';
import { sheetName } from '../../../../src/tournament/format';

test.each([
  [0, 0, 'Room for 12 more'],
  [12, 0, 'Full'],
  [12, 2, 'Full, 2 waiting'],
  [11, 9, 'Waitlist only, 9 waiting'],
  [11, 1, 'Waitlist only, 1 waiting'],
  [9, 1, 'Room for 2 more, 1 waiting'],
])('%i of 12 with %i waiting reads "%s"', (aDivisionRegistered, aDivisionWaitlist, room) => {
  const sizes = { tomcat: { maxTeams: 12 }, tugboat: { maxTeams: 4 } };
  const { counters } = countersWords(sizes, { aDivisionRegistered, aDivisionWaitlist });
  expect(counters.tomcat.room).toBe(room);
});

test.each([
  [1, 2, ['within 1 month', 'within 2 weeks']],
  [0, 2, ['within 2 weeks']],
  [1, 6, ['within 6 weeks']],
  [2, 0, ['within 2 months', 'on the day']],
  [0, 0, ['on the day']],
])('bans at %i months and %i weeks are told as %j', (months, weeks, limits) => {
  const cancellation = { oneYearWithinMonths: months, twoYearsWithinWeeks: weeks };
  const [, ...bans] = policyWords({ payment: {}, cancellation }).steps;
  expect(bans.map(({ when }) => when)).toEqual(
    limits.map((limit) => `if you cancel ${limit} of the tournament`),
  );
  expect(bans.at(-1).consequence).toBe('2-year ban');
});

test.each([
  [11 * 60 + 10, 'Playoff Rounds'],
  [12 * 60, 'Afternoon - Playoff Rounds'],
  [19 * 60, 'Playoff Rounds'],
])('playoffs from minute %i are headed "%s"', (start, header) => {
  const day = [{ kind: 'round', stage: 'playoff', start, end: start + 30, games: [] }];
  expect(scheduleParts(day).map((part) => part.header)).toEqual([header]);
});

test('a sheet without a name of its own has its number', () => {
  const content = { schedule: { sheetNames: ['Bakery Rink', ''] } };
  expect([1, 2, 3].map((sheet) => sheetName(content, sheet))).toEqual([
    'Bakery Rink',
    'Sheet 2',
    'Sheet 3',
  ]);
});
