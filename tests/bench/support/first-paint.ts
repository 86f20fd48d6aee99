import { once } from 'node:events';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Stage } from '../../e2e/support/stage';

const [WIDTH, HEIGHT] = [1920, 1080];

/** Starts an app and watches the X screen until it shows text. Reading all of it would slow the start. */
export async function firstPaint(stage: Stage, framebufferFile: string) {
  const screen = openSync(framebufferFile, 'r');
  const origin = statSync(framebufferFile).size - WIDTH * HEIGHT * 4;
  const row = Buffer.alloc(WIDTH * 4);

  /** Letters cross a row many times. A blank window, if it is light, crosses it once. */
  function look() {
    let [light, strokes] = [0, 0];
    for (let y = 150; y < 550; y += 40) {
      readSync(screen, row, 0, row.length, origin + y * row.length);
      for (let green = 17; green < row.length; green += 16) {
        if (row[green] <= 170) continue;
        light += 1;
        if (row[green - 16] <= 170) strokes += 1;
      }
    }
    return strokes > 40 ? 'text' : light > 200 ? 'white' : 'dark';
  }

  while (look() !== 'dark') await sleep(20);
  const start = performance.now();
  const { child } = stage.spawn();
  let flashed = false;
  for (let seen = look(); seen !== 'text'; seen = look()) {
    flashed ||= seen === 'white';
    if (child.exitCode !== null) throw new Error('It quit before it painted.');
    await sleep(4);
  }
  const ms = performance.now() - start;
  closeSync(screen);

  // Lets it write its caches, as a kiosk that ran yesterday has.
  await sleep(1500);
  child.kill();
  await once(child, 'exit');
  return { ms, flashed };
}
