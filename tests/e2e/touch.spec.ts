import { smallTargetsOn, violationsOn } from './support/accessibility';
import { expect, test } from './support/kiosk';
import {
  indicator,
  scrollTop,
  stillLoop,
  stopTheClock,
  untilAt,
  untilWhole,
} from './support/landing';
import { fingerOn } from './support/touch';

const still = { yaml: { loop: stillLoop } };
const portrait = { width: 1080, height: 1920 };

test('logs in and out with touch events only @slow', async ({ launch }) => {
  const { page } = await launch(still);
  const finger = await fingerOn(page);
  await finger.holdCornerForAdmin();
  await finger.logIn();
  await expect(page.getByText('Admin Access Granted')).toBeVisible();
  await expect(finger.keyboard).toBeHidden();
  await finger.tap(page.getByRole('button', { name: 'Logout' }));
  await finger.tap(page.getByRole('link', { name: 'Back to the tournament' }));
  await expect(page.locator('#hero')).toBeInViewport();
});

test('the corner wants the full three seconds, and only a mouse shows the pointer', async ({
  launch,
}) => {
  const { page } = await launch(still);
  await stopTheClock(page);
  const finger = await fingerOn(page);
  const cue = page.locator('.rounded-br-full');
  await finger.touch('touchStart', { x: 30, y: 30 });
  await expect(cue).toBeAttached();
  await page.clock.runFor(2900);
  await finger.touch('touchEnd');
  await expect(cue).not.toBeAttached();
  await page.clock.runFor(5000);
  await expect(page.locator('#hero')).toBeInViewport();

  await expect(page.locator('h1')).toHaveCSS('cursor', 'none');
  await page.mouse.move(300, 300, { steps: 3 });
  await expect(page.locator('h1')).not.toHaveCSS('cursor', 'none');
});

for (const size of [{ width: 1920, height: 1080 }, portrait]) {
  test(`a touch brings up a bar that jumps, at ${size.width}x${size.height}${size === portrait ? ' @slow' : ''}`, async ({
    launch,
  }) => {
    const { page } = await launch({ ...still, size });
    await untilWhole(page);
    const finger = await fingerOn(page);
    const bar = page.getByRole('navigation');
    await expect(bar).toBeHidden();
    // Where the bar's buttons are about to be.
    await finger.tapAt(size.width / 2, size.height - 70);
    await expect(bar.getByRole('button', { name: 'Home' })).toHaveAttribute('aria-pressed', 'true');
    expect((await bar.boundingBox()).y).toBeGreaterThan(size.height * 0.85);
    expect(await smallTargetsOn(page)).toEqual([]);
    expect(await violationsOn(page)).toEqual([]);

    await finger.tap(bar.getByRole('button', { name: 'Towns' }));
    await untilAt(page, 'towns');
    await finger.tap(bar.getByRole('button', { name: 'Resume' }));
    await expect(bar).toBeHidden();
  });
}

test('a touch holds the loop for a minute, and Pause for ten', async ({ launch }) => {
  const { page } = await launch();
  await stopTheClock(page);
  const finger = await fingerOn(page);
  const pause = page.getByRole('button', { name: 'Pause' });
  await finger.tapAt(1000, 600);
  await expect(pause).toBeVisible();
  await page.clock.runFor(59_000);
  expect(await scrollTop(page)).toBe(0);

  await finger.tap(pause);
  await expect(pause).toHaveAttribute('aria-pressed', 'true');
  await page.clock.fastForward('09:50');
  expect(await scrollTop(page)).toBe(0);
  await page.clock.runFor(11_000);
  await expect(indicator(page)).toHaveAttribute('aria-label', /^Screen 2 /);
});

test('swiping scrolls, and no gesture does anything else', async ({ launch }) => {
  const { page } = await launch(still);
  await untilWhole(page);
  const finger = await fingerOn(page);
  await finger.drag(
    [
      [900, 600],
      [500, 600],
    ],
    [
      [1000, 600],
      [1400, 600],
    ],
  );
  await finger.drag([
    [5, 600],
    [1200, 600],
  ]);
  await page.locator('h1').dblclick();
  const state = await page.evaluate(() => ({
    zoom: visualViewport.scale,
    selected: String(getSelection()),
    allowed: ['contextmenu', 'dragstart'].filter((type) =>
      document
        .querySelector('img')
        .dispatchEvent(new Event(type, { bubbles: true, cancelable: true })),
    ),
  }));
  expect(state).toEqual({ zoom: 1, selected: '', allowed: [] });

  await finger.drag([
    [900, 800],
    [900, 200],
  ]);
  await expect.poll(() => scrollTop(page)).toBeGreaterThan(400);
});

for (const size of [{ width: 1280, height: 720 }, portrait]) {
  test(`the keyboard covers no field or button at ${size.width}x${size.height}${size === portrait ? ' @slow' : ''}`, async ({
    launch,
  }) => {
    const { page } = await launch({ ...still, size, args: ['--route', '/admin'] });
    const finger = await fingerOn(page);
    await finger.tap(page.getByLabel('Password'));
    await expect(finger.keyboard).toBeInViewport({ ratio: 1 });
    for (const part of await page.locator('form input, form button').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await violationsOn(page)).toEqual([]);
  });
}

test('the keyboard types every kind of character, and gives way to a real one @slow', async ({
  launch,
}) => {
  const { page, typeText } = await launch({ ...still, args: ['--route', '/admin'] });
  const finger = await fingerOn(page);
  const [email, password] = [page.getByLabel('Email'), page.getByLabel('Password')];
  await finger.type(email, "o'B+1@a-b.cx");
  await finger.press('Backspace');
  await finger.press('o');
  await expect(email).toHaveValue("o'B+1@a-b.co");
  expect(await smallTargetsOn(page)).toEqual([]);
  await finger.type(password, 'Ñ é\\"');
  await expect(password).toHaveValue('Ñ é\\"');

  await typeText('x');
  await expect(finger.keyboard).toBeHidden();
  await finger.tap(email);
  await expect(finger.keyboard).toBeVisible();
});

test('the lit Pause button resumes, and the bar outlasts My team @slow', async ({ launch }) => {
  const { page } = await launch({ args: ['--demo'], dataDir: null });
  await untilWhole(page);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  const bar = page.getByRole('navigation', { name: 'Sections' });
  await page.locator('#now h2').first().click();
  await press('My team');
  await expect(bar).toBeHidden();
  await press('Close');
  await press('Pause');
  await expect(bar.getByRole('button', { name: 'Pause', pressed: true })).toBeVisible();
  await press('Pause');
  await expect(indicator(page)).toBeVisible();
  await expect(indicator(page)).not.toContainText('Paused');
});
