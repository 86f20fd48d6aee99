import { spawn } from 'node:child_process';
import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { startEndlessLoop } from './support/faults';
import { expect, test } from './support/kiosk';
import { isLight } from './support/screen';
import { FULL_HD, shownAreas, shownWindows, untilFilled } from './support/windows';

test('the first start fills the screen with no white flash, and says what to do', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched();
  let lightest = 0;
  await expect
    .poll(
      () => {
        const pixels = kiosk.display.pixels();
        lightest = Math.max(lightest, pixels.share(isLight));
        return pixels.showsContent();
      },
      { intervals: [5], timeout: 60_000 },
    )
    .toBe(true);
  expect(lightest).toBeLessThan(0.6);
  await untilFilled(kiosk.display, FULL_HD);
  expect(kiosk.printed.stdout).toContain(join(kiosk.dataDir, 'tournament.yaml'));
  expect(kiosk.printed.stdout).toMatch(/yaml\nShortcuts:.*Shift\+A.*Shift\+N.*Esc.*Shift\+Q/s);
  // None of Chromium's files, whose names have capitals.
  expect(readdirSync(kiosk.dataDir).filter((name) => /[A-Z]/.test(name))).toEqual([]);
});

test('the screen saver stays away for as long as the kiosk runs @faults', async ({
  launchUnwatched,
  afterTest,
}) => {
  const kiosk = await launchUnwatched();
  const { display } = kiosk;
  await kiosk.untilContent();
  afterTest(() => display.run('xset', 's', 'reset', 's', 'default'));
  await display.run('xset', 's', 'noblank', 's', 1, 1);
  await kiosk.pressKeys('shift');
  const idleSeconds = () => kiosk.inMain(({ powerMonitor }) => powerMonitor.getSystemIdleTime());
  await expect.poll(idleSeconds).toBeGreaterThan(1);
  expect(kiosk.showsContent()).toBe(true);

  // Without the kiosk's objection, it does come.
  await kiosk.inMain(({ powerSaveBlocker }) => powerSaveBlocker.stop(0));
  await expect.poll(() => kiosk.showsContent()).toBe(false);
});

test('--route opens a page, a recovery returns to the loop, and the end of a Windows session quits', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched({ args: ['--route', '/no such?page&x=1'] });
  await kiosk.untilContent();
  const route = () =>
    kiosk.inMain(({ webContents }) =>
      new URL(webContents.getAllWebContents()[0].getURL()).searchParams.get('route'),
    );
  expect(await route()).toBe('/no such?page&x=1');
  kiosk.signal((await kiosk.pidsOf('Tab'))[0], 'SIGKILL');
  await expect.poll(kiosk.log).toContain('is being reloaded');
  await expect.poll(route).toBe('/');

  await kiosk.inMain(({ BrowserWindow }) => {
    setTimeout(() => BrowserWindow.getAllWindows()[0].emit('session-end'), 50);
  });
  expect(await kiosk.exited).toEqual([0, null]);
  expect(kiosk.log()).toContain('Stopped by the system.');
});

test('--windowed opens an ordinary window, and closing it quits', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({ args: ['--windowed'] });
  await expect.poll(() => shownAreas(kiosk.display)).toMatchObject([{ width: 1280, height: 720 }]);
  const [{ id, area }] = await shownWindows(kiosk.display);
  await kiosk.untilContent(area);
  await kiosk.display.run('wmctrl', '-ic', id);
  expect(await kiosk.exited).toEqual([0, null]);
});

test('a window that leaves fullscreen, is minimized or is closed is restored', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched();
  const { display } = kiosk;
  await untilFilled(display, FULL_HD);
  const [{ id }] = await shownWindows(display);
  await kiosk.inMain(({ BrowserWindow }) => {
    globalThis.events = [];
    for (const name of ['leave-full-screen', 'blur', 'close']) {
      BrowserWindow.getAllWindows()[0].on(name, () => globalThis.events.push(name));
    }
  });

  for (const [event, ...command] of [
    ['leave-full-screen', 'wmctrl', '-ir', id, '-b', 'remove,fullscreen'],
    ['blur', 'xdotool', 'windowminimize', id],
    ['close', 'xdotool', 'key', 'alt+F4'],
  ]) {
    await kiosk.inMain(() => (globalThis.events = []));
    await display.run(command[0], ...command.slice(1));
    await expect.poll(() => kiosk.inMain(() => globalThis.events)).toContain(event);
    await expect.poll(() => display.run('xprop', '-id', id, '_NET_WM_STATE')).toMatch(/FULLSCREEN/);
    // Or the shortcuts would be dead.
    await expect.poll(() => display.run('xdotool', 'getactivewindow').catch(String)).toBe(`${+id}`);
    await untilFilled(display, FULL_HD);
  }

  await kiosk.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].destroy());
  await expect.poll(() => shownWindows(display)).not.toContainEqual({ id, area: FULL_HD });
  await untilFilled(display, FULL_HD);
  await kiosk.pressKeys('ctrl+shift+q');
  expect(await kiosk.exited).toEqual([0, null]);
});

