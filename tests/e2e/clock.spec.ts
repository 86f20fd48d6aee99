import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from './support/kiosk';
import { briskLoop, pageText, untilLoopMoves } from './support/looping';
import { isLight } from './support/screen';
import type { UnwatchedKiosk } from './support/unwatched';

type Timed = UnwatchedKiosk & { setClock(time: string): void };

const test = base.extend<{ launchAt: (time: string, yaml: object) => Promise<Timed> }>({
  /** libfaketime gives every process of the kiosk a system clock that the test can set. */
  launchAt: async ({ launchUnwatched, tempDir }, provide) => {
    const file = join(tempDir(), 'offset');
    function setClock(time: string) {
      const seconds = Math.round((Date.parse(time) - Date.now()) / 1000);
      writeFileSync(`${file}.new`, seconds < 0 ? `${seconds}` : `+${seconds}`);
      renameSync(`${file}.new`, file);
    }
    await provide(async (time, yaml) => {
      setClock(time);
      const kiosk = await launchUnwatched({
        yaml,
        // A sandboxed page could not read the file.
        args: ['--no-sandbox'],
        env: {
          LD_PRELOAD: '/usr/$LIB/faketime/libfaketimeMT.so.1',
          FAKETIME_TIMESTAMP_FILE: file,
          FAKETIME_CACHE_DURATION: '1',
          FAKETIME_DONT_FAKE_MONOTONIC: '1',
          // Or Chromium's timed waits all end at once.
          FAKETIME_FORCE_MONOTONIC_FIX: '0',
        },
      });
      await kiosk.untilContent();
      return { ...kiosk, setClock };
    });
  },
});

async function untilShown(kiosk: Timed, text: string | RegExp) {
  await expect.poll(() => pageText(kiosk)).toMatch(text);
  await untilLoopMoves(kiosk);
}

test('a clock that starts in 1970 and then jumps both ways leaves the loop running @slow', async ({
  launchAt,
}) => {
  const kiosk = await launchAt('1970-01-01T12:00:00Z', { loop: briskLoop });
  await untilShown(kiosk, 'Saturday, February 14, 1970');
  kiosk.setClock('2031-01-10T12:00:00Z');
  await untilShown(kiosk, 'Saturday, February 15, 2031');
  kiosk.setClock('2027-01-10T12:00:00Z');
  await untilShown(kiosk, 'Saturday, February 13, 2027');
  expect(kiosk.log()).not.toMatch(/WARN|ERROR/);
});

test('dates follow midnight and daylight saving at the rink @faults', async ({ launchAt }) => {
  const kiosk = await launchAt('2027-02-13T23:00:00-07:00', { loop: briskLoop });
  await untilShown(kiosk, 'Saturday, February 13, 2027');
  kiosk.setClock('2027-02-13T23:59:57-07:00');
  await untilShown(kiosk, 'Saturday, February 12, 2028');

  // At 2:00 the clocks go forward, so 8:00 AM is an hour nearer than it looks.
  kiosk.editContent({ date: '2027-03-14' });
  kiosk.setClock('2027-03-14T01:58:05-07:00');
  await untilShown(kiosk, /0 days 5 hours 2 minutes/);
  kiosk.setClock('2027-03-14T01:59:57-07:00');
  await untilShown(kiosk, /0 days 5 hours 0 minutes/);
  expect(kiosk.log()).not.toMatch(/WARN|ERROR/);
});

test('against burn-in, even a screen that stands still moves its words @slow', async ({
  launchAt,
}) => {
  const loop = { heroSeconds: 3600, minSeconds: 3600 };
  const kiosk = await launchAt('2027-01-10T12:00:00Z', { loop });
  const title = { x: 0, y: 0, width: 1200, height: 400 };
  for (const time of ['12:08', '12:16']) {
    await kiosk.inPage('new Promise((resolve) => setTimeout(resolve, 1000))');
    const before = kiosk.display.pixels();
    kiosk.setClock(`2027-01-10T${time}:00Z`);
    const hasFlipped = (color, x, y) => isLight(color) !== isLight(before.at(x, y));
    await expect.poll(() => kiosk.display.pixels().share(hasFlipped, title)).toBeGreaterThan(0.02);
  }
  expect(await kiosk.inPage('scrollY')).toBe(0);
});
