import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stopGpu, stopLoop } from './support/faults';
import { expect, test } from './support/kiosk';
import { briskLoop, untilLoopMoves } from './support/looping';
import { isAlive } from './support/processes';
import { FULL_HD, shownWindows, untilFilled } from './support/windows';

// These wait patiently. How long each recovery takes is judged by tests/bench/recovery.bench.ts.

const troubleIn = (log: string) => log.match(/(?<=(WARN |ERROR) ).*/g) ?? [];

test('a loop whose timer is lost moves again @faults', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({ yaml: { loop: briskLoop } });
  await untilLoopMoves(kiosk);
  await stopLoop(kiosk);
  await untilLoopMoves(kiosk);
  expect(troubleIn(kiosk.log())).toEqual([
    'The staff screen stopped looping, and is being reloaded.',
  ]);
});

test('a hung graphics process is replaced, and the page lives on @faults', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched({ args: ['--route', '/admin'] });
  await kiosk.untilContent();
  const [hung] = await kiosk.pidsOf('GPU');
  await stopGpu(kiosk);
  expect(isAlive(hung)).toBe(false);
  expect(await kiosk.inPage('document.forms.length')).toBe(1);
  expect(troubleIn(kiosk.log())).toEqual([
    'The staff screen stopped drawing.',
    'The graphics process stopped (killed), and is being restarted.',
  ]);
});

test('the window comes back from another workspace, and when it is unmapped @faults', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched({ yaml: { loop: { idleSeconds: 1 } } });
  const { display } = kiosk;
  await untilFilled(display, FULL_HD);
  const [{ id }] = await shownWindows(display);
  for (const command of [
    ['key', 'ctrl+alt+Right'],
    ['windowunmap', id],
  ]) {
    await kiosk.inMain(({ BrowserWindow }) => {
      globalThis.blurred = new Promise((done) =>
        BrowserWindow.getAllWindows()[0].once('blur', () => done(true)),
      );
    });
    await display.run('xdotool', ...command);
    await kiosk.inMain(() => globalThis.blurred);
    await expect.poll(() => display.run('xdotool', 'getactivewindow').catch(String)).toBe(`${+id}`);
    await untilFilled(display, FULL_HD);
  }
  expect(troubleIn(kiosk.log())).toEqual([]);
});

test("systemd's watchdog gets signs of life, from a relay that ends with main", async ({
  launchUnwatched,
  tempDir,
}) => {
  const folder = tempDir();
  const heard = join(folder, 'heard');
  writeFileSync(heard, '');
  const standIn = `#!/bin/sh\necho "$PPID $*" >> '${heard}'\n`;
  writeFileSync(join(folder, 'systemd-notify'), standIn, { mode: 0o755 });
  const signs = () => readFileSync(heard, 'utf8').split('\n').slice(0, -1);
  const env = { PATH: `${folder}:${process.env.PATH}`, WATCHDOG_USEC: '400000' };
  const kiosk = await launchUnwatched({ env });
  await kiosk.untilContent();
  await expect.poll(() => signs().length).toBeGreaterThan(3);
  const [relay, message] = signs()[0].split(' ');
  expect(message).toBe('WATCHDOG=1');

  kiosk.signal(kiosk.mainPid(), 'SIGKILL');
  await expect.poll(() => isAlive(Number(relay))).toBe(false);
});

test.describe('again and again', { tag: '@faults' }, () => {
  test.slow();

  test('a stopped loop and a hung graphics process, in turns', async ({ launchUnwatched }) => {
    const kiosk = await launchUnwatched({ yaml: { loop: briskLoop } });
    for (let round = 0; round < 5; round += 1) {
      for (const inject of [stopLoop, stopGpu]) {
        await untilLoopMoves(kiosk);
        await inject(kiosk);
      }
    }
    await untilLoopMoves(kiosk);
    expect(kiosk.mainPids()).toHaveLength(1);
    expect(kiosk.log().match(/stopped looping/g)).toHaveLength(5);
    expect(kiosk.log().match(/stopped drawing/g)).toHaveLength(5);
  });

  test('a PC that is suspended is no fault', async ({ launchUnwatched }) => {
    const kiosk = await launchUnwatched({ yaml: { loop: { ...briskLoop, glideSeconds: 0.3 } } });
    await untilLoopMoves(kiosk);
    const loadedAt = await kiosk.inPage('performance.timeOrigin');
    for (const seconds of [5, 12, 35]) {
      kiosk.signalAll('SIGSTOP');
      await sleep(seconds * 1000);
      kiosk.signalAll('SIGCONT');
      for (let moves = 0; moves < 10; moves += 1) await untilLoopMoves(kiosk);
    }
    expect(await kiosk.inPage('performance.timeOrigin')).toBe(loadedAt);
    expect(troubleIn(kiosk.log())).toEqual([]);
  });
});