test('another program may be used, but not left in front @faults', async ({
  launchUnwatched,
  afterTest,
}) => {
  const kiosk = await launchUnwatched({ yaml: { loop: { idleSeconds: 5 } } });
  const { display } = kiosk;
  await untilFilled(display, FULL_HD);
  const [{ id }] = await shownWindows(display);
  const isInFront = async () => Number(await display.run('xdotool', 'getactivewindow')) === +id;

  await kiosk.pressKeys('shift');
  const other = spawn('xlogo', ['-display', display.name, '-geometry', '1900x1000']);
  afterTest(() => other.kill());
  await expect.poll(() => kiosk.showsContent()).toBe(false);
  await kiosk.pressKeys('--delay', '200', ...Array(30).fill('a'));
  expect(await isInFront()).toBe(false);

  await kiosk.untilContent();
  expect(await isInFront()).toBe(true);
});

test('the quit shortcut works while the page hangs', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({ env: { POND_HOCKEY_SUPERVISED: '1' } });
  await kiosk.untilContent();
  await startEndlessLoop(kiosk);
  await kiosk.pressKeys('ctrl+shift+q');
  expect(await kiosk.exited).toEqual([0, null]);
  expect(kiosk.log()).toMatch(/INFO +Quit\.\n$/);
  expect(kiosk.log()).not.toContain('froze');
});

for (const { signal, supervised, code } of [
  { signal: 'SIGTERM', supervised: undefined, code: 0 },
  { signal: 'SIGINT', supervised: undefined, code: 0 },
  { signal: 'SIGHUP', supervised: undefined, code: 0 },
  { signal: 'SIGTERM', supervised: '1', code: 143 },
] as const) {
  test(`${signal} quits cleanly with code ${code}${signal === 'SIGTERM' ? '' : ' @faults'}`, async ({
    launchUnwatched,
  }) => {
    const kiosk = await launchUnwatched({ env: { POND_HOCKEY_SUPERVISED: supervised } });
    await kiosk.untilContent();
    kiosk.child.kill(signal);
    expect(await kiosk.exited).toEqual([code, null]);
    expect(kiosk.log()).toContain('Stopped by the system.');
  });
}

test(
  'a shutdown, which signals every process at once, quits cleanly',
  { tag: '@faults' },
  async ({ launchUnwatched }) => {
    // The processes race to end, so one try proves little.
    for (let tries = 0; tries < 10; tries += 1) {
      const kiosk = await launchUnwatched();
      await kiosk.untilContent();
      kiosk.signalAll('SIGTERM');
      expect(await kiosk.exited).toEqual([0, null]);
      await expect.poll(() => shownWindows(kiosk.display)).toEqual([]);
      expect(kiosk.mainPids()).toHaveLength(1);
    }
  },
);

test('one data folder has one kiosk, however its path is spelt', async ({
  launchUnwatched,
  runFlags,
  tempDir,
}) => {
  const first = await launchUnwatched();
  await first.untilContent();
  const link = join(tempDir(), 'link');
  symlinkSync(first.dataDir, link);

  const second = await runFlags([], { dataDir: link, display: first.display });
  expect(second).toMatchObject({ code: 0, stdout: expect.stringContaining('already running') });
  const task = await runFlags(['--draw'], { dataDir: link });
  expect(task).toMatchObject({ code: 1, stderr: expect.stringContaining('A running kiosk holds') });
  await untilFilled(first.display, FULL_HD);

  const elsewhere = await launchUnwatched();
  await untilFilled(first.display, FULL_HD, FULL_HD);

  // A kiosk that was killed leaves no stale lock.
  await Promise.all([first.close(), elsewhere.close()]);
  await expect.poll(() => shownWindows(first.display)).toEqual([]);
  await launchUnwatched({ dataDir: first.dataDir });
  await untilFilled(first.display, FULL_HD);
});

test('--demo removes its folder on quit', async ({ launchUnwatched, tempDir }) => {
  const temporary = tempDir();
  const kiosk = await launchUnwatched({ args: ['--demo'], env: { TMPDIR: temporary } });
  await kiosk.untilContent();
  const demos = () =>
    readdirSync(temporary).filter((name) => existsSync(join(temporary, name, 'tournament.yaml')));
  const [demo] = demos();
  expect(demo).toBeDefined();
  await kiosk.pressKeys('ctrl+shift+q');
  await kiosk.exited;
  expect(existsSync(join(temporary, demo))).toBe(false);
});
