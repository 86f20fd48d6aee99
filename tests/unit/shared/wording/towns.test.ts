import { expect, test } from 'vitest';
import { townsWords } from '../../../../src/shared/wording/towns';

const place = (...distances: string[]) => townsWords(distances.map((distance) => ({ distance })));

test.each([
  [['5 miles'], 'All within 5 miles of the rink'],
  [['about 2.5 mi'], 'All within 3 miles of the rink'],
  [['30', '1 mile'], 'All within 30 miles of the rink'],
  [['3 km', '8 kilometers'], 'All within 8 km of the rink'],
  [['8 km', '6 miles'], 'All within 6 miles of the rink'],
  [['0 miles'], 'Stay close to the rink'],
  [['5 miles', '20 minutes'], 'Stay close to the rink'],
])('towns at %j are headed "%s"', (distances, heading) => {
  expect(place(...distances).heading).toBe(heading);
});

test('towns stand nearest first, to scale', () => {
  const { towns } = place('20 miles', '0 miles', '16.09 km');
  expect(towns.map(({ along }) => along)).toEqual([0, 0.5, 1]);
});

test('if one distance is not a length, the order stays', () => {
  expect(place('20 miles', 'an hour').towns).toEqual([
    { distance: '20 miles', along: 0 },
    { distance: 'an hour', along: 0.5 },
  ]);
});
