import { chmodSync, cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from 'playwright/test';
import { projectRoot } from '../../e2e/support/content';
import { startDisplay, type Display } from '../../e2e/support/display';
import { killGroup } from '../../e2e/support/processes';
import { start, succeed, type Options } from './commands';

export { expect };

/** Set by the flag that the message names. Without it no test installs a package or adds a user. */
export const mayChangeMachine = process.env.KIOSK_TESTS_MAY_CHANGE_MACHINE === 'yes';
export const NOT_ASKED_FOR = 'Runs only with --change-this-machine.';

// Each way garbles different lines, depending on where the drift against burn-in has put them.
const waysToRead = ['--psm 11', '--psm 11 --dpi 96', '--psm 6 --dpi 96'];

export const test = base.extend<
  {
    /** Starts a command that is ended after the test, if it still runs. */
    keepRunning: typeof start;
    screen: Display & { text(): Promise<string>; pressKeys(keys: string): Promise<string> };
  },
  {
    /** A new folder outside the checkout, which any user may enter. */
    newFolder: () => string;
    /** A git repository of the checkout's files as they are now, with nothing installed or built. */
    repository: string;
    /** An ordinary account, and the options that run a command as that user, at home. */
    user: { home: string; login: Options };
  }
>({
  newFolder: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, provide) => {
      const root = openFolder(join(tmpdir(), 'kiosk-packaging-'));
      await provide(() => openFolder(join(root, 'dir-')));
      rmSync(root, { recursive: true, force: true, maxRetries: 10 });
    },
    { scope: 'worker' },
  ],

  repository: [
    async ({ newFolder }, provide) => {
      const cwd = newFolder();
      const list = ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'];
      const files = (await succeed(list, { cwd: projectRoot })).stdout.split('\0').filter(Boolean);
      for (const file of files.filter((name) => existsSync(join(projectRoot, name)))) {
        cpSync(join(projectRoot, file), join(cwd, file));
      }
      const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
      await succeed(['git', 'init'], { cwd });
      await succeed(['git', 'add', '.'], { cwd });
      await succeed(['git', ...author, 'commit', '--no-gpg-sign', '-m', 'Copy'], { cwd });
      await provide(cwd);
    },
    { scope: 'worker' },
  ],

  user: [
    async ({ newFolder }, provide) => {
      base.skip(!mayChangeMachine, NOT_ASKED_FOR);
      const name = `kiosk-test-${process.pid}`;
      const home = join(newFolder(), 'home');
      await succeed(['useradd', '--create-home', '--home-dir', home, name]);
      const id = async (flag) => Number((await succeed(['id', flag, name])).stdout);
      const env = {
        HOME: home,
        USER: name,
        XDG_CONFIG_HOME: undefined,
        XDG_CACHE_HOME: undefined,
        XDG_RUNTIME_DIR: undefined,
        DBUS_SESSION_BUS_ADDRESS: undefined,
      };
      await provide({ home, login: { uid: await id('-u'), gid: await id('-g'), cwd: home, env } });
      // In a container, ended processes can linger as zombies, which a plain userdel waits for.
      await succeed(['userdel', '--force', name]);
    },
    { scope: 'worker' },
  ],

  // Asks for the screen so that it outlasts whatever runs on it.
  keepRunning: async ({ screen: _screen }, provide) => {
    const children = [];
    await provide((command, options) => {
      const started = start(command, options);
      children.push(started.child);
      return started;
    });
    for (const child of children) killGroup(child);
  },

  screen: async ({ newFolder }, provide) => {
    const display = await startDisplay({ width: 1920, height: 1080 });
    const picture = join(newFolder(), 'screen.png');
    await provide({
      ...display,
      pressKeys: (keys) => display.run('xdotool', 'key', keys),
      // The fuses shut out every debugger, so the page is read as a visitor reads it.
      async text() {
        const pixels = display.pixels();
        if (!pixels.showsContent()) return '';
        writeFileSync(picture, pixels.toPng());
        const readings = waysToRead.map((way) =>
          succeed(['tesseract', picture, 'stdout', ...way.split(' ')], {
            env: { OMP_THREAD_LIMIT: '1' },
          }),
        );
        return (await Promise.all(readings)).map(({ stdout }) => stdout).join('\n');
      },
    });
    await display.stop();
  },
});

/** The options that run a command as this user, on this screen. */
export const onScreen = (user, screen, env = {}) => ({
  ...user.login,
  env: { ...user.login.env, DISPLAY: screen.name, ...env },
});

function openFolder(prefix: string) {
  const folder = mkdtempSync(prefix);
  chmodSync(folder, 0o755);
  return folder;
}
