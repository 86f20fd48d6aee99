import { expect, test } from './support/kiosk';
import {
  frames,
  indicator,
  quickLoop,
  scrollTop,
  stillLoop,
  stopCount,
  stopTheClock,
  untilAt,
  untilWhole,
} from './support/landing';

const expectStop = (page, stop: number) =>
  expect(indicator(page)).toHaveAttribute('aria-label', new RegExp(`^Screen ${stop} of`));

const recordScrolling = (page) =>
  page.evaluateHandle(() => {
    const tops = [];
    addEventListener('scroll', () => tops.push(scrollY));
    return tops;
  });

for (const scale of [1.25, 2]) {
  test(`rests on every screenful and wraps, at scale factor ${scale} @slow`, async ({ launch }) => {
    const { page, editContent } = await launch({
      args: [`--force-device-scale-factor=${scale}`],
      yaml: { loop: stillLoop },
    });
    const stops = await stopCount(page);
    expect(await page.evaluate(() => devicePixelRatio)).toBe(scale);
    const screenfuls = await page
      .locator('[data-screenful]')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
    expect(screenfuls).toHaveLength(stops);

    const recording = await recordScrolling(page);
    editContent({ loop: quickLoop });
    const wraps = async () =>
      (await recording.jsonValue()).filter((top, at, all) => top < all[at - 1]);
    await expect.poll(async () => (await wraps()).length, { timeout: 90_000 }).toBeGreaterThan(1);

    // It only ever goes back in one cut, under a cross-fade, never by rushing up the page.
    expect(new Set(await wraps())).toEqual(new Set([0]));
    const tops = await recording.jsonValue();
    expect(screenfuls.filter((at) => !tops.some((top) => Math.abs(top - at) < 1))).toEqual([]);
  });
}

test('the footer fades into the top, also while the page is laid out anew', async ({ launch }) => {
  const { page, editContent } = await launch({ yaml: { loop: { ...stillLoop, glideSeconds: 5 } } });
  await stopTheClock(page);
  const stops = await stopCount(page);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.keyboard.press('ArrowUp');
  await page.clock.runFor(5100);
  await untilAt(page, 'footer');
  const footer = () =>
    page.locator('footer [data-screenful]').evaluate((screenful) => ({
      top: Math.round(screenful.getBoundingClientRect().top),
      opacity: Number(getComputedStyle(screenful).opacity),
    }));

  await page.keyboard.press('ArrowDown');
  await page.clock.runFor(2400);
  editContent({ title: 'Changed on the way' });
  await expect(page.locator('h1')).toHaveText('Changed on the way');
  await page.clock.runFor(100);
  await untilAt(page, 'hero');
  expect(await footer()).toEqual({ top: 0, opacity: expect.closeTo(0.5, 1) });

  await page.clock.runFor(3000);
  expect(await footer()).toEqual({ top: (stops - 1) * 1080, opacity: 1 });
  await page.keyboard.press('ArrowUp');
  await page.clock.runFor(5100);
  await untilAt(page, 'footer');
});

// The rules of resting and giving way are in tests/unit/renderer/loop-turns.test.ts.
test('the page’s words set the rests, and a key, a wheel and Space hold the loop', async ({
  launch,
}) => {
  const { page } = await launch({
    args: ['--now', '2026-12-01T12:00'],
    yaml: { subtitle: 'word '.repeat(40).trim() },
  });
  await stopTheClock(page);
  const recording = await recordScrolling(page);
  const height = await page.evaluate(() => innerHeight);
  const expectStaysFor = async (seconds: number, stop: number) => {
    await page.clock.fastForward(seconds * 1000 - 200);
    await expectStop(page, stop);
    await page.clock.runFor(300);
    await expectStop(page, stop + 1);
    // Scroll events come with real frames, which the stopped clock does not wait for.
    await expect.poll(async () => (await recording.jsonValue()).at(-1)).toBe(stop * height);
  };
  // With the title, date, countdown and button, the hero has 56 words.
  await expectStaysFor((56 / 200) * 60, 1);
  await page.clock.runFor(8000);
  await expectStop(page, 2);

  await page.keyboard.press('x');
  await expectStaysFor(60, 2);
  await page.evaluate(() => dispatchEvent(new WheelEvent('wheel')));
  await expectStaysFor(60, 3);

  await page.keyboard.press('Space');
  await page.clock.fastForward('02:00:00');
  await expect(indicator(page)).toHaveText('Paused');
  await expectStop(page, 4);

  await test.step('against burn-in, even a paused screen and its indicator move', async () => {
    const parts = [page.locator('h1'), page.locator('#hero .scene-ground'), indicator(page)];
    const places = parts.map(() => new Set());
    for (let look = 0; look < 10; look += 1) {
      await page.clock.fastForward('06:00');
      for (const [index, part] of parts.entries()) {
        places[index].add(JSON.stringify(await part.boundingBox()));
      }
    }
    for (const seen of places) expect(seen.size).toBeGreaterThan(5);
  });

  await page.keyboard.press('Space');
  await page.clock.runFor(100);
  await page.clock.fastForward(26_000);
  await expectStop(page, 5);
});

test('real arrow and page keys step, and with reduced motion they cut', async ({ launch }) => {
  const { page, pressKeys } = await launch({ yaml: { loop: stillLoop } });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await untilWhole(page);
  const recording = await recordScrolling(page);
  const steps = { Down: 1, Next: 2, Right: 3, Up: 2, Prior: 1, Left: 0 };
  for (const [key, screenful] of Object.entries(steps)) {
    await pressKeys(key);
    await expect.poll(() => scrollTop(page)).toBe(screenful * 1080);
    await frames(page);
  }
  expect(await recording.jsonValue()).toEqual(Object.values(steps).map((at) => at * 1080));
});

test('a section that throws is left out, logged, and back once it can be @slow', async ({
  launch,
}) => {
  const yaml = { payment: { link: 'https://example.com/pay' }, loop: quickLoop };
  const { page, log, editContent } = await launch({ yaml });
  await page.addInitScript(() => {
    // Only the contact section reads a link's host.
    const host = Object.getOwnPropertyDescriptor(URL.prototype, 'host');
    window.mend = () => Object.defineProperty(URL.prototype, 'host', host);
    Object.defineProperty(URL.prototype, 'host', {
      get() {
        throw new Error('Injected fault');
      },
    });
  });
  await page.reload();
  await untilWhole(page);
  await expect(page.locator('#contact')).toBeEmpty();
  const recording = await recordScrolling(page);
  await page.waitForFunction(
    (tops) => tops.lastIndexOf(0) > 0 && tops.includes(10 * 1080),
    recording,
  );
  await expect(indicator(page)).toHaveAttribute('aria-label', /of 11$/);
  expect(log().match(/Injected fault/g)).toHaveLength(1);

  await page.evaluate(() => window.mend());
  editContent({ subtitle: 'Anything new' });
  await expect(page.locator('#contact')).toContainText('Scan to pay');
});
