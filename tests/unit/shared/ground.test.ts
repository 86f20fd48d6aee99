import { expect, test } from 'vitest';
import { groundOf } from '../../../src/shared/art/ground';

const SIDE = 40;
const colors = {
  clear: [0, 0, 0, 0],
  white: [255, 255, 255, 255],
  navy: [0, 16, 64, 255],
  orange: [230, 120, 40, 255],
};

/** Nested squares, from the outermost in. */
function squares(...names: string[]) {
  const data = Array.from({ length: SIDE * SIDE }, (_, at) => {
    const [x, y] = [at % SIDE, Math.floor(at / SIDE)];
    const depth = Math.floor(Math.min(x, y, SIDE - 1 - x, SIDE - 1 - y) / 4);
    return colors[names[depth] ?? names.at(-1)];
  });
  return { data: new Uint8ClampedArray(data.flat()), width: SIDE, height: SIDE };
}

test.each([
  [['clear', 'white'], { ink: 'light' }],
  [['clear', 'navy'], { ink: 'dark' }],
  [['clear', 'navy', 'white'], { ink: 'dark' }],
  [['clear', 'orange'], {}],
  [['navy', 'white'], { color: 'rgb(0 16 64)' }],
  [['clear'], {}],
])('a logo of %j needs %j behind it', (names, ground) => {
  expect(groundOf(squares(...names))).toEqual(ground);
});
