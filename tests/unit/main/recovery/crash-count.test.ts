import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { countCrash, waitAfterCrashes } from '../../../../src/main/recovery/crash-count';
import { folderWith } from '../settings/support';

const secondsToWait = (folder: string, uptimeSeconds: number) =>
  waitAfterCrashes(countCrash(folder, uptimeSeconds)) / 1000;

test('a crash loop waits twice as long each time, up to five minutes, until a stable run', () => {
  const folder = folderWith();
  const waits = Array.from({ length: 11 }, () => secondsToWait(folder, 3));
  expect(waits).toEqual([0, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300]);
  expect([secondsToWait(folder, 601), secondsToWait(folder, 3)]).toEqual([0, 2]);
});

test('a damaged count starts again', () => {
  const folder = folderWith();
  writeFileSync(join(folder, 'crashes'), '\0\0');
  expect(secondsToWait(folder, 3)).toBe(0);
});

test('where nothing can be counted, only an early crash is taken for a loop', () => {
  const notAFolder = join(folderWith(), 'file');
  writeFileSync(notAFolder, '');
  expect([secondsToWait(notAFolder, 3), secondsToWait(notAFolder, 601)]).toEqual([300, 0]);
});
