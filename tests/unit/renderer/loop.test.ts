import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageOffsets } from '../../../src/renderer/lobby/loop/paging';
import { restSeconds } from '../../../src/renderer/lobby/loop/rest-time';
import { chunk } from '../../../src/renderer/ui/chunk';

test('paging shows every line whole, and only ever moves down', () => {
  const view = { top: 60, bottom: 964 };
  const line = fc
    .tuple(fc.integer({ min: view.top, max: 5000 }), fc.integer({ min: 28, max: 400 }))
    .map(([top, height]) => ({ top, bottom: top + height }));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 60 }), (lines) => {
      const furthest = Math.max(view.bottom, ...lines.map(({ bottom }) => bottom)) - view.bottom;
      const offsets = pageOffsets(lines, view, furthest);
      expect(offsets).toEqual([...new Set(offsets)].toSorted((a, b) => a - b));
      expect(offsets.filter((at) => at >= furthest).length).toBeLessThanOrEqual(1);
      for (const { top, bottom } of lines) {
        expect(offsets.some((at) => top >= at + view.top && bottom <= at + view.bottom)).toBe(true);
      }
    }),
  );
});

test('the last page starts at the top of a row', () => {
  const rows = [0, 1, 2, 3, 4].map((row) => ({ top: row * 100, bottom: row * 100 + 90 }));
  expect(pageOffsets(rows, { top: 0, bottom: 350 }, 140)).toEqual([0, 200]);
});

test.each([
  ['towns', 50, 15],
  ['towns', 1, 6],
  ['towns', 900, 25],
  ['hero', 10, 8],
  ['hero', 50, 15],
])('%s with %i words rests for %i s', (section, words, seconds) => {
  const timing = { wordsPerMinute: 200, minSeconds: 6, maxSeconds: 25, heroSeconds: 8 };
  expect(restSeconds({ section, words }, timing)).toBe(seconds);
});

test('a list is shared evenly between the fewest screenfuls', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(), { minLength: 1 }),
      fc.integer({ min: 1, max: 6 }),
      (items, most) => {
        const sizes = chunk(items, most).map(({ length }) => length);
        expect(chunk(items, most).flat()).toEqual(items);
        expect(sizes).toHaveLength(Math.ceil(items.length / most));
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      },
    ),
  );
});
