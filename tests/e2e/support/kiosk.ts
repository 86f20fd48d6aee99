import { once } from 'node:events';
import { _electron, expect, type ElectronApplication, type Page } from 'playwright/test';
import { hasX } from './display';
import { killGroup } from './processes';
import { test as base, type LaunchOptions, type Stage } from './stage';
import { probeEnv, startUnwatched, type UnwatchedKiosk } from './unwatched';

export { expect };

export type Kiosk = Stage & { app: ElectronApplication; page: Page; close(): Promise<void> };

export const test = base.extend<{
  /** Starts the built kiosk under Playwright. */
  launch: (options?: LaunchOptions) => Promise<Kiosk>;
  /** Starts it with no debugger, which would mask some faults. Skips the test without X. */
  launchUnwatched: (options?: LaunchOptions) => Promise<UnwatchedKiosk>;
  /** Runs flags that print and exit, with no display unless one is given. */
  runFlags: (
    args: string[],
    options?: LaunchOptions & { input?: string },
  ) => Promise<{ code: number; stdout: string; stderr: string; dataDir: string }>;
}>({
  launch: async ({ stage, afterTest }, provide) => {
    await provide(async (options) => {
      const set = await stage(options);
      const app = await _electron.launch({ ...set.command, colorScheme: null, timeout: 60_000 });
      const child = app.process();
      afterTest(async () => {
        if (child.exitCode !== null || child.signalCode !== null) return;
        killGroup(child);
        await once(child, 'exit');
      });
      const page = await app.firstWindow({ timeout: 60_000 });
      await page.waitForURL(/index\.html/);
      return { ...set, app, page, close: () => app.close() };
    });
  },

  launchUnwatched: async ({ stage, tempDir, afterTest }, provide) => {
    test.skip(!hasX, 'Reads the pixels of an X display.');
    await provide(async (options) => {
      const probeDir = tempDir();
      const set = await stage({ ...options, env: { ...probeEnv(probeDir), ...options?.env } });
      return startUnwatched(set, probeDir, afterTest);
    });
  },

  runFlags: async ({ stage }, provide) => {
    await provide(async (args, options) => {
      const set = await stage({ display: null, ...options, args });
      const { child, printed } = set.spawn();
      child.stdin.on('error', () => {}).end(options?.input);
      const [code] = await once(child, 'close');
      // On Windows, Electron prints a blank line first.
      if (process.platform === 'win32') {
        printed.stdout = printed.stdout.replaceAll('\r\n', '\n').replace(/^\n/, '');
      }
      return { code, ...printed, dataDir: set.dataDir };
    });
  },
});
