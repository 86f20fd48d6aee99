import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { storeHost } from '../../src/main/upload/stored-host';
import { zoneWhereHourIs } from '../support/real-clock';
import { canRunHosts, filesUnder, protocols, startWebHost } from '../support/web-host/web-host';
import { violationsOn } from './support/accessibility';
import { killGroup } from './support/processes';
import { setupForm } from './support/setup';
import { expect, ownLogin, staffAt, test } from './support/staff';
import { browser, PHONE } from './support/website';

test.skip(!canRunHosts, "Needs Debian's SFTP and FTPS servers.");

const { timeZone, today } = zoneWhereHourIs(9);
const gameDay = { title: 'Loon Cup', date: today, timeZone, loop: { idleSeconds: 600 } };
const UP_TO_DATE = 'The web site is up to date.';

const holdersOf = (password, folder) =>
  Object.entries(filesUnder(folder)).flatMap(([name, text]) =>
    text.includes(password.split('"')[0]) ? name : [],
  );

for (const protocol of protocols) {
  test(`an organizer goes from an empty ${protocol} account to a score on a phone @slow`, async ({
    launch,
    afterTest,
  }) => {
    test.slow();
    const host = await startWebHost(protocol, afterTest);
    const { name, port, user, pin } = host.account;
    const setup = await launch({ args: ['--setup'], yaml: gameDay });
    const form = setupForm(setup.page);
    const result = setup.page.getByRole('main').getByRole('alert');

    await form.goTo('Desk and login');
    await setup.page.getByLabel('New email').fill(ownLogin.email);
    await setup.page.getByLabel('New password').fill(ownLogin.password);
    await setup.page.getByLabel('Password again').fill(ownLogin.password);
    await form.press('On', form.group('The desk'));
    await form.goTo('Web site');
    await form.fill({ Address: host.siteUrl });
    await form.save();

    await form.press(protocol.toUpperCase());
    await form.fill({ 'Host name': name, Port: port, User: user, Password: 'thin ice' });
    await form.press('Test');
    await expect(result).toContainText('Is this your host?');
    await expect(result).toContainText(pin);
    expect(await violationsOn(setup.page)).toEqual([]);
    await form.press('Trust this host');
    await expect(result).toContainText('refused the user or the password');
    await form.fill({ Password: host.password });
    await form.press('Test');
    await expect(result).toContainText('This folder is not the one that the address leads to');
    await form.press('Try public_html/hockey');
    await expect(result).toContainText('The test passed');
    await expect(result).toContainText(/still the sample’s/i);
    expect(host.files(host.home)).toEqual({});
    await form.press('Start publishing');
    await expect(setup.page.getByText(UP_TO_DATE)).toBeVisible();
    expect(host.files()['index.html']).toContain('Loon Cup');

    // The last save goes up though the window is closed at once, and no kiosk is running.
    await form.goTo('Tournament');
    await form.fill({ Title: 'Heron Cup' });
    await form.save();
    const closed = setup.app.waitForEvent('close');
    await setup.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await closed;
    expect(host.files()['index.html']).toContain('Heron Cup');

    const { dataDir } = setup;
    const staff = await staffAt(await launch({ dataDir, args: ['--route', '/admin'] }));
    await staff.send({ type: 'log-in', ...ownLogin });
    const [game] = (await staff.publish()).games;
    await expect.poll(() => host.files()['index.html']).toContain(game.home.name);
    const { page: phone } = await launch({ ...browser, size: PHONE });
    await phone.goto(`${host.siteUrl}/`);
    await expect(phone.locator('h1')).toHaveText('Heron Cup');

    await staff.tap('Scores');
    await staff.enterScore(game, 13, 3);
    await expect(phone.getByText('13', { exact: true }).first()).toBeAttached({ timeout: 60_000 });
    await staff.tap('Dashboard');
    await expect(staff.page.getByText(UP_TO_DATE)).toBeVisible();

    expect(holdersOf(host.password, dataDir)).toEqual(['web-host-password.json']);
    expect(holdersOf(host.password, host.home)).toEqual([]);
    expect(JSON.stringify(await staff.snapshot())).not.toContain('thick ice');
  });
}

test('with the network pulled, scores are saved, staff are told, and the site catches up @slow', async ({
  launch,
  afterTest,
  tempDir,
}) => {
  test.slow();
  const host = await startWebHost('sftp', afterTest);
  const [dataDir, folder] = [tempDir(), tempDir()];
  await storeHost(dataDir, host.account, host.password);
  const yaml = { ...gameDay, desk: 'on', website: { url: host.siteUrl, folder } };
  const staff = await staffAt(await launch({ dataDir, yaml, args: ['--route', '/admin'] }));
  await staff.skipLogin();
  const { games } = await staff.publish();
  await expect.poll(() => host.files()['index.html']).toContain(games[0].home.name);
  await expect(staff.page.getByText(UP_TO_DATE)).toBeVisible();

  host.line.isDown = true;
  await staff.act({ type: 'score', game: games[0].id, home: 27, away: 3 });
  await expect(staff.page.getByRole('alert').filter({ hasText: 'web site' })).toHaveText(
    /The web site is .* behind\. .* does not answer.*keeps trying/,
    { timeout: 90_000 },
  );
  await expect(staff.page.getByText(UP_TO_DATE)).toBeHidden();
  await staff.act({ type: 'score', game: games[1].id, home: 31, away: 3 });

  host.line.isDown = false;
  await expect(staff.page.getByText(UP_TO_DATE)).toBeVisible({ timeout: 90_000 });
  expect(host.files()['index.html']).toMatch(/>31\s*</);
  expect(host.files()).toEqual(filesUnder(folder));

  // The last change goes up though staff quit at once.
  host.line.delayMs = 200;
  await staff.act({ type: 'announce', text: 'Thanks for coming' });
  const closed = staff.app.waitForEvent('close');
  await staff.pressKeys('ctrl+shift+q');
  await closed;
  expect(host.files()['index.html']).toContain('Thanks for coming');
});

