import { stringify } from 'yaml';
import { expect, test } from '../e2e/support/kiosk';
import { stillLoop, untilWhole } from '../e2e/support/landing';
import { staffAt } from '../e2e/support/staff';
import { startTwoOutputs } from '../e2e/support/two-outputs';
import { playedFolder, tournaments } from '../support/tournaments';
import { median, report } from './support/figures';
import { gameDay } from './support/scenes';

/** Starts to watch a page. The result gives the time at which its next change has been painted. */
async function watch(page, selector: string) {
  const watcher = await page.evaluateHandle((watched) => {
    const paintedAt = new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        changes.disconnect();
        // The second frame starts only once the first has been drawn.
        requestAnimationFrame(() => requestAnimationFrame(() => resolve(Date.now())));
      });
      changes.observe(document.querySelector(watched), {
        subtree: true,
        childList: true,
        characterData: true,
      });
    });
    return { paintedAt };
  }, selector);
  return () => watcher.evaluate(({ paintedAt }) => paintedAt);
}

function reportSlowest(name: string, delays: number[], atMost: number) {
  report(
    `${name}, slowest of ${delays.length}, ms`,
    Math.max(...delays),
    { atMost },
    `median ${median(delays)}`,
  );
}

test('a saved tournament.yaml reaches the screen', async ({ launch }) => {
  const { page, editContent } = await launch({ yaml: { loop: stillLoop } });
  await untilWhole(page);
  const delays = [];
  for (let edit = 0; edit < 10; edit += 1) {
    const painted = await watch(page, 'h1');
    const start = Date.now();
    editContent({ title: `Edit number ${edit}` });
    delays.push((await painted()) - start);
    await page.waitForTimeout(300 + edit * 70);
  }
  reportSlowest('Saved file to screen', delays, 2000);
});

const twoDisplays = { displays: { lobby: 1, staff: 2 }, loop: stillLoop };
const largest = `${tournaments.eightDivisions}${stringify(twoDisplays)}`;

for (const [name, scene, atMost] of [
  ['16 teams', (dir) => gameDay(dir, { yaml: twoDisplays }), 200],
  ['96 teams, 8 sheets and 3 days', (dir) => playedFolder(dir, largest, '2027-02-20T11:45'), 300],
] as const) {
  test(`a saved score reaches the TV, with ${name}`, async ({ launch, tempDir, afterTest }) => {
    const display = await startTwoOutputs(tempDir());
    afterTest(() => display.stop());
    await display.plug(0, { x: 0, y: 0, width: 1920, height: 1080 });
    await display.plug(1, { x: 1920, y: 0, width: 1280, height: 800 });
    const kiosk = await launch({ ...scene(tempDir()), display });
    await expect.poll(() => kiosk.app.windows().length).toBe(2);
    for (const page of kiosk.app.windows()) await untilWhole(page);
    const widths = await Promise.all(
      kiosk.app.windows().map((page) => page.evaluate(() => innerWidth)),
    );
    const [tv, page] = [1920, 1280].map((width) => kiosk.app.windows()[widths.indexOf(width)]);
    await page.keyboard.press('Control+Shift+A');
    const staff = await staffAt({ ...kiosk, page });
    await staff.skipLogin();
    await tv.locator('#results').evaluate((results) => results.scrollIntoView());

    const delays = [];
    const ready = (await staff.day()).games.filter(({ status }) => status === 'ready');
    for (const { id } of ready.slice(0, 16)) {
      await page.waitForTimeout(1000);
      const painted = await watch(tv, '#results');
      const start = Date.now();
      await staff.act({ type: 'score', game: id, home: 3, away: 2 });
      delays.push((await painted()) - start);
    }
    reportSlowest(`Score to TV, ${name}`, delays, atMost);
  });
}
