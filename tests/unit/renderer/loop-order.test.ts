import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  boardWaitSeconds,
  RESTS,
  TEAMS_PER_BOARD,
} from '../../../src/renderer/lobby/game-day/pacing';
import { nextStop, LAP_START } from '../../../src/renderer/lobby/loop/next-stop';
import { restSeconds } from '../../../src/renderer/lobby/loop/rest-time';

const timing = {
  wordsPerMinute: 200,
  minSeconds: 6,
  maxSeconds: 40,
  heroSeconds: 8,
  glideSeconds: 0.9,
};

const stop = (section: string, words: number, more = {}) => ({
  section,
  words,
  hasQrCode: false,
  isOnRequest: false,
  ...more,
});

/** Each arrival of an unattended loop. */
function play(stops, visits: number, index = 0, position = LAP_START) {
  let time = 0;
  return Array.from({ length: visits }, () => {
    const arrival = { index, time, ...stops[index] };
    time += restSeconds(stops[index], timing) + timing.glideSeconds;
    ({ index, position } = nextStop(stops, index, position, timing));
    return arrival;
  });
}

const sectionsOf = (arrivals) => arrivals.map(({ section }) => section).join(' ');

test('a recurring section comes back within a minute, and the rest keep their order', () => {
  const others = fc.array(
    fc.record({ words: fc.nat(85), hasQrCode: fc.boolean(), isOnRequest: fc.boolean() }),
    { minLength: 1, maxLength: 30 },
  );
  fc.assert(
    fc.property(others, fc.nat(85), fc.nat(1), (rest, words, place) => {
      const stops = [...rest.map((each) => stop('other', 0, each)), stop('footer', 20)].toSpliced(
        place,
        0,
        stop('now', words, { recursWithin: 60 }),
      );
      const arrivals = play(stops, 150, place);

      const returns = arrivals.filter(({ recursWithin }) => recursWithin).map(({ time }) => time);
      const gaps = [...returns.slice(1), arrivals.at(-1).time].map((at, n) => at - returns[n]);
      expect(Math.max(...gaps)).toBeLessThanOrEqual(60.001);

      const lap = stops.flatMap((each, at) => (each.recursWithin || each.isOnRequest ? [] : at));
      const shown = arrivals.filter(({ recursWithin }) => !recursWithin).map(({ index }) => index);
      expect(shown).toEqual(shown.map((_, at) => lap[at % lap.length]));
    }),
  );
});

test('every screenful of the recurring section is shown each time', () => {
  const now = { recursWithin: 60 };
  const stops = [stop('now1', 50, now), stop('now2', 50, now), stop('a', 80), stop('b', 80)];
  expect(sectionsOf(play(stops, 7))).toBe('now1 now2 a now1 now2 b now1');
});

test.each([
  [48, 90],
  [96, 150],
])('each of %i teams has its row back within %i s, among any other screenfuls', (teams, limit) => {
  const rows = Array.from({ length: teams });
  const recursWithin = boardWaitSeconds({ day: { divisions: [{ pools: [{ rows }] }] } });
  const pages = Array.from({ length: teams / TEAMS_PER_BOARD }, () =>
    stop('board', 0, { seconds: RESTS.board, recursWithin }),
  );
  const now = stop('now', 0, { seconds: RESTS.onTheIce, recursWithin });
  fc.assert(
    fc.property(fc.array(fc.nat(400), { minLength: 1, maxLength: 30 }), (words) => {
      const arrivals = play([now, ...pages, ...words.map((count) => stop('slide', count))], 200);
      for (const index of pages.keys()) {
        const times = arrivals.filter((each) => each.index === index + 1).map(({ time }) => time);
        const waits = times.map((time, at) => time - (times[at - 1] ?? 0));
        expect(waits.length).toBeGreaterThan(5);
        expect(Math.max(...waits)).toBeLessThanOrEqual(limit + 0.001);
      }
    }),
  );
});

test('a first screenful that waits to be asked for is passed by too', () => {
  const stops = [stop('hero', 9, { isOnRequest: true }), stop('a', 9), stop('b', 9)];
  expect(sectionsOf(play(stops, 5))).toBe('hero a b a b');
});

test('a QR code stays for 15 s, or longer if its words need it', () => {
  const rests = [10, 80].map((words) => restSeconds(stop('a', words, { hasQrCode: true }), timing));
  expect(rests).toEqual([15, 24]);
});
