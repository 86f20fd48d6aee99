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
  expect(await runFlags(['--disable-gpu', '--version'])).toMatchObject({
    code: 0,
    stdout: `${version}\n`,
  });
});

test('an unknown flag gets a message and a failure', async ({ runFlags }) => {
  const typo = await runFlags(['--windowd']);
  expect(typo).toMatchObject({ code: 1, stderr: expect.stringContaining('no flag --windowd') });
});

test('--set-admin refuses a script’s empty or short password', async ({ runFlags }) => {
  const empty = await runFlags(['--set-admin', 'ref@rink.example'], { input: '' });
  expect(empty).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/is empty|in Pond.*Setup/),
  });
  expect(existsSync(join(empty.dataDir, 'admin.json'))).toBe(false);

  const set = await runFlags(['--set-admin', 'ref@rink.example'], { input: '1\n' });
  expect(set).toMatchObject({ code: 1, stderr: expect.stringContaining('at least 8 characters') });
  expect(existsSync(join(set.dataDir, 'admin.json'))).toBe(false);
});

test('--set-admin at a terminal hides what is typed, and refuses a bad password @slow', async ({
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

test('a V8 flag is kept beside the kiosk’s own, and without Temporal the date still shows', async ({
  launch,
}) => {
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
