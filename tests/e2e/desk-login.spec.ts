import { hasX } from './support/display';
import { killRenderer } from './support/faults';
import {
  expect,
  ownLogin,
  sampleLogin,
  staffAt,
  storeOwnLogin,
  test,
  tomcats,
} from './support/staff';
import { startTwoOutputs } from './support/two-outputs';

const addTeam = { type: 'desk', action: { type: 'add-team', name: 'Zed', division: 'tomcat' } };
const notLoggedIn = { ok: false, message: 'Log in first.' };

test('a desk with no login stays shut, and says where to store one', async ({
  openDesk,
  runFlags,
}) => {
  const staff = await openDesk({ loggedIn: false });
  const { page, send, dataDir } = staff;
  const advice = page.locator('main').getByText(/Store one in Pond Hockey Kiosk Setup/);
  await expect(advice).toBeVisible();
  await page.getByLabel('Email').fill(sampleLogin.email);
  await page.getByLabel('Password').fill(sampleLogin.password);
  await staff.tap('LOGIN');
  await expect(page.getByText('Login Failed')).toBeVisible();
  await expect(page.getByLabel('Password')).toHaveValue('');
  await expect(page.getByLabel('Email')).toHaveValue(sampleLogin.email);
  expect(await send(addTeam)).toEqual(notLoggedIn);
  expect((await staff.snapshot()).desk.staff).toBeNull();
  expect(staff.log()).toContain('no staff login is stored');
  expect((await runFlags(['--check'], { dataDir })).stdout).toContain('no staff login is stored');

  storeOwnLogin(dataDir);
  await expect(advice).toBeHidden();
  await staff.skipLogin();
});

test('the login ends on logout, leaving the page, reload and idle', async ({ openDesk }) => {
  const staff = await openDesk();
  const { page, send } = staff;
  await staff.tap('Logout');
  await expect(page.getByLabel('Password')).toBeVisible();
  expect(await send(addTeam)).toEqual(notLoggedIn);

  await staff.skipLogin();
  await page.keyboard.press('Escape');
  await expect.poll(async () => (await staff.snapshot()).login).toBe('out');
  await page.keyboard.press('Control+Shift+A');

  await staff.skipLogin();
  await page.clock.install();
  await page.reload();
  expect(await send(addTeam)).toEqual(notLoggedIn);

  await staff.skipLogin();
  const warning = page.getByText('Tap to stay logged in');
  await page.clock.fastForward('09:41');
  await staff.finger.tap(warning);
  await expect(warning).toBeHidden();
  await page.clock.fastForward('09:41');
  await expect(warning, 'a second warning shows that the login went on').toBeVisible();
  await page.clock.fastForward('00:20');
  await expect(page.locator('#hero')).toBeAttached();
  await expect.poll(async () => (await staff.snapshot()).login).toBe('out');
  expect(await send(addTeam)).toEqual(notLoggedIn);
});

test('the login ends when the page crashes @slow', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({ args: ['--route', '/admin'], yaml: { desk: 'on' } });
  const send = (command) => kiosk.inPage(`kiosk.send(${JSON.stringify(command)})`);
  await kiosk.untilContent();
  storeOwnLogin(kiosk.dataDir);
  await send({ type: 'log-in', ...ownLogin });
  expect(await send(addTeam)).toMatchObject({ ok: true });

  await killRenderer(kiosk);
  expect(await send(addTeam)).toEqual(notLoggedIn);
});

test('contacts and payment reach no public window @slow', async ({
  openDesk,
  tempDir,
  afterTest,
}) => {
  test.skip(!hasX, 'Needs Xorg.');
  const display = await startTwoOutputs(tempDir());
  afterTest(() => display.stop());
  await display.plug(0, { x: 0, y: 0, width: 1920, height: 1080 });
  await display.plug(1, { x: 1920, y: 0, width: 1280, height: 800 });
  const staff = await openDesk({ display, yaml: { displays: { lobby: 1, staff: 2 } } });
  await expect.poll(() => staff.app.windows().length).toBe(2);
  const tv = staff.app.windows().find((page) => page !== staff.page);
  await expect(tv.locator('#hero')).toBeAttached();
  await tv.evaluate(() => {
    window.received = [];
    window.kiosk.subscribe((snapshot) => window.received.push(snapshot.desk));
  });
  const secrets = /Quimby|555-0177|"paid"/;

  const entry = { captain: 'Quimby', phone: '555-0177', paid: true };
  await staff.addTeams(tomcats.slice(0, 4), 'tomcat', entry);
  const [game] = (await staff.publish([])).games;
  await staff.tap('Schedule Management');
  await staff.enterScore(game, 17, 13);
  await expect(tv.locator('body')).toContainText(new RegExp(`${game.home.name}\\s*17`));
  expect(JSON.stringify(await staff.snapshot())).toMatch(secrets);
  const received = JSON.stringify(await tv.evaluate(() => window.received));
  expect(received).toContain('Ash');
  expect(received).not.toMatch(secrets);
  expect(await tv.evaluate((command) => window.kiosk.send(command), addTeam)).toEqual(notLoggedIn);

  await staff.tap('Dashboard', 'Logout');
  await expect(staff.page.getByLabel('Password')).toBeVisible();
  expect(JSON.stringify(await staff.snapshot())).not.toMatch(secrets);
});

test('with the desk off it has no buttons, takes no commands and is not loaded', async ({
  launch,
}) => {
  const staff = await staffAt(await launch({ args: ['--route', '/admin'] }));
  const { app, page, send } = staff;
  const scripts = [];
  const devtools = await page.context().newCDPSession(page);
  devtools.on('Debugger.scriptParsed', ({ url }) => scripts.push(url));
  await devtools.send('Debugger.enable');
  const deskCode = async () => {
    const modules = await app.evaluate(() => {
      const inspector = new (process.getBuiltinModule('inspector').Session)();
      const urls = [];
      inspector.connect();
      inspector.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
      inspector.post('Debugger.enable');
      inspector.disconnect();
      return urls;
    });
    return [...scripts, ...modules].flatMap((file) => /desk-[\w-]+\.(c?js)$/.exec(file)?.[1] ?? []);
  };

  await send({ type: 'log-in', ...sampleLogin });
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(page.getByRole('button')).toHaveText(['Logout']);
  expect((await send(addTeam)).message).toContain('The desk is off');
  expect(await deskCode()).toEqual([]);

  // Which proves that the lists would have shown it, in the page and in main.
  staff.editContent({ desk: 'on' });
  await staff.skipLogin();
  await expect.poll(deskCode).toEqual(['js', 'cjs']);
});

test('--demo opens mid-play to the sample pair, and its list swipes @slow', async ({ launch }) => {
  const staff = await staffAt(await launch({ args: ['--demo'], dataDir: null }));
  await staff.finger.holdCornerForAdmin();
  await staff.send({ type: 'log-in', ...sampleLogin });
  await expect(staff.page.getByText('Import, export')).toHaveText('Import, export');
  await staff.tap('Schedule Management');
  await expect(staff.region('Round 6')).toContainText('On the ice');
  await staff.finger.drag([
    [900, 900],
    [900, 300],
  ]);
  await expect(staff.region('Round 6')).not.toBeInViewport();
});
