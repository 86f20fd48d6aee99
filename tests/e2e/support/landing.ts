import { expect, type Page } from 'playwright/test';

/** Loop settings that go round in a second or two. */
export const quickLoop = { minSeconds: 0.05, maxSeconds: 0.05, glideSeconds: 0.05 };

/** Loop settings under which nothing moves unless it is told to. */
export const stillLoop = { minSeconds: 600, maxSeconds: 600, heroSeconds: 600, idleSeconds: 600 };

export const indicator = (page: Page) => page.locator('aside[aria-label^="Screen "]');

export async function untilWhole(page: Page) {
  await expect(page.locator('footer [data-screenful]')).toHaveAttribute('style', /--fit/);
}

export async function stopCount(page: Page) {
  await untilWhole(page);
  await expect(indicator(page)).not.toHaveAttribute('aria-label', /of [0-3]$/);
  return Number((await indicator(page).getAttribute('aria-label')).split(' ').at(-1));
}

export const scrollTop = (page: Page) => page.evaluate(() => Math.round(scrollY));

export const frames = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
  });

/** Waits until the section's first screenful is exactly on screen. */
export const untilAt = (page: Page, id: string) =>
  expect
    .poll(() => page.locator(`#${id}`).evaluate((at) => Math.abs(at.getBoundingClientRect().top)))
    .toBeLessThan(1);

/** Steps once round the loop from the top with the keys, and visits each stop. */
export async function atEachStop(page: Page, visit: (index: number) => Promise<unknown>) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const stops = await stopCount(page);
  for (let index = 0; index < stops; index += 1) {
    await frames(page);
    await visit(index);
    await page.keyboard.press('ArrowDown');
  }
  await frames(page);
}

/** Loads the page again with timers that run only when the test says so. */
export async function stopTheClock(page: Page) {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.reload();
  await untilWhole(page);
}
