import { spawnSync } from 'node:child_process';
import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { channels } from '../../src/shared/bridge';
import { projectRoot } from './support/content';
import {
  coveredShare,
  coverPage,
  freezeRenderer,
  killGpu,
  killRenderer,
  stopRenderer,
  throwInMain,
} from './support/faults';
import { expect, test } from './support/kiosk';
import { briskLoop, sectionsOfOneLoop, untilLoopMoves } from './support/looping';
import { isAlive, membersOf } from './support/processes';
import { FULL_HD, shownWindows, untilFilled } from './support/windows';

// These wait patiently. How long each recovery takes is judged by tests/bench/recovery.bench.ts.

function copyApp(folder: string) {
  for (const name of ['out', 'package.json']) {
    cpSync(join(projectRoot, name), join(folder, name), { recursive: true });
  }
  return folder;
}

test(
  'a renderer killed 20 times in a row comes back each time',
  { tag: '@faults' },
  async ({ launchUnwatched }) => {
    test.slow();
    const kiosk = await launchUnwatched();
    await kiosk.untilContent();
    const renderers = new Set();
    for (let kill = 0; kill < 20; kill += 1) {
      await killRenderer(kiosk);
      renderers.add(String(await kiosk.pidsOf('Tab')));
    }
    expect(renderers.size).toBe(20);
    expect(kiosk.mainPids()).toHaveLength(1);
    expect(kiosk.log()).toContain('The staff screen stopped (killed), and is being reloaded.');
    expect(kiosk.log()).not.toContain('new window');
  },
);

for (const [fault, inject] of [
  ['in an endless loop', freezeRenderer],
  ['stopped by SIGSTOP', stopRenderer],
] as const) {
  test(`a renderer ${fault} is replaced with nobody touching it @faults`, async ({
    launchUnwatched,
  }) => {
    const kiosk = await launchUnwatched();
    await kiosk.untilContent();
    const [frozen] = await kiosk.pidsOf('Tab');
    await inject(kiosk);
    expect(isAlive(frozen)).toBe(false);
    expect(kiosk.log()).toContain('The staff screen froze');
  });
}

test(
  'a GPU process killed again and again comes back each time',
  { tag: '@faults' },
  async ({ launchUnwatched }) => {
    const kiosk = await launchUnwatched();
    await kiosk.untilContent();
    // Left alone, Chromium gives up by the ninth.
    for (let kill = 0; kill < 12; kill += 1) await killGpu(kiosk);
    expect(kiosk.mainPids().filter(isAlive)).toEqual([kiosk.child.pid]);
    expect(kiosk.log()).toContain('The graphics process stopped (killed)');
  },
);

test('a GPU process that cannot be started again relaunches the kiosk @faults', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched();
  await kiosk.untilContent();
  await coverPage(kiosk);
  // Among them are the helpers that would start the others again.
  const others = membersOf(kiosk.mainPid()).filter(({ pid }) => Number(pid) !== kiosk.mainPid());
  spawnSync('sh', ['-c', `kill -KILL ${others.map(({ pid }) => pid).join(' ')}`]);
  await expect.poll(() => kiosk.mainPids().length, { timeout: 60_000 }).toBe(2);
  await untilFilled(kiosk.display, FULL_HD);
  expect(coveredShare(kiosk)).toBe(0);
  expect(kiosk.log()).toContain('The graphics process cannot be started again.');
});

for (const [missing, entry] of [
  ['index.html', 'did not load'],
  ['assets', 'was blank'],
]) {
  test(
    `a page without its ${missing} is retried until it loads`,
    { tag: '@faults' },
    async ({ launchUnwatched, tempDir }) => {
      const appDir = copyApp(tempDir());
      const path = join(appDir, 'out/renderer', missing);
      renameSync(path, `${path}.away`);
      const kiosk = await launchUnwatched({ appDir });
      await expect.poll(kiosk.log, { timeout: 60_000 }).toContain(entry);
      await kiosk.inMain(async ({ webContents }) => {
        const [page] = webContents.getAllWebContents();
        for (let retry = 0; retry < 2; retry += 1) {
          await new Promise((resolve) => page.once('did-stop-loading', resolve));
        }
      });
      // The night sky, and the mouse pointer.
      expect(kiosk.display.pixels().share((color) => color === 0x07142b)).toBeGreaterThan(0.999);

      renameSync(`${path}.away`, path);
      await kiosk.untilContent();
      expect(kiosk.log().split(entry)).toHaveLength(2);
    },
  );
}

test('a window whose renderer cannot be restarted is replaced @faults', async ({
  launchUnwatched,
}) => {
  const kiosk = await launchUnwatched();
  await kiosk.untilContent();
  const [before] = await shownWindows(kiosk.display);
  await kiosk.inMain(({ webContents }) => {
    webContents.getAllWebContents()[0].loadURL = async () => {};
  });
  await killRenderer(kiosk);
  await untilFilled(kiosk.display, FULL_HD);
  expect(await shownWindows(kiosk.display)).not.toContainEqual(before);
  expect(kiosk.log()).toContain('gets a new window');
});

