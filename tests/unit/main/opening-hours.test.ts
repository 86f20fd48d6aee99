import { expect, onTestFinished, test, vi } from 'vitest';
import { isOpen, keepOpeningHours } from '../../../src/main/opening-hours';
import { Store } from '../../../src/main/store';
import { folderWith } from './settings/support';

const MINUTE = 60_000;

test.each([
  [6, 23, '2027-01-10T05:59-07:00', false],
  [6, 23, '2027-01-10T06:00-07:00', true],
  [6, 23, '2027-01-10T22:59-07:00', true],
  [6, 23, '2027-01-10T23:00-07:00', false],
  [6, 0, '2027-01-10T23:59-07:00', true],
  [6, 0, '2027-01-11T00:00-07:00', false],
  [6, 1, '2027-01-11T00:59-07:00', true],
  [6, 1, '2027-01-11T01:00-07:00', false],
  // The mornings on which daylight saving starts and ends.
  [6, 23, '2027-03-14T06:00-06:00', true],
  [2, 23, '2027-03-14T03:00-06:00', true],
  [6, 23, '2027-11-07T05:30-07:00', false],
  // A clock that has lost the date has lost the time of day too.
  [6, 23, '1970-01-01T03:00-07:00', true],
])('from %i to %i o’clock, at %s, open is %s', (open, close, time, expected) => {
  const openingHours = { open: open * 60, close: close * 60 };
  expect(isOpen({ openingHours, timeZone: 'America/Denver' }, Date.parse(time))).toBe(expected);
});

/** A store that is open from 6 AM to 11 PM, on a clock that the test moves. */
async function storeAt(time: string) {
  const yaml = 'title: Cup\ntimeZone: America/Denver\nopeningHours:\n  open: 6am\n  close: 11pm\n';
  const dataDir = folderWith({ 'tournament.yaml': yaml });
  vi.useFakeTimers({ now: Date.parse(`2027-01-10T${time}-07:00`) });
  onTestFinished(() => void vi.useRealTimers());
  const store = await Store.open({ dataDir, log: console, host: undefined });
  store.close();
  keepOpeningHours(store);
  const isAsleepAfter = (ms: number) => {
    vi.advanceTimersByTime(ms);
    return store.snapshot('staff', 'out').asleep;
  };
  return { store, isAsleepAfter };
}

test('sleeps on the stroke of closing time, and wakes on that of opening', async () => {
  const { isAsleepAfter } = await storeAt('22:59:30');
  expect([29_999, 1, 7 * 60 * MINUTE - 1, 1].map(isAsleepAfter)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test('a touch keeps it awake for the idle time, counted from the last touch', async () => {
  const { store, isAsleepAfter } = await storeAt('03:00');
  store.emit('activity');
  expect(isAsleepAfter(MINUTE - 1)).toBe(false);
  store.emit('activity');
  expect([MINUTE - 1, 1].map(isAsleepAfter)).toEqual([false, true]);
});

test('follows a clock that is set, within a minute', async () => {
  const { isAsleepAfter } = await storeAt('03:00');
  expect(isAsleepAfter(0)).toBe(true);
  vi.setSystemTime(Date.parse('2027-01-09T12:00-07:00'));
  expect(isAsleepAfter(MINUTE)).toBe(false);
});
