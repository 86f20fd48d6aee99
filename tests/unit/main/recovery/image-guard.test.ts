import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ImageGuard } from '../../../../src/main/recovery/image-guard';

function guardOver(names) {
  const images = Object.fromEntries(
    names.map((name, at) => [`slide-${at}`, { path: join('/data', name), version: '1' }]),
  );
  const guard = new ImageGuard('/data', () => structuredClone(images));
  const failAt = (minutes, role = 'lobby') =>
    minutes.map((minute) => guard.recordFailure(role, minute * 60));
  return { images, guard, failAt };
}

test('the third failure takes the images off and names them once, until one changes', () => {
  const { images, guard, failAt } = guardOver(['map.svg', 'logo.png', 'logo.png']);
  const named = { cause: expect.stringContaining('without its images: map.svg, logo.png.') };
  expect(failAt([0, 5, 10, 15])).toMatchObject([undefined, undefined, named, undefined]);
  expect(guard.problem()).toMatchObject(named);
  images['slide-0'].version = '2';
  expect([guard.problem(), ...failAt([16, 17])]).toEqual([undefined, undefined, undefined]);
});

test('failures that are far apart, shared by two windows, or with no image take nothing off', () => {
  const [rare, shared, plain] = [['logo.png'], ['logo.png'], []].map(guardOver);
  rare.failAt([0, 20, 40, 60]);
  for (const role of ['lobby', 'staff']) shared.failAt([0, 1], role);
  plain.failAt([0, 1, 2]);
  expect([rare, shared, plain].flatMap(({ guard }) => guard.problem() ?? [])).toEqual([]);
});