test('the loop goes on without a section that throws @faults', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({ yaml: { loop: briskLoop } });
  await kiosk.untilContent();
  // No file gets past the schema like this, so the damage is done on the way to the page.
  await kiosk.inMain(async ({ webContents }, channel) => {
    const [page] = webContents.getAllWebContents();
    const snapshot = await page.executeJavaScript('kiosk.getSnapshot()');
    snapshot.content.towns = [null];
    page.send(channel, snapshot);
  }, channels.subscribe);
  await expect.poll(kiosk.log).toContain('The page reported: TypeError');
  expect(await sectionsOfOneLoop(kiosk)).toEqual(
    'hero details schedule contact policy footer'.split(' '),
  );
  await untilLoopMoves(kiosk);
  expect(kiosk.log().match(/WARN|ERROR/g)).toHaveLength(1);

  kiosk.editContent({ title: 'Mended Classic' });
  await expect.poll(() => kiosk.inPage("document.querySelector('#towns').innerText")).not.toBe('');
});

test(
  'an exception in main is logged and relaunches; a crash loop backs off',
  { tag: '@faults' },
  async ({ launchUnwatched }) => {
    const kiosk = await launchUnwatched();
    await kiosk.untilContent();
    for (const [crashes, entry] of ['Restarting.', 'Restarting in 2 s.', 'in 4 s.'].entries()) {
      await coverPage(kiosk);
      await throwInMain(kiosk);
      await expect.poll(kiosk.log).toContain(entry);
      await expect.poll(() => kiosk.mainPids().length, { timeout: 60_000 }).toBe(crashes + 2);
      // One window, so no dialog.
      await untilFilled(kiosk.display, FULL_HD);
      expect(coveredShare(kiosk)).toBe(0);
    }
    expect(kiosk.mainPids().filter(isAlive)).toHaveLength(1);
    expect(kiosk.log()).toMatch(/ERROR The kiosk failed: Error: The ice has cracked \| at /);
  },
);

test('a start that fails is tried again until it works @faults', async ({
  launchUnwatched,
  tempDir,
}) => {
  const appDir = copyApp(tempDir());
  const failing = join(appDir, 'failing');
  writeFileSync(failing, '');
  writeFileSync(
    join(appDir, 'fault.cjs'),
    `if (require('node:fs').existsSync(${JSON.stringify(failing)}))
       require('electron').app.whenReady = () => Promise.reject(new Error('No ice yet'));
     require('./out/main/index.cjs');`,
  );
  writeFileSync(
    join(appDir, 'package.json'),
    JSON.stringify({ version: '1.0.0', main: 'fault.cjs' }),
  );
  const kiosk = await launchUnwatched({ appDir });
  await expect.poll(kiosk.log, { timeout: 60_000 }).toMatch(/No ice yet.*in 2 s/s);

  rmSync(failing);
  await untilFilled(kiosk.display, FULL_HD);
});

test('under a supervisor, an exception only ends the process', async ({ launchUnwatched }) => {
  const kiosk = await launchUnwatched({ env: { POND_HOCKEY_SUPERVISED: '1' } });
  await kiosk.untilContent();
  await throwInMain(kiosk);
  expect(await kiosk.exited).toEqual([1, null]);
  // A relaunch would hold the output open.
  await expect.poll(() => kiosk.child.stdout.closed).toBe(true);
  expect(kiosk.mainPids()).toHaveLength(1);
});

// Electron 45 ends as `app.exit(0)` does when it loses D-Bus or the display.
const exitUnasked = (kiosk) => kiosk.inMain(({ app }) => void setTimeout(() => app.exit(0), 50));

test('an exit that nobody asked for is a failure to a supervisor, and else a restart @slow', async ({
  launchUnwatched,
}) => {
  const supervised = await launchUnwatched({ env: { POND_HOCKEY_SUPERVISED: '1' } });
  await supervised.untilContent();
  await exitUnasked(supervised);
  expect(await supervised.exited).toEqual([143, null]);
  await expect.poll(() => supervised.child.stdout.closed).toBe(true);
  expect(supervised.mainPids()).toHaveLength(1);
  await expect.poll(() => supervised.showsContent()).toBe(false);

  const kiosk = await launchUnwatched();
  await kiosk.untilContent();
  await coverPage(kiosk);
  await exitUnasked(kiosk);
  await expect.poll(() => kiosk.mainPids().length, { timeout: 60_000 }).toBe(2);
  await untilFilled(kiosk.display, FULL_HD);
  expect(coveredShare(kiosk)).toBe(0);
  expect(kiosk.log()).toContain('Electron ended by itself');
});
