import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { linesFromEnd } from '../../../../src/main/desk/storage/log-file';
import { SeasonLog } from '../../../../src/main/desk/storage/season-log';
import { seededRandom } from '../../../../src/tournament/random';
import { quietLog, tempDir } from './support';

// `npm run test:faults` asks for 200.
const KILLS = Number(process.env.KILLS ?? 10);

const open = (dataDir) => new SeasonLog(dataDir, quietLog, () => '2027-02-13T10:05');
const lastNumber = (printed) => Number(printed.trim().split('\n').at(-1));

async function buildSaver() {
  const outDir = tempDir();
  await build({
    configFile: false,
    logLevel: 'silent',
    ssr: { noExternal: true },
    build: {
      ssr: join(import.meta.dirname, 'saver.ts'),
      outDir,
      rollupOptions: { output: { format: 'cjs', entryFileNames: 'saver.cjs' } },
    },
  });
  return join(outDir, 'saver.cjs');
}

test(`killed at ${KILLS} random moments, it keeps every acknowledged save and saves again`, async () => {
  const [saver, dataDir] = [await buildSaver(), tempDir()];
  const random = seededRandom(Number(process.env.SEED ?? 20270213));
  let saved = 0;
  for (let kill = 0; kill < KILLS; kill += 1) {
    const child = spawn(process.execPath, [saver, dataDir], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    let printed = '';
    child.stdout.on('data', (data) => (printed += data));
    child.stdout.once('data', () => {
      // Timers count whole milliseconds, and a save takes only a few.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, random() * 8);
      child.kill('SIGKILL');
    });
    const [, signal] = await once(child, 'close');
    expect(signal).toBe('SIGKILL');
    expect(Number.parseInt(printed)).toBe(saved + 1);

    const log = open(dataDir);
    saved = log.season.teamsEntered;
    expect([0, 1]).toContain(saved - lastNumber(printed));
    expect(log.problem).toBeNull();
  }
  const saves = [...linesFromEnd(join(dataDir, 'season.log'))].filter(({ save }) => save);
  expect(saves.map(({ save }) => save.season.teamsEntered)).toEqual(
    Array.from({ length: saved }, (_, index) => saved - index),
  );
}, 300_000);

test.skipIf(process.platform === 'win32')(
  'a write that the system cuts short is refused, and leaves nothing behind',
  async () => {
    const [saver, dataDir] = [await buildSaver(), tempDir()];
    const limited = ['-c', 'ulimit -f 100 && exec "$@"', 'sh', process.execPath, saver, dataDir];
    const { stdout, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
    expect(stderr).toMatch(/could not be written: the disk has no room/);
    const lines = [...linesFromEnd(join(dataDir, 'season.log'))];
    expect(lines).toHaveLength(lastNumber(stdout));
    expect(open(dataDir).season.teamsEntered).toBe(lastNumber(stdout));
  },
);
