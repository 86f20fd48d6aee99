import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeEach, expect, test, vi } from 'vitest';
import { openLog } from '../../../src/main/log';
import { folderWith } from './settings/support';

const read = (folder: string, name = 'kiosk.log') => readFileSync(join(folder, name), 'utf8');

beforeEach(() => {
  const terminal = vi.spyOn(console, 'error').mockImplementation(() => {});
  return () => terminal.mockRestore();
});

test('writes nothing until something happens, then a line with the time and the level', () => {
  const [folder, spare] = [folderWith(), folderWith()];
  const log = openLog(folder, spare);
  expect(readdirSync(folder)).toEqual([]);

  log.info('Started.');
  log.error('Error: cracked\n    at ice.js:1');
  const time = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[+-]\d\d:\d\d /gm;
  expect(read(folder).replace(time, 'TIME ')).toBe(
    'TIME INFO  Started.\nTIME ERROR Error: cracked | at ice.js:1\n',
  );
  expect(readdirSync(spare)).toEqual([]);
});

test('any text makes exactly one line, with nothing in it that a terminal obeys', () => {
  const folder = folderWith();
  const log = openLog(folder, folder);
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\n', '\r', '\u2028', '\u001b[2J', '\u202e', '\0', '\u0085'),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      rmSync(join(folder, 'kiosk.log'), { force: true });
      log.info(pieces.join(''));
      expect(read(folder)).toMatch(/^[^\p{Control}\p{Bidi_Control}\u2028\u2029]+\n$/u);
    }),
  );
});

test('a flood keeps two files of at most 1 MB, with the newest entries unbroken', () => {
  const folder = folderWith();
  const log = openLog(folder, folder);
  for (let entry = 0; entry < 500; entry += 1) log.info(`#${entry} ${'é'.repeat(20_000)}`);

  const names = readdirSync(folder);
  expect(names).toEqual(['kiosk.log', 'kiosk.old.log']);
  for (const name of names) expect(statSync(join(folder, name)).size).toBeLessThanOrEqual(1e6);
  const kept = (read(folder, 'kiosk.old.log') + read(folder)).match(/(?<=#)\d+/g).map(Number);
  expect(kept.length).toBeGreaterThan(100);
  expect(kept).toEqual(kept.map((_, index) => 500 - kept.length + index));
});

test('uses the spare folder, and says why once, until the data folder works again', () => {
  const [folder, spare] = [folderWith(), folderWith()];
  const log = openLog(folder, spare);
  rmSync(folder, { recursive: true });
  writeFileSync(folder, 'A file where the folder should be');
  log.info('One.');
  log.info('Two.');
  expect(read(spare)).toMatch(/^.*cannot be written in .*EEXIST.*\n.*One\.\n.*Two\.\n$/);

  rmSync(folder);
  log.info('Three.');
  expect(read(folder)).toMatch(/^.*Three\.\n$/);
});

test('with nowhere to write, the entry goes to the terminal', () => {
  const folder = folderWith();
  mkdirSync(join(folder, 'kiosk.log'));
  openLog(folder, folder).info('Started.');
  expect(console.error).toHaveBeenCalledWith(expect.stringMatching(/EISDIR.*\n.*Started\./));
});
