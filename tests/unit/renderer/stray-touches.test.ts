import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StrayInputFilter } from '../../../src/renderer/input/stray-touches';

const IDLE = 60;
const drip = { x: 900, y: 500 };
const elsewhere = { x: 300, y: 300 };

/** With time in seconds. */
function glass() {
  const strays = new StrayInputFilter(() => IDLE * 1000);
  const add = (source, at: number) => strays.add(source, at * 1000);
  /** One input every 20 s. Returns the times of those that counted. */
  function every20(sourceAt, from: number, to: number) {
    const times = Array.from({ length: (to - from) / 20 + 1 }, (_, step) => from + step * 20);
    return times.filter((at) => add(sourceAt(at), at));
  }
  return { strays, add, every20 };
}

const snow = (at: number) => ({ x: at * 3, y: 100 });

test.each([
  ['a drip', () => drip],
  ['a drip that wanders a little', (at) => ({ x: 900 + (at % 3) * 9, y: 500 })],
  ['snow all over', snow],
  ['a key that chatters', () => 'KeyX'],
])('%s counts for two idle times, and then never', (_name, sourceAt) => {
  expect(glass().every20(sourceAt, 0, 3600)).toEqual([0, 20, 40, 60, 80, 100]);
});

test('stray input at any pace and place holds the loop for three idle times at most', () => {
  const spot = fc.constantFrom(drip, elsewhere, { x: 5, y: 5 }, 'KeyX');
  const gaps = fc.array(fc.integer({ min: 1, max: IDLE - 1 }), { minLength: 200, maxLength: 300 });
  fc.assert(
    fc.property(fc.option(spot), gaps, (source, pauses) => {
      const { add } = glass();
      let at = 0;
      for (const pause of pauses) {
        if (add(source ?? { x: at * 40, y: 0 }, at)) expect(at + IDLE).toBeLessThan(3 * IDLE);
        at += pause;
      }
    }),
  );
});

test('after an idle time of quiet, a touch is a first touch again', () => {
  const { add, every20 } = glass();
  every20(() => drip, 0, 600);
  expect(add(drip, 600 + IDLE)).toBe(true);
});

test("a visitor's touch beside a known drip counts, and the drip still does not", () => {
  const { add, every20, strays } = glass();
  every20(() => drip, 0, 600);
  expect(add(elsewhere, 605)).toBe(true);
  strays.personSeen();
  expect(add(drip, 620)).toBe(false);
  expect([drip, elsewhere].map((spot) => strays.isDrip(spot, 621_000))).toEqual([true, false]);
});

test('in snow, a visitor gets through by tapping again', () => {
  const { add, every20 } = glass();
  every20(snow, 0, 600);
  expect([add(elsewhere, 605), add(elsewhere, 605.6)]).toEqual([false, true]);
});

test('visitors who press something now and then are never taken for snow', () => {
  const { every20, strays } = glass();
  for (let from = 0; from < 600; from += 100) {
    expect(every20(snow, from, from + 80)).toHaveLength(5);
    strays.personSeen();
  }
});
