import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './support/content';
import { expect, test } from './support/kiosk';

test('--help and --version print and exit, with no display', async ({ runFlags }) => {
  const help = await runFlags(['--help']);
  expect(help.code).toBe(0);
  for (const flag of ['--data-dir DIR', '--windowed', '--route PATH', '--set-admin EMAIL']) {
    expect(help.stdout).toContain(flag);
  }
  const { version } = JSON.parse(readFileSync(join(projectRoot, 'package.json'), 'utf8'));
  expect(await runFlags(['--version'])).toMatchObject({ code: 0, stdout: `${version}\n` });
});

test('an unknown flag gets a message, and one of Chromium passes', async ({ runFlags }) => {
  const typo = await runFlags(['--windowd']);
  expect(typo.code).toBe(1);
  expect(typo.stderr).toContain('There is no flag --windowd');
  expect((await runFlags(['--disable-gpu', '--version'])).code).toBe(0);
});

test('--set-admin with no password changes nothing', async ({ runFlags }) => {
  const { code, stderr } = await runFlags(['--set-admin', 'ref@rink.example'], { input: '' });
  expect(code).toBe(1);
  expect(stderr).toContain('The password is empty');
});

test('--set-admin warns a script of a short password, and stores it', async ({ runFlags }) => {
  const set = await runFlags(['--set-admin', 'ref@rink.example'], { input: '1\n' });
  expect(set).toMatchObject({ code: 0, stderr: expect.stringContaining('at least 8 characters') });
  expect(existsSync(join(set.dataDir, 'admin.json'))).toBe(true);
});

test('--set-admin at a terminal hides what is typed, and refuses a bad password', async ({
  stage,
}) => {
  test.skip(process.platform !== 'linux', "Uses util-linux's script for a terminal.");
  async function type(password) {
    const under = ['bash', '-c', 'SHELL=$BASH exec script -qec "${*@Q}" /dev/null', 'bash'];
    const set = await stage({ args: ['--set-admin', 'ref@rink.example'], display: null, under });
    const { child, printed } = set.spawn();
    const closed = once(child, 'close');
    await expect.poll(() => printed.stdout).toContain('New password: ');
    child.stdin.write(Buffer.from(`${password}\r${password}\r`, 'latin1'));
    await closed;
    expect(printed.stdout).not.toContain('puck');
    return [printed.stdout, existsSync(join(set.dataDir, 'admin.json'))];
  }
  expect(await type('puck')).toEqual([expect.stringContaining('at least 8 characters'), false]);
  expect(await type('puck crème')).toEqual([expect.stringContaining('UTF-8'), false]);
  expect(await type('puck ice ahead')).toEqual([expect.stringContaining('is now ref@'), true]);
});

test('a build of Electron without Temporal still shows the date', async ({ launch }) => {
  const { app, page } = await launch({
    args: ['--js-flags=--no-harmony-temporal', '--now', '2027-02-01T10:00'],
  });
  await expect(page.locator('#hero')).toContainText('Saturday, February 13, 2027');
  const hasTemporal = () => 'Temporal' in globalThis;
  expect([await page.evaluate(hasTemporal), await app.evaluate(hasTemporal)]).toEqual([
    false,
    false,
  ]);
});

test('features that are turned on by a flag join the kiosk’s own', async ({ launch }) => {
  const { app } = await launch({ args: ['--enable-features=OverlayScrollbar'] });
  const features = await app.evaluate((electron) =>
    electron.app.commandLine.getSwitchValue('enable-features'),
  );
  expect(features.split(',')).toEqual(
    expect.arrayContaining(['OverlayScrollbar', 'NetworkServiceInProcess2']),
  );
});
