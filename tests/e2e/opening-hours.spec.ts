import { expect, test, type Kiosk } from './support/kiosk';
import { briskLoop } from './support/looping';
import { fingerOn } from './support/touch';

const pastMidnight = { open: '6:00 AM', close: '1:00 AM' };
const at = (time: string) => ['--now', `2027-01-10T${time}`];

const untilBlack = ({ display }: Kiosk) =>
  expect.poll(() => display.pixels().share((color) => color === 0)).toBeGreaterThan(0.999);
const untilContent = ({ display }: Kiosk) =>
  expect.poll(() => display.pixels().showsContent()).toBe(true);

test('the screen comes on by itself at opening time', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({
    yaml: { openingHours: pastMidnight },
    args: at('05:59:55'),
  });
  await kiosk.untilContent();
  const { clockOffsetMs } = await kiosk.inPage('kiosk.getSnapshot()');
  expect(Date.now() + clockOffsetMs).toBeGreaterThanOrEqual(Date.parse('2027-01-10T06:00-07:00'));
});

test('after closing time the screen is black, and the page does no work', async ({ launch }) => {
  const kiosk = await launch({
    yaml: { loop: briskLoop, openingHours: pastMidnight },
    args: at('00:30'),
  });
  const { page } = kiosk;
  await page.addInitScript(() => {
    globalThis.callbacks = 0;
    for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
      const schedule = window[name];
      window[name] = (task, ...rest) =>
        schedule(
          (...values) => {
            globalThis.callbacks += 1;
            task(...values);
          },
          ...rest,
        );
    }
  });
  await page.reload();
  const work = () =>
    page.evaluate(() => [globalThis.callbacks, document.getAnimations().length] as const);
  await untilContent(kiosk);
  await expect.poll(async () => (await work())[0]).toBeGreaterThan(3);

  kiosk.editContent({ openingHours: { close: '12:15 AM' } });
  await untilBlack(kiosk);
  await page.waitForTimeout(500);
  const [callbacks] = await work();
  await page.waitForTimeout(3000);
  expect(await work()).toEqual([callbacks, 0]);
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

  await finger.tapAt(x + 40, y + 30);
  await untilContent(kiosk);
  await page.waitForTimeout(1500);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(page.getByRole('navigation')).toHaveCount(0);

  await finger.tapAt(x + 40, y + 30);
  await expect(page.locator('#schedule')).toBeInViewport();
});

test('a sliding finger or a key wakes it too, to the loop and not to /admin', async ({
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
