import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { LOCK_NAME } from '../../../../src/main/settings/write-lock';
import { editorOf } from './editing';
import { contentOf } from './support';

// So that an edit can be made at an exact step of a save.
vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync) };
});

const onWindows = process.platform === 'win32';
const withSlide = 'title: Cup\nslides:\n  - title: Words\n    text: first\n';
const wordsIn = (text) => contentOf(text).slides[0].text.split(' ');
const outDir = fs.mkdtempSync(join(tmpdir(), 'kiosk-saver-'));
const saver = join(outDir, 'saver.cjs');

beforeAll(async () => {
  const rollupOptions = { output: { format: 'cjs', entryFileNames: 'saver.cjs' } };
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: { ssr: join(import.meta.dirname, 'saver.ts'), outDir, rollupOptions },
  });
}, 60_000);
afterAll(() => fs.rmSync(outDir, { recursive: true, force: true }));

test('when three processes save at once, every confirmed save is in the file', async () => {
  const { dataDir, text } = editorOf(withSlide);
  const runs = ['a', 'b', 'c'].map((name) =>
    promisify(execFile)(process.execPath, [saver, dataDir, name, '12']),
  );
  const confirmed = (await Promise.all(runs)).flatMap(({ stdout }) => stdout.trim().split('\n'));
  expect(confirmed).toHaveLength(36);
  expect(wordsIn(text()).sort()).toEqual(['first', ...confirmed].sort());
  expect(fs.readdirSync(dataDir).sort()).toEqual([
    'tournament.last-good.yaml',
    'tournament.yaml',
    'undo',
  ]);
}, 60_000);

test('an edit by hand after the last check is kept and named', async () => {
  const { save, path, text } = editorOf('title: Cup');
  const { renameSync } = await vi.importActual('node:fs');
  fs.renameSync.mockImplementationOnce((from, to) => {
    fs.writeFileSync(path, 'title: By hand');
    renameSync(from, to);
  });
  const { value } = await save({ title: 'Mug' });
  expect([text(), fs.readFileSync(value.replacedEditPath, 'utf8')]).toEqual([
    'title: Mug',
    'title: By hand',
  ]);
});

test('a save that an edit by hand replaces at once is not confirmed', async () => {
  const { save, path, text } = editorOf('title: Cup');
  const { renameSync } = await vi.importActual('node:fs');
  fs.renameSync.mockImplementationOnce((from, to) => {
    renameSync(from, to);
    fs.writeFileSync(path, 'title: By hand');
  });
  expect(await save({ title: 'Mug' })).toMatchObject({
    message: expect.stringContaining('changed elsewhere'),
  });
  expect(text()).toBe('title: By hand');
});

test.each([-60, 3600])(
  'a lock that was left %i s from now does not hold up a save',
  async (seconds) => {
    const { save, dataDir } = editorOf('title: Cup');
    const leftAt = new Date(Date.now() + seconds * 1000);
    fs.mkdirSync(join(dataDir, LOCK_NAME));
    fs.utimesSync(join(dataDir, LOCK_NAME), leftAt, leftAt);
    expect(await save({ title: 'Mug' })).toMatchObject({ ok: true });
  },
);

test.skipIf(onWindows)(
  'a full disk or a kill mid-save leaves a whole file',
  async () => {
    // The copy for Undo just fits under the limit, and the longer new file does not.
    const before = `${withSlide}#`.padEnd(4096, '.');
    const { dataDir, text } = editorOf(before);
    const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, saver, dataDir, 'a'];
    expect(spawnSync('sh', limited, { encoding: 'utf8', timeout: 30_000 }).stderr).toContain(
      'EFBIG',
    );
    expect(text()).toBe(before);

    for (const ms of [0, 2, 5, 11]) {
      const child = spawn(process.execPath, [saver, dataDir, `k${ms}-`]);
      child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), ms));
      await once(child, 'close');
      expect(wordsIn(text())).toContain(`k${ms}-1`);
      expect(text()).toContain(before.slice(withSlide.length));
      // Instead of waiting for it to grow stale.
      fs.rmSync(join(dataDir, LOCK_NAME), { recursive: true, force: true });
    }
  },
  60_000,
);