test('a rehearsal in a window never uploads, and says so @slow', async ({
  launch,
  openDesk,
  afterTest,
  tempDir,
}) => {
  const host = await startWebHost('sftp', afterTest);
  const [dataDir, folder] = [tempDir(), tempDir()];
  await storeHost(dataDir, host.account, host.password);
  const staff = await openDesk({ dataDir, yaml: { website: { folder } } });
  const setup = await launch({ dataDir, args: ['--setup', '--now', '2027-02-13T10:00'] });
  await setupForm(setup.page).goTo('Web site');
  await staff.act({ type: 'announce', text: 'Chili is on' });
  await expect.poll(() => filesUnder(folder)['index.html']).toContain('Chili is on');
  for (const { page } of [staff, setup]) {
    await expect(page.getByText('This is a rehearsal, so the web site is not')).toBeVisible();
  }
  await setup.close();
  expect(host.line.connections).toBe(0);
});

for (const protocol of protocols) {
  test(`--set-host and --publish work over ${protocol}, with no display @slow`, async ({
    runFlags,
    afterTest,
    tempDir,
  }) => {
    test.slow();
    const host = await startWebHost(protocol, afterTest);
    const dataDir = tempDir();
    const run = (args, options = {}) => runFlags(args, { dataDir, ...options });
    const failure = (text) => ({ code: 1, stderr: expect.stringContaining(text) });
    const yaml = { title: 'Loon Cup', date: '2027-02-13', website: { url: host.siteUrl } };
    const setHost = (input) => run(['--set-host', host.url], { input });

    expect(await run(['--publish'], { yaml })).toMatchObject(failure('No web host is stored'));
    expect(await setHost('thin ice\n')).toMatchObject(failure('refused the user or the password'));
    const stored = await setHost(`${host.password}\n`);
    expect(stored.stdout).toContain(host.account.pin);
    expect(stored.stdout).toContain(`The site goes to ${host.folder}`);
    expect(stored.stdout).not.toContain('test file');

    const folder = tempDir();
    const first = await run(['--publish', '--export-site', folder, '--now', '2027-02-01T10:00']);
    expect(first, first.stderr).toMatchObject({ code: 0 });
    expect(host.files()).toEqual(filesUnder(folder));
    const again = await run(['--publish', '--now', '2027-02-01T10:05']);
    expect(again.stdout).toContain('Sent 0 files');
    await run(['--publish', '--now', '2027-02-14T10:00']);
    expect(host.files()['index.html']).toContain('See you next winter');

    const fingerprint = await host.changeIdentity();
    expect(await run(['--publish'])).toMatchObject(failure(fingerprint));
    expect(await run(['--publish', '--demo'])).toMatchObject(failure('A demo never uploads'));
    expect((await setHost(host.password)).stdout).toContain('Warning: That is not the key');
    expect(await run(['--publish'])).toMatchObject({ code: 0 });
  });
}

test('an upload whose process is killed is finished by the next one @slow', async ({
  stage,
  runFlags,
  afterTest,
  tempDir,
}) => {
  const host = await startWebHost('ftps', afterTest);
  const [dataDir, folder] = [tempDir(), tempDir()];
  await storeHost(dataDir, host.account, host.password);
  host.line.delayMs = 100;
  const { child } = (await stage({ dataDir, display: null, args: ['--publish'] })).spawn();
  await expect.poll(() => Object.keys(host.files()).join(), { intervals: [20] }).toContain('.tmp-');
  killGroup(child);
  expect(host.files()).not.toHaveProperty(['latest.json']);

  const next = await runFlags(['--publish', '--export-site', folder], { dataDir });
  expect(next, next.stderr).toMatchObject({ code: 0 });
  expect(host.files()).toEqual(filesUnder(folder));
});

test('a certificate that verifies is not pinned, so the host can renew it @slow', async ({
  runFlags,
  afterTest,
}) => {
  const host = await startWebHost('ftps', afterTest);
  const env = { NODE_EXTRA_CA_CERTS: host.certificate };
  const { dataDir } = await runFlags(['--set-host', host.url], { env, input: host.password });
  expect(JSON.parse(readFileSync(join(dataDir, 'web-host.json'), 'utf8')).pin).toBeNull();
  await host.changeIdentity();
  expect(await runFlags(['--publish'], { dataDir })).toMatchObject({ code: 1 });
  expect(await runFlags(['--publish'], { dataDir, env })).toMatchObject({ code: 0 });
});
