import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CodeCache } from '../../../../src/main/files/code-cache';
import { tempDir } from '../temp-dir';

function bundles(files: Record<string, string>, cacheFolder = join(tempDir(), 'code')) {
  const folder = tempDir();
  const write = (name, source) => writeFileSync(join(folder, name), source);
  for (const [name, source] of Object.entries(files)) write(name, source);
  function start() {
    const cache = new CodeCache(folder, cacheFolder);
    const exported = cache.require('./main.cjs');
    cache.save();
    return exported;
  }
  return { folder, write, start, kept: join(cacheFolder, 'main.cjs') };
}

test('bundles load each other once, also in a circle, and load Node’s modules', () => {
  const { folder, start } = bundles({
    'main.cjs': `exports.loads = 0; require('./part.cjs'); exports.at = require('./part.cjs');`,
    'part.cjs': `require('./main.cjs').loads += 1;
      module.exports = require('node:path').join(__dirname, 'page'); // A last comment`,
  });
  for (const _ of ['cold', 'warm']) expect(start()).toEqual({ loads: 1, at: join(folder, 'page') });
});

test('a good cache is used, and not written again', () => {
  const { start, kept } = bundles({ 'main.cjs': 'module.exports = 1;' });
  start();
  const written = statSync(kept, { bigint: true }).mtimeNs;
  expect(start()).toBe(1);
  expect(statSync(kept, { bigint: true }).mtimeNs).toBe(written);
});

test('an upgrade to a bundle of the same length runs the new code', () => {
  const { start, write } = bundles({ 'main.cjs': 'module.exports = 1;' });
  start();
  write('main.cjs', 'module.exports = 2;');
  expect(start()).toBe(2);
});

test.each([
  ['emptied', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, -20)],
  ['changed', (bytes) => Buffer.from(bytes.toString('latin1').replace('puck', 'duck'), 'latin1')],
])('a cache that was %s is passed over, and replaced', (_how, damage) => {
  const { start, kept } = bundles({ 'main.cjs': `module.exports = 'puck';` });
  start();
  const damaged = Buffer.from(damage(readFileSync(kept)));
  writeFileSync(kept, damaged);
  expect(start()).toBe('puck');
  expect(readFileSync(kept)).not.toEqual(damaged);
});

test('it starts where no cache can be written', () => {
  const file = join(tempDir(), 'file');
  writeFileSync(file, '');
  expect(bundles({ 'main.cjs': 'module.exports = 1;' }, join(file, 'code')).start()).toBe(1);
});
