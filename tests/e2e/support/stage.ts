import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from 'playwright/test';
import { findRuntime, sandboxFlags } from '../../../scripts/runtime.mjs';
import { editContent, projectRoot, writeContent, type Yaml } from './content';
import { hasX, startDisplay, type Display, type Size } from './display';
import { killGroup } from './processes';

export interface LaunchOptions {
  args?: string[];
  /** Left out, the kiosk copies the sample, or keeps what `dataDir` holds. */
  yaml?: Yaml;
  /** Left out, a new folder. `null` passes no --data-dir. */
  dataDir?: string | null;
  /** The virtual display's size. */
  size?: Size;
  /** A display of the test's own. `null` is none at all. */
  display?: Display | null;
  env?: Record<string, string | undefined>;
  /** The folder of the app to start, for a test that damages a copy of it. */
  appDir?: string;
  /** A command that runs the kiosk's own, such as strace. Not for `launch`. */
  under?: string[];
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

function needX(): never {
  base.skip(true, 'Needs an X display.');
  throw new Error('Needs an X display.');
}

const realScreen: Display = { pixels: needX, run: needX, stop: async () => {} };

/** What every way of starting the kiosk shares. All of it is removed after the test. */
export const test = base.extend<
  {
    tempDir: () => string;
    afterTest: (cleanUp: () => unknown) => void;
    stage: (options?: LaunchOptions) => Promise<Stage>;
  },
  { displayOfSize: (size?: Size) => Promise<Display> }
>({
  displayOfSize: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
    async ({}, provide) => {
      const displays = new Map<string, Promise<Display>>();
      await provide(async (size) => {
        if (!hasX) return size ? needX() : realScreen;
        const { width = 1920, height = 1080 } = size ?? {};
        const key = `${width}x${height}`;
        if (!displays.has(key)) displays.set(key, startDisplay({ width, height }));
        return displays.get(key);
      });
      for (const display of displays.values()) await (await display).stop();
    },
    { scope: 'worker' },
  ],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  tempDir: async ({}, provide) => {
    const root = mkdtempSync(join(tmpdir(), 'kiosk-test-'));
    await provide(() => mkdtempSync(join(root, 'dir-')));
    rmSync(root, { recursive: true, force: true, maxRetries: 10 });
  },

  // Asks for the folders and displays so that they outlast whatever runs on them.
  afterTest: async ({ tempDir: _folders, displayOfSize: _displays }, provide) => {
    const cleanUps = [];
    await provide((cleanUp) => cleanUps.unshift(cleanUp));
    for (const cleanUp of cleanUps) await cleanUp();
  },

  stage: async ({ tempDir, displayOfSize, afterTest }, provide) => {
    const home = tempDir();
    const used = new Set<Display>();
    await provide(async (options = {}) => {
      const { dataDir = tempDir(), display = await displayOfSize(options.size) } = options;
      if (options.display === undefined && hasX && !used.has(display)) {
        // The last test's picture must not pass for this one's.
        await expect.poll(() => display.pixels().showsContent()).toBe(false);
      }
      used.add(display);
      return setStage({ ...options, dataDir, display }, home, afterTest);
    });
  },
});

async function setStage(options: LaunchOptions, home: string, afterTest) {
  const { args = [], yaml, display, appDir = projectRoot, under = [] } = options;
  const folders = { XDG_CACHE_HOME: join(home, 'cache'), XDG_CONFIG_HOME: join(home, 'config') };
  const dataDir = options.dataDir ?? join(folders.XDG_CONFIG_HOME, 'pond-hockey-kiosk');
  if (yaml !== undefined) {
    mkdirSync(dataDir, { recursive: true });
    writeContent(dataDir, yaml);
  }
  const dataFlags = options.dataDir === null ? [] : ['--data-dir', dataDir];
  const command = {
    executablePath: (await findRuntime()).executable,
    args: [appDir, ...sandboxFlags(), ...dataFlags, ...args],
    env: withoutUnset({
      ...process.env,
      ...folders,
      LOCALAPPDATA: folders.XDG_CACHE_HOME,
      DISPLAY: display?.name,
      WAYLAND_DISPLAY: undefined,
      XDG_SESSION_TYPE: undefined,
      ELECTRON_RUN_AS_NODE: undefined,
      ...options.env,
    }),
  };
  const logFile = join(dataDir, 'kiosk.log');

  return {
    command,
    dataDir,
    display,
    editContent: (changes: Yaml) => editContent(dataDir, changes),
    log: () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : ''),
    /** Real key presses, in xdotool's words: 'ctrl+shift+a', 'Escape'. */
    pressKeys: (...keys: string[]) => display.run('xdotool', 'key', ...keys),
    typeText: (text: string) => display.run('xdotool', 'type', '--', text),
    /** Starts the kiosk as a plain process. */
    spawn() {
      const [program, ...rest] = [...under, command.executablePath, ...command.args];
      const child = spawn(program, rest, { env: command.env, detached: true });
      afterTest(() => killGroup(child));
      const printed = { stdout: '', stderr: '' };
      child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
      child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
      return { child, printed };
    },
  };
}

const withoutUnset = (env: object): Record<string, string> =>
  Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
