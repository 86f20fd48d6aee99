import { spawn } from 'node:child_process';
import { availableParallelism, loadavg, setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { BEAT_MS } from '../../src/main/recovery/fault-timer';
import * as faults from '../e2e/support/faults';
import { expect, test } from '../e2e/support/kiosk';
import { briskLoop } from '../e2e/support/looping';
import { report } from './support/figures';
import { gameDay } from './support/scenes';

for (const { fault, inject, times, limitSeconds, yaml } of [
  { fault: 'Renderer killed', inject: faults.killRenderer, times: 20, limitSeconds: 3 },
  {
    fault: 'Renderer in an endless loop',
    inject: faults.freezeRenderer,
    times: 6,
    limitSeconds: 5,
  },
  { fault: 'Renderer stopped by SIGSTOP', inject: faults.stopRenderer, times: 6, limitSeconds: 5 },
  { fault: 'GPU process killed', inject: faults.killGpu, times: 12, limitSeconds: 5 },
  { fault: 'GPU process stopped by SIGSTOP', inject: faults.stopGpu, times: 6, limitSeconds: 10 },
  // Timed from the fault, which is up to one short rest before the loop was due.
  {
    fault: "Loop's timer lost",
    inject: faults.stopLoop,
    times: 6,
    limitSeconds: 10,
    yaml: { loop: briskLoop },
  },
]) {
  test(`${fault}: content is back within ${limitSeconds} s`, async ({ launchUnwatched }) => {
    const kiosk = await launchUnwatched({ yaml });
    await kiosk.untilContent();
    const seconds = [];
    for (let time = 0; time < times; time += 1) {
      // Each fault comes at another point between two heartbeats, the first with no pause at all.
      await sleep((BEAT_MS * time) / times);
      seconds.push((await inject(kiosk)) / 1000);
    }
    seconds.sort((a, b) => a - b);
    const [median, worst] = [seconds[times >> 1], seconds.at(-1)].map((each) => each.toFixed(2));
    console.log(`${fault}, ${times} times: median ${median} s, worst ${worst} s`);
    expect(seconds.at(-1)).toBeLessThan(limitSeconds);
  });
}

test('ten minutes with every core loaded', async ({ launchUnwatched, tempDir, afterTest }) => {
  const kiosk = await launchUnwatched(gameDay(tempDir()));
  await kiosk.untilContent();
  for (let count = 0; count < 2 * availableParallelism(); count += 1) {
    const load = spawn(process.execPath, ['-e', 'for (;;);']);
    // For a machine that has other work to do.
    setPriority(load.pid, Number(process.env.LOAD_NICENESS ?? 0));
    afterTest(() => load.kill());
  }
  await kiosk.inPage("moves = 0; addEventListener('scrollend', () => (moves += 1))");

  const loads = [];
  // One minute is a visitor's, and one is a pause.
  const keysByMinute = { 3: 'Down', 6: 'space', 7: 'space' };
  for (let minute = 0; minute < 10; minute += 1) {
    if (keysByMinute[minute]) await kiosk.pressKeys(keysByMinute[minute]);
    await sleep(60_000);
    loads.push(loadavg()[0].toFixed(1));
  }
  const trouble = kiosk.log().match(/(WARN|ERROR).*/g) ?? [];
  report('Reloads and warnings', trouble.length, { atMost: 0 }, `at loads of ${loads.join(', ')}`);
  expect(trouble).toEqual([]);
  expect(await kiosk.inPage('globalThis.moves')).toBeGreaterThan(10);
});
