import { restSeconds } from '../../src/renderer/lobby/loop/rest-time';
import { expect, test } from './support/kiosk';
import { indicator, stopCount, stopTheClock } from './support/landing';

/** Lets the loop run by itself, and lists each screenful that it shows and for how long. */
async function watch(page, tick: number, isDone: (visits) => boolean) {
  const visits = [];
  for (let time = 0; !isDone(visits); time += tick) {
    const screen = parseInt((await indicator(page).getAttribute('aria-label')).split(' ')[1]);
    if (screen !== visits.at(-1)?.screen) {
      const seen = await page
        .locator('[data-screenful]')
        .nth(screen - 1)
        .evaluate((screenful: HTMLElement) => ({
          section: screenful.closest('section, footer').id,
          rounds: [...screenful.querySelectorAll('[data-round]')].map((row) =>
            Number(row.getAttribute('data-round')),
          ),
        }));
      visits.push({ screen, time, seconds: 0, ...seen });
    }
    visits.at(-1).seconds += tick;
    await page.clock.runFor(tick * 1000);
  }
  return visits;
}

test('the sample’s loop can be read and scanned, in four minutes', async ({ launch }) => {
  const { page } = await launch({ args: ['--now', '2026-12-01T12:00'] });
  await stopCount(page);
  const { stops, timing } = await page.evaluate(async () => ({
    stops: window.loop.getState().stops.map((stop) => ({ ...stop, screenful: undefined })),
    timing: (await window.kiosk.getSnapshot()).content.loop,
  }));

  expect(stops.filter(({ hasQrCode }) => hasQrCode)).toHaveLength(2);
  for (const stop of stops) {
    const { section, words, hasQrCode } = stop;
    expect(words, section).toBeGreaterThan(15);
    expect(words, section).toBeLessThanOrEqual(85);
    expect(restSeconds(stop, timing), section).toBeGreaterThanOrEqual(
      Math.max((words / 200) * 60, hasQrCode ? 15 : 0),
    );
  }
  const lap = stops.reduce((sum, stop) => sum + restSeconds(stop, timing) + timing.glideSeconds, 0);
  expect(lap).toBeLessThanOrEqual(240);
});

test('on game day the games on the ice are back every minute, and the rest gets its turn @slow', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--demo'], dataDir: null });
  await stopTheClock(page);
  const lap = await watch(page, 1, (visits) => visits.at(-2)?.section === 'footer');

  const returns = lap.filter(({ section }) => section === 'now').map(({ time }) => time);
  expect(returns.at(-1)).toBe(lap.at(-1).time);
  expect(Math.max(...returns.slice(1).map((time, at) => time - returns[at]))).toBeLessThanOrEqual(
    60,
  );

  const sections = lap.map(({ section }) => section);
  expect(sections).toEqual(expect.arrayContaining(['results', 'standings', 'slides', 'sponsors']));
  // Five rounds are played, and no seed is known yet.
  expect(sections).not.toContain('brackets');
  const schedule = lap.filter(({ section }) => section === 'schedule');
  expect(Math.min(...schedule.flatMap(({ rounds }) => rounds))).toBe(6);
  await expect(page.locator('#schedule [data-round="1"]')).toBeAttached();
});
