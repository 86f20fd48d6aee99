import { chownSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { killMember, membersOf } from '../e2e/support/processes';
import { protocols } from '../support/web-host/web-host';
import { run, succeed } from './support/commands';
import { debOf, test, version } from './support/installers';
import { expect, mayChangeMachine, NOT_ASKED_FOR, onScreen } from './support/lobby-pc';
import { expectToPublish } from './support/publishing';
import { renderersOf } from './support/renderers';
import { words } from './support/words';

const kiosk = 'pond-hockey-kiosk';
const dataFolderOf = (user) => join(user.home, '.config', kiosk);
const apt = (...args) => succeed(['apt-get', '-y', '-o', 'DPkg::Lock::Timeout=300', ...args]);
const sandboxed = ({ login }) => ({
  uid: login.uid,
  hasSystemCallFilter: true,
  hasOwnNamespace: true,
});

function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files.map((file) => join(file.parentPath, file.name));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'base64')]));
}

// One lobby PC's life, in order.
test.describe.configure({ mode: 'serial' });

test.skip(!mayChangeMachine, NOT_ASKED_FOR);

let isOurs = false;

test.beforeAll(async ({ dist }) => {
  expect(existsSync(`/usr/bin/${kiosk}`), `Remove the installed ${kiosk} before this test.`).toBe(
    false,
  );
  isOurs = true;
  await apt('install', '--no-install-recommends', dist.deb);
});

test.afterAll(async () => {
  if (isOurs) await run(['dpkg', '--purge', kiosk]);
});

test('an ordinary user sees the loop move, sandboxed, and opens /admin', async ({
  user,
  screen,
  keepRunning,
}) => {
  const { pid, ended } = keepRunning([kiosk], onScreen(user, screen));
  await expect.poll(() => screen.text()).toMatch(words.hero);

  await expect.poll(() => renderersOf(pid)).toMatchObject([sandboxed(user)]);

  // Untouched, it moves on from the hero to the details.
  await expect.poll(() => screen.text()).toMatch(words.details);

  await screen.pressKeys('ctrl+shift+a');
  await expect.poll(() => screen.text()).toMatch(words.login);

  await screen.pressKeys('ctrl+shift+q');
  expect((await ended).code).toBe(0);
});

test('the sandbox also starts without user namespaces, as on Ubuntu 24.04', async ({
  user,
  screen,
  keepRunning,
}) => {
  const command = [kiosk, '--disable-namespace-sandbox'];
  const { pid, ended } = keepRunning(command, onScreen(user, screen));
  await expect.poll(() => screen.pixels().showsContent()).toBe(true);
  await expect.poll(() => renderersOf(pid)).toMatchObject([sandboxed(user)]);
  await screen.pressKeys('ctrl+shift+q');
  expect((await ended).code).toBe(0);
});

test('--check passes the sample, and names the line of a mistake', async ({ user, newFolder }) => {
  expect((await succeed([kiosk, '--check'], user.login)).stdout).toContain(dataFolderOf(user));

  const folder = newFolder();
  writeFileSync(join(folder, 'tournament.yaml'), 'title: Pond\ndate: soon\n');
  const refused = await run([kiosk, '--check', '--data-dir', folder], user.login);
  expect(refused.code).toBe(1);
  expect(refused.stderr).toMatch(/(line |:)2\b/i);
});

test('an ordinary user publishes the site, by SFTP and by FTPS', async ({ user, newFolder }) => {
  for (const protocol of protocols) {
    const dataDir = newFolder();
    chownSync(dataDir, user.login.uid, user.login.gid);
    await expectToPublish(protocol, [kiosk], dataDir, user.login);
  }
});

test('ELECTRON_RUN_AS_NODE does not turn it into Node', async ({ user, screen }) => {
  const options = onScreen(user, screen, { ELECTRON_RUN_AS_NODE: '1' });
  expect((await succeed([kiosk, '--version'], options)).stdout).toBe(`${version}\n`);
});

