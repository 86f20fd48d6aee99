import { expect, test } from 'vitest';
import { isTurnedWebp, uprightWebp } from '../../../src/formats/webp-orientation';
import { imageFixture, webpWithOrientation } from '../../support/images';

// Exif defines each by the sides on which the stored first row and first column belong.
test.each([
  [2, 'top', 'right'],
  [3, 'bottom', 'right'],
  [4, 'bottom', 'left'],
  [5, 'left', 'top'],
  [6, 'right', 'top'],
  [7, 'right', 'bottom'],
  [8, 'left', 'bottom'],
])(
  'orientation %i puts the first row at the %s and the first column at the %s',
  (orientation, row, column) => {
    const svg = uprightWebp(webpWithOrientation(orientation));
    const numbers = (pattern) => pattern.exec(svg)[1].split(' ').map(Number);
    const [[width, height], [a, b, c, d, e, f]] = [/viewBox="0 0 (.*?)"/, /matrix\((.*?)\)/].map(
      numbers,
    );
    const middles = {
      top: [width / 2, 0],
      bottom: [width / 2, height],
      left: [0, height / 2],
      right: [width, height / 2],
    };
    const moved = (x, y) => [a * x + c * y + e, b * x + d * y + f];
    expect([moved(12, 0), moved(0, 8)]).toEqual([middles[row], middles[column]]);
  },
);

test('an upright WebP, one with damaged Exif data and other formats are left as they are', () => {
  const files = [
    ...[0, 1, 9].map(webpWithOrientation),
    webpWithOrientation(6).subarray(0, -16),
    ...['pond.webp', 'pond-clear.webp', 'pond.jpg'].map(imageFixture),
  ];
  expect(files.filter(isTurnedWebp)).toEqual([]);
  expect(isTurnedWebp(webpWithOrientation(6))).toBe(true);
});
