import { expect, test } from './support/kiosk';
import { indicator, stopCount, stopTheClock } from './support/landing';

const TICK = 0.5;

/** Lets the loop run by itself, and lists each screenful that it shows and for how long. */
async function watch(page, isDone: (visits) => boolean) {
  const visits = [];
  for (let time = 0; !isDone(visits); time += TICK) {
    const screen = parseInt((await indicator(page).getAttribute('aria-label')).split(' ')[1]);
    if (screen !== visits.at(-1)?.screen) {
      const seen = await page
        .locator('[data-screenful]')
        .nth(screen - 1)
        .evaluate((screenful: HTMLElement) => ({
          section: screenful.closest('section, footer').id,
          words: screenful.innerText.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length,
          codes: screenful.querySelectorAll('svg title').length,
        }));
      visits.push({ screen, time, seconds: 0, ...seen });
    }
    visits.at(-1).seconds += TICK;
    await page.clock.runFor(TICK * 1000);
  }
  return visits;
}

test('the sample’s loop can be read and scanned, in four minutes', async ({ launch }) => {
  const { page } = await launch({ args: ['--now', '2026-12-01T12:00'] });
  await stopTheClock(page);
  const stops = await stopCount(page);
  const lap = (await watch(page, (visits) => visits.length > stops)).slice(0, -1);

  expect(lap.map(({ screen }) => screen)).toEqual(lap.map((_, at) => at + 1));
  expect(lap.filter(({ codes }) => codes > 0)).toHaveLength(2);
  for (const { section, words, codes, seconds } of lap) {
    expect(words, section).toBeLessThanOrEqual(85);
    expect(seconds + TICK, section).toBeGreaterThan(Math.max((words / 200) * 60, codes && 15));
  }
  // With reduced motion it cuts, so the glides are added here.
  expect(lap.reduce((sum, { seconds }) => sum + seconds + 0.9, 0)).toBeLessThanOrEqual(240);
});
