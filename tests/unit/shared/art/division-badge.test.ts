import { expect, test } from 'vitest';
import { luminance } from '../../../../src/shared/art/accent';
import { badgeOf } from '../../../../src/shared/art/division-badge';
import { cat, tug } from '../../../../src/shared/art/emblems';

function badgesOf(names: string[]) {
  const divisions = names.map((name, at) => ({ id: `id ${at}`, name }));
  return divisions.map(({ id }) => badgeOf(divisions, id));
}

const others = ['Elk', 'Moose', 'Marten', 'Sled', 'Over 40', 'Women', 'U12', 'constructor'];
const lists = [others, ['Elk', 'TUGBOAT', ...others.slice(3), 'Tomcat']];

const lightOf = (hex: string) =>
  luminance([1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16))) + 0.05;

test.each(lists.map((names) => [names]))('%j differ in emblem and in color', (names) => {
  for (const part of ['emblem', 'color', 'ink']) {
    expect(new Set(badgesOf(names).map((badge) => badge[part])).size).toBe(8);
  }
});

test('every color can be read on a panel, and every ink on paper', () => {
  for (const { color, ink } of lists.flatMap(badgesOf)) {
    expect(lightOf(color) / lightOf('#0e2548')).toBeGreaterThan(4.5);
    expect(lightOf('#ffffff') / lightOf(ink)).toBeGreaterThan(4.5);
  }
});

test('the cat and the tug go by name, and the only division has no badge', () => {
  expect(badgesOf(['Tugboat', 'Elk', 'tomcat'])).toMatchObject([
    { emblem: tug },
    {},
    { emblem: cat },
  ]);
  expect(badgesOf(['Tomcat'])).toEqual([undefined]);
});