test('--autostart writes valid files, which bring the kiosk back unless staff quit', async ({
  user,
  screen,
  keepRunning,
}) => {
  const entry = join(user.home, `.config/autostart/${kiosk}.desktop`);
  const unit = join(user.home, `.config/systemd/user/${kiosk}.service`);
  await succeed([kiosk, '--autostart', 'on'], user.login);
  await succeed(['desktop-file-validate', entry]);
  await succeed(
    ['systemd-analyze', '--user', 'verify', unit],
    onScreen(user, screen, { XDG_RUNTIME_DIR: user.home }),
  );

  // systemd tells a fault from a deliberate quit by the exit code alone.
  const [, program, name, value] = /^ExecStart=":(.*)"$.*^Environment=(\w+)=(\w+)$/ms.exec(
    readFileSync(unit, 'utf8'),
  );
  const supervised = async (end) => {
    const { child, ended } = keepRunning([program], onScreen(user, screen, { [name]: value }));
    await expect.poll(() => screen.pixels().showsContent()).toBe(true);
    await end(child);
    const { code } = await ended;
    await expect.poll(() => screen.pixels().showsContent()).toBe(false);
    return code;
  };
  expect(await supervised((child) => child.kill('SIGKILL'))).not.toBe(0);
  expect(await supervised((child) => child.kill('SIGTERM'))).not.toBe(0);
  expect(await supervised(() => screen.pressKeys('ctrl+shift+q'))).toBe(0);

  // This user has no systemd, so the entry's script does the restarting.
  const script = /^Exec=\/bin\/sh "(.*)"$/m.exec(readFileSync(entry, 'utf8'))[1];
  const login = keepRunning(['/bin/sh', script], onScreen(user, screen));
  await expect.poll(() => screen.pixels().showsContent()).toBe(true);
  const main = membersOf(login.pid).find(({ fields }) => Number(fields[1]) === login.pid);
  killMember(login.child, Number(main.pid), 'SIGKILL');
  await expect.poll(() => screen.pixels().showsContent()).toBe(false);
  await expect.poll(() => screen.pixels().showsContent()).toBe(true);
  await screen.pressKeys('ctrl+shift+q');
  expect((await login.ended).code).toBe(0);
});

test('a newer version, and then removal, leave the data folder whole', async ({
  dist,
  user,
  screen,
  keepRunning,
}) => {
  const yaml = join(dataFolderOf(user), 'tournament.yaml');
  writeFileSync(
    yaml,
    readFileSync(yaml, 'utf8').replace(/^((sub)?title):.*/gm, '$1: Kept through the upgrade'),
  );
  await succeed([kiosk, '--set-admin', 'rink@example.com'], {
    ...user.login,
    input: 'thin ice ahead\n',
  });
  const before = filesIn(dataFolderOf(user));

  await succeed(['npm', 'version', '99.0.0', '--no-git-tag-version'], { cwd: dist.clone });
  await succeed(['npm', 'run', 'dist', '--', 'deb', process.arch], { cwd: dist.clone });
  await apt('install', debOf(dist.clone, '99.0.0'));
  expect(filesIn(dataFolderOf(user))).toEqual(before);
  expect((await succeed([kiosk, '--version'], user.login)).stdout).toBe('99.0.0\n');
  expect((await succeed([kiosk, '--autostart', 'status'], user.login)).stdout).toContain('is on.');

  const { ended } = keepRunning([kiosk], onScreen(user, screen));
  await expect.poll(() => screen.text()).toMatch(/kept through|the upgrade/i);
  await screen.pressKeys('ctrl+shift+q');
  await ended;

  const beforeRemoval = filesIn(dataFolderOf(user));
  await apt('purge', kiosk);
  expect([`/opt/${kiosk}`, `/usr/bin/${kiosk}`].filter(existsSync)).toEqual([]);
  expect(filesIn(dataFolderOf(user))).toEqual(beforeRemoval);
});
