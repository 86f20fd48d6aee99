import type { Locator, Page } from 'playwright/test';
import { briskLoop } from './support/looping';
import { frames, scrollTop, stillLoop, stopTheClock, untilAt, untilWhole } from './support/landing';
import { expect, test, tomcats } from './support/staff';

type Spot = { x: number; y: number };

/** Contacts that come and go each by itself, at times of their own however slow the machine. */
async function glassOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  let [contacts, timestamp] = [0, Date.now() / 1000];
  const send = (type, point, seconds: number) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [point],
      timestamp: (timestamp += seconds),
    });

  async function spotOf(target: Locator | Spot) {
    if ('x' in target) return target;
    const { x, y, width, height } = await target.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async function down(target: Locator | Spot, afterSeconds = 0.5) {
    const point = { ...(await spotOf(target)), id: (contacts += 1) };
    await send('touchStart', point, afterSeconds);
    return {
      async slide(byX: number, byY: number, seconds = 0.2) {
        Object.assign(point, { x: point.x + byX, y: point.y + byY });
        await send('touchMove', point, seconds);
        await frames(page);
      },
      lift: (seconds = 0.05) => send('touchEnd', point, seconds),
    };
  }

  const tap = async (target: Locator | Spot, after?: number) => (await down(target, after)).lift();
  return { down, tap };
}

test('with a drop on the glass, the bar, links, fields and keys all work @slow', async ({
  launch,
}) => {
  const { page } = await launch({ yaml: { loop: stillLoop } });
  await untilWhole(page);
  const glass = await glassOf(page);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const drop = await glass.down({ x: 1800, y: 200 });

  await glass.tap({ x: 1000, y: 600 });
  await drop.slide(4, -3);
  await glass.tap(button('Towns'));
  await untilAt(page, 'towns');

  const corner = await glass.down({ x: 30, y: 30 });
  await glass.tap({ x: 110, y: 110 });
  const email = page.getByLabel('Email');
  await email.waitFor();
  await corner.lift(3);
  await glass.tap(page.getByText('Email', { exact: true }));
  await expect(email).toBeFocused();

  // The second finger is down before the first is up, and either may lift first.
  const [p, u] = [await glass.down(button('p')), await glass.down(button('u'), 0.03)];
  await expect(button('u')).toHaveCSS('filter', 'brightness(1.25)');
  await p.lift();
  await u.lift();
  const [c, k] = [await glass.down(button('c')), await glass.down(button('k'), 0.03)];
  await k.lift();
  await c.lift();
  await glass.tap(button('Shift'));
  const [capital, small] = [await glass.down(button('S')), await glass.down(button('T'), 0.03)];
  await capital.lift();
  await expect(button('t')).toBeVisible();
  await small.lift();
  await expect(email).toHaveValue('puckSt');

  // A splash on the background leaves the keyboard up, and a tap in the field places the caret.
  await glass.tap({ x: 100, y: 300 });
  const field = await email.boundingBox();
  await glass.tap({ x: field.x + 10, y: field.y + field.height / 2 });
  await glass.tap(button('a'));
  await expect(email).toHaveValue('apuckSt');

  await glass.tap(button('Hide keyboard'));
  await glass.tap(page.getByRole('link', { name: 'Back to the tournament' }));
  await expect(page.locator('#hero')).toBeInViewport();
});

test('a list scrolls beside a drop, and only a tap presses a button', async ({ openDesk }) => {
  const staff = await openDesk({ size: { width: 1280, height: 720 } });
  const { page } = staff;
  await staff.addTeams([...tomcats, ...tomcats.map((name) => `${name} II`)]);
  await staff.tap('Team Management');
  const glass = await glassOf(page);
  const row = page.getByRole('button', { name: /Bay/ }).first();
  const top = async () => (await row.boundingBox()).y;
  const start = await top();

  const drop = await glass.down(row);
  await drop.slide(40, 0);
  await drop.slide(-40, 0);
  const finger = await glass.down(row);
  await finger.slide(0, -50);
  await drop.slide(0, 30);
  await finger.slide(0, -50);
  expect(await top()).toBeCloseTo(start - 100, -0.5);
  await finger.slide(0, 100);
  await finger.lift(0.5);
  await drop.lift();
  await (await glass.down(row)).lift(60);
  await frames(page);
  expect(await top(), 'nothing has opened the team').toBeCloseTo(start, -0.5);

  const thumb = await glass.down({ x: 1274, y: start + 20 });
  await thumb.slide(0, 40);
  expect(await top(), 'the scrollbar goes the other way').toBeLessThan(start - 40);
  await thumb.slide(0, -40);
  await thumb.lift();

  const flick = await glass.down(row);
  for (let step = 0; step < 2; step += 1) await flick.slide(0, -30, 0.02);
  await flick.lift(0.01);
  await expect.poll(top).toBeLessThan(start - 100);
});

