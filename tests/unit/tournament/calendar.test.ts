import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatDate,
  formatTimeRange,
  instantAt,
  tournamentDate,
  wallClock,
} from '../../../src/tournament/calendar';

const DAY = 86_400_000;
const DENVER = 'America/Denver';

test('with no date, it is always a Saturday from February 12 to 18, within a year from today', () => {
  const days = fc.date({ min: new Date(0), max: new Date('2100-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(days, (day) => {
      const today = day.toISOString().slice(0, 10);
      const date = tournamentDate({}, today);
      expect(formatDate(date)).toMatch(/^Saturday, February 1[2-8], /);
      const daysAhead = (Date.parse(date) - Date.parse(today)) / DAY;
      expect(daysAhead).toBeGreaterThanOrEqual(0);
      expect(daysAhead).toBeLessThan(371);
    }),
  );
});

test('the day itself still counts, and a date that is set stays', () => {
  expect(tournamentDate({}, '2027-02-13')).toBe('2027-02-13');
  expect(tournamentDate({}, '2027-02-14')).toBe('2028-02-12');
  expect(tournamentDate({ date: '2020-01-01' }, '2027-02-14')).toBe('2020-01-01');
});

test('the rink’s clock follows daylight saving', () => {
  expect(wallClock(Date.parse('2027-03-14T08:59Z'), DENVER)).toEqual({
    date: '2027-03-14',
    time: 119,
  });
  expect(wallClock(Date.parse('2027-03-14T09:00Z'), DENVER)).toEqual({
    date: '2027-03-14',
    time: 180,
  });
  expect(instantAt({ date: '2027-02-13', time: 480 }, DENVER)).toBe(
    Date.parse('2027-02-13T15:00Z'),
  );
  expect(wallClock(0, DENVER)).toEqual({ date: '1969-12-31', time: 17 * 60 });
});

test.each([
  [480, 510, '8:00 – 8:30 AM'],
  [690, 720, '11:30 AM – 12:00 PM'],
  [1430, 1460, '11:50 PM – 12:20 AM'],
])('writes minutes %i to %i as %s', (start, end, text) => {
  expect(formatTimeRange(start, end)).toBe(text);
});

test.each(['full', 'long', 'medium'] as const)('words a %s date as Intl does', (dateStyle) => {
  const intl = new Intl.DateTimeFormat('en-US', { dateStyle, timeZone: 'UTC' });
  for (let day = Date.UTC(2028, 0); day < Date.UTC(2029, 0); day += DAY) {
    expect(formatDate(new Date(day).toISOString().slice(0, 10), { dateStyle })).toBe(
      intl.format(day),
    );
  }
});
