import { violationsOn } from './support/accessibility';
import { expect, test } from './support/kiosk';
import { stillLoop, untilWhole } from './support/landing';

const admin = { args: ['--route', '/admin'] };
const toast = (page, title: string) => page.locator('[data-sonner-toast]', { hasText: title });

async function logIn(page, email = 'admin@example.com', password = 'pond-hockey') {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'LOGIN' }).click();
}

test('an unknown path is a 404 with a link back, and real keys reach every page', async ({
  launch,
}) => {
  const { page, pressKeys, typeText } = await launch({ args: ['--route', '/admin/nope'] });
  const logged = [];
  page.on('console', (message) => logged.push(message.text()));
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await page.getByRole('link').click();
  await untilWhole(page);

  await pressKeys('ctrl+shift+a');
  await expect(page.getByLabel('Email')).toBeFocused();
  await typeText('someone');
  await expect(page.getByLabel('Email')).toHaveValue('someone');
  await pressKeys('ctrl+shift+n');
  await expect(page.getByText('Oops! Page not found')).toBeVisible();
  await expect.poll(() => logged.join()).toContain('/no-such-page');
  await pressKeys('ctrl+shift+a');
  await expect(page.getByLabel('Email')).toBeFocused();
  await pressKeys('Escape');
  await expect(page.locator('#hero')).toBeInViewport();
});

test('the form refuses a wrong pair, and --set-admin replaces the sample at once @slow', async ({
  launch,
  runFlags,
}) => {
  const { page, log, dataDir } = await launch(admin);
  const invalid = page.locator('input:invalid');
  await expect(invalid).toHaveCount(2);
  await logIn(page, 'not-an-address', 'anything');
  await expect(invalid).toHaveAttribute('type', 'email');
  expect(await violationsOn(page)).toEqual([]);

  const set = await runFlags(['--set-admin', 'Ref@Rink.example'], {
    dataDir,
    input: 'zämboni 9\r\n',
  });
  expect(set).toMatchObject({ code: 0, stdout: 'The admin login is now Ref@Rink.example.\n' });
  await logIn(page);
  await expect(toast(page, 'Login Failed')).toHaveText('Login FailedInvalid email or password');
  await expect(toast(page, 'Login Failed')).toHaveAttribute('data-type', 'error');
  await expect(page.getByRole('button', { name: 'LOGIN' })).toBeEnabled();
  expect(log()).toContain('A login failed');
  expect(log()).not.toContain('pond-hockey');
  await logIn(page, 'ref@rink.example', 'zämboni 9');
  await expect(toast(page, 'Admin Access Granted')).toBeVisible();
});

test('logs in to two cards without actions, and out to empty fields', async ({ launch }) => {
  const { page } = await launch(admin);
  await expect(page.getByLabel('Email')).toBeVisible();
  const labels = await page.locator('[type=submit]').evaluateHandle((button) => {
    const seen = [];
    const record = () => seen.push(button.textContent);
    new MutationObserver(record).observe(button, {
      characterData: true,
      childList: true,
      subtree: true,
    });
    return seen;
  });
  await logIn(page);
  const granted = toast(page, 'Admin Access Granted');
  await expect(granted).toContainText('Welcome to the tournament dashboard!');
  await expect(granted.locator('[data-description]')).toHaveCSS('font-size', '34px');
  expect(await labels.jsonValue()).toContain('LOGGING IN...');
  await expect(page.locator('article h2')).toHaveText(['Team Management', 'Schedule Management']);
  await expect(page.locator('main').locator('button, a, input')).toHaveText(['Logout']);
  await expect(granted).toHaveCount(0);
  expect(await violationsOn(page)).toEqual([]);

  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(toast(page, 'Logged Out')).toContainText('Admin session ended.');
  await expect(page.getByLabel('Email')).toHaveValue('');
  await expect(page.getByLabel('Password')).toHaveValue('');
});

test('left idle, the dashboard and the 404 page return to the loop @slow', async ({ launch }) => {
  const { page, editContent } = await launch({ ...admin, yaml: { loop: stillLoop } });
  await logIn(page);
  await expect(page.getByRole('button', { name: 'Logout' })).toBeVisible();
  editContent({ loop: { idleSeconds: 1 } });
  await expect(page.locator('#hero')).toBeInViewport();
  await expect
    .poll(() => page.evaluate(async () => (await window.kiosk.getSnapshot()).login))
    .toBe('out');

  const reached404 = page.waitForEvent('console', (message) => message.text().startsWith('404'));
  await page.keyboard.press('Control+Shift+N');
  await reached404;
  await expect(page.locator('#hero')).toBeInViewport();
});

test('loginSeconds keeps staff logged in past the idle time @slow', async ({ launch }) => {
  const { page } = await launch({ ...admin, yaml: { loop: { ...stillLoop, loginSeconds: 1800 } } });
  await page.clock.install();
  await page.reload();
  await logIn(page);
  await expect(toast(page, 'Admin Access Granted')).toBeVisible();
  await page.clock.fastForward('20:00');
  await page.getByRole('button', { name: 'Logout' }).click();
  await expect(page.getByLabel('Email')).toBeVisible();
  await page.clock.fastForward('10:01');
  await expect(page.locator('#hero')).toBeInViewport();
});

test('wrong passwords slow the next try, never lock staff out, and stay out of the log @faults', async ({
  launch,
}) => {
  const { page, log } = await launch();
  await page.locator('#hero').waitFor();
  const start = performance.now();
  // Sent at once, as a script would. The second is a password typed into the wrong field.
  const outcomes = await page.evaluate(
    (pairs) =>
      Promise.all(
        pairs.map(([email, password]) => window.kiosk.send({ type: 'log-in', email, password })),
      ),
    [
      ['admin@example.com', 'secret-1'],
      ['pond-hockey', 'secret-2'],
      ['admin@example.com', 'secret-3'],
      ['admin@example.com', 'pond-hockey'],
    ],
  );
  expect(outcomes.map(({ ok }) => ok)).toEqual([false, false, false, true]);
  expect(performance.now() - start).toBeGreaterThan(3000);
  expect(log().match(/A login failed/g)).toHaveLength(3);
  expect(log()).not.toMatch(/secret|pond-hockey/);
});