test('drips and a stuck key hold neither the loop nor a login, and staff are told', async ({
  launch,
}) => {
  const { page, log } = await launch();
  await stopTheClock(page);
  const glass = await glassOf(page);
  const bar = page.getByRole('navigation');
  const runUntil = (shown: Locator) =>
    expect.poll(() => page.clock.runFor(300).then(() => shown.isVisible())).toBe(true);
  async function dripFor(seconds: number) {
    for (let time = 0; time < seconds; time += 20) {
      await glass.tap({ x: 1850, y: 400 });
      await page.clock.runFor(20_000);
    }
  }

  await dripFor(100);
  await expect(bar).toBeVisible();
  expect(await scrollTop(page)).toBe(0);
  await dripFor(80);
  await expect(bar).toBeHidden();
  expect(await scrollTop(page)).toBeGreaterThan(0);

  await glass.tap({ x: 1850, y: 700 });
  await expect(bar, "a visitor's first touch still counts").toBeVisible();

  await page.keyboard.press('Control+Shift+A');
  await runUntil(page.getByLabel('Email'));
  await page.getByLabel('Email').fill('admin@example.com');
  await page.getByLabel('Password').fill('pond-hockey');
  await page.keyboard.press('Enter');
  await runUntil(page.getByText('Wipe the screen'));
  await page.keyboard.down('ArrowUp');
  for (let time = 0; time < 80; time += 20) {
    await page.keyboard.down('ArrowUp');
    await dripFor(20);
    if (time === 20) await expect(page.getByText('A key seems to be stuck')).toBeVisible();
  }
  await expect(page.locator('#hero')).toBeAttached();
  expect(log().match(/(?<=WARN {2}).*?,/g)).toEqual([
    'Something keeps touching the screen,',
    'A key seems to be stuck,',
  ]);
});

test('a drip does not answer the question whether staff are still there', async ({ openDesk }) => {
  const staff = await openDesk({ loggedIn: false });
  const { page } = staff;
  await page.clock.install();
  await page.reload();
  await staff.skipLogin();
  await staff.tap('Schedule Management');
  const glass = await glassOf(page);
  const middle = { x: 960, y: 540 };
  await page.clock.fastForward('09:00');
  await glass.tap(middle);
  await page.clock.fastForward('00:41');
  const warning = page.getByRole('button', { name: 'Still there?' });
  await expect(warning).toBeVisible();
  await glass.tap(warning);
  await glass.tap({ x: 100, y: 100 });
  await page.clock.fastForward('00:20');
  await expect(page.locator('#hero')).toBeAttached();
});

test('at night, neither a drip nor a trembling drop keeps the screen lit @slow', async ({
  launch,
}) => {
  const { page, log } = await launch({
    args: ['--now', '2027-01-10T03:00'],
    yaml: {
      openingHours: { open: '6:00 AM', close: '1:00 AM' },
      loop: { ...briskLoop, idleSeconds: 2 },
    },
  });
  await page.getByLabel('Wake the screen').waitFor();
  const glass = await glassOf(page);
  const drop = await glass.down({ x: 300, y: 300 });
  async function isAsleepAfterADrip() {
    await drop.slide(0, 30);
    await drop.slide(0, -30);
    await glass.tap({ x: 1850, y: 400 });
    return page.evaluate(async () => (await window.kiosk.getSnapshot()).asleep);
  }
  await expect.poll(isAsleepAfterADrip, { intervals: [100] }).toBe(false);
  await expect.poll(isAsleepAfterADrip, { intervals: [100], timeout: 60_000 }).toBe(true);
  await expect.poll(log).toContain('Wipe the screen');
});
