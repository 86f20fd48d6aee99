import { expect, test, type Kiosk } from './support/kiosk';
import { frames } from './support/landing';
import { briskLoop } from './support/looping';
import { fingerOn } from './support/touch';
import { FULL_HD, shownAreas } from './support/windows';

const pastMidnight = { open: '6:00 AM', close: '1:00 AM' };
const at = (time: string) => ['--now', `2027-01-10T${time}`];

const untilBlack = ({ display }: Kiosk) =>
  expect.poll(() => display.pixels().share((color) => color === 0)).toBeGreaterThan(0.999);
const untilContent = ({ display }: Kiosk) =>
  expect.poll(() => display.pixels().showsContent()).toBe(true);

test('the screen comes on by itself at opening time @slow', async ({ launch }) => {
  const kiosk = await launch({ yaml: { openingHours: pastMidnight }, args: at('05:00') });
  const { app, page } = kiosk;
  // An empty display is black too.
  await expect(page.getByRole('button', { name: 'Wake the screen' })).toBeVisible();
  await expect.poll(() => shownAreas(kiosk.display)).toEqual([FULL_HD]);
  await untilBlack(kiosk);

  const { clockOffsetMs } = await page.evaluate(() => window.kiosk.getSnapshot());
  const opening = Date.parse('2027-01-10T06:00-07:00') - clockOffsetMs;
  await app.evaluate((_electron, time) => {
    const [realNow, ahead] = [Date.now, time - Date.now()];
    Date.now = () => realNow() + ahead;
  }, opening - 3000);
  // An edit makes main look at its clock now, rather than within a minute.
  kiosk.editContent({ title: 'Dawn Cup' });
  await untilContent(kiosk);
  expect(await app.evaluate(() => Date.now())).toBeGreaterThanOrEqual(opening);
});

test('after closing time the screen is black, and the page does no work', async ({ launch }) => {
  const kiosk = await launch({
    yaml: { loop: briskLoop, openingHours: pastMidnight },
    args: at('00:30'),
  });
  const { page } = kiosk;
  await page.addInitScript(() => {
    globalThis.pending = new Set();
    for (const [start, stop] of [
      ['setTimeout', 'clearTimeout'],
      ['setInterval', 'clearInterval'],
      ['requestAnimationFrame', 'cancelAnimationFrame'],
    ]) {
      const [schedule, cancel] = [window[start], window[stop]];
      window[start] = (task, ...rest) => {
        const id = schedule(
          (...values) => {
            if (start !== 'setInterval') globalThis.pending.delete(`${start} ${id}`);
            task(...values);
          },
          ...rest,
        );
        globalThis.pending.add(`${start} ${id}`);
        return id;
      };
      window[stop] = (id) => {
        globalThis.pending.delete(`${start} ${id}`);
        cancel(id);
      };
    }
  });
  await page.reload();
  const work = () =>
    page.evaluate(() => [...globalThis.pending, ...document.getAnimations().map(String)]);
  await untilContent(kiosk);
  await expect.poll(work).toContainEqual(expect.stringContaining('setInterval'));

  kiosk.editContent({ openingHours: { close: '12:15 AM' } });
  await untilBlack(kiosk);
  await expect.poll(work).toEqual([]);
  expect(kiosk.log()).not.toMatch(/WARN|ERROR/);
});

test('the tap that wakes the screen does nothing else', async ({ launch }) => {
  const kiosk = await launch({ args: at('03:00'), yaml: { loop: { heroSeconds: 25 } } });
  const { page } = kiosk;
  const finger = await fingerOn(page);
  const button = page.getByRole('button', { name: 'VIEW SCHEDULE' });
  const { x, y } = await button.boundingBox();
  kiosk.editContent({ openingHours: pastMidnight });
  await untilBlack(kiosk);

  const clicks = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener('click', ({ target }) => seen.push(target.textContent.trim()), true);
    return seen;
  });
  await finger.tapAt(x + 40, y + 30);
  await untilContent(kiosk);
  await frames(page);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);

  await finger.tapAt(x + 40, y + 30);
  await expect(page.locator('#schedule')).toBeInViewport();
  expect(await clicks.jsonValue(), 'only the second tap').toEqual(['VIEW SCHEDULE']);
});

test('a sliding finger or a key wakes it too, to the loop and not to /admin @slow', async ({
  launch,
}) => {
  const kiosk = await launch({ args: [...at('03:00'), '--route', '/admin'] });
  const { page } = kiosk;
  const finger = await fingerOn(page);
  await expect(page.getByLabel('Password')).toBeVisible();
  kiosk.editContent({ openingHours: pastMidnight, loop: { idleSeconds: 4 } });

  const slide = () =>
    finger.drag([
      [900, 500],
      [960, 560],
    ]);
  for (const wake of [slide, () => kiosk.pressKeys('ctrl+shift+a')]) {
    await untilBlack(kiosk);
    await wake();
    await page.locator('#hero').waitFor({ timeout: 20_000 });
    await expect(page.getByLabel('Password')).toHaveCount(0);
  }
});
