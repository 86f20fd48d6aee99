import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LiveSite } from '../../../../src/main/publish/live-site';
import { Store } from '../../../../src/main/store';
import { quietLog } from '../desk/support';
import { tempDir } from '../temp-dir';
import { canvas } from './support';

async function open(folderIn: (dataDir: string) => string, host = canvas) {
  const dataDir = tempDir();
  const folder = folderIn(dataDir);
  const yaml = `title: Cup\ndesk: on\ntimeZone: America/Denver\nwebsite:\n  folder: ${folder}`;
  writeFileSync(join(dataDir, 'tournament.yaml'), yaml);
  const store = await Store.open({ dataDir, log: quietLog, host });
  const live = new LiveSite(store);
  onTestFinished(() => [live.stop(), store.close()]);
  const page = join(folder, 'index.html');
  const wait = (check) => vi.waitFor(check, { timeout: 20_000 });
  return {
    store,
    folder,
    announce: (text) => store.runDeskAction({ type: 'announce', text }),
    untilPageHas: (text) => wait(() => expect(readFileSync(page, 'utf8')).toContain(text)),
    untilProblem: (problem) =>
      wait(() => expect(store.snapshot('staff', 'in').websiteProblem).toEqual(problem)),
  };
}

test('makes a folder within the data folder, and no other', async () => {
  const inside = await open((dataDir) => join(dataDir, 'public'));
  await inside.announce('Chili is on');
  await inside.untilPageHas('Chili is on');

  const outside = await open(() => join(tempDir(), 'unplugged'));
  await outside.announce('Chili is on');
  await outside.untilProblem(expect.stringContaining(`There is no folder ${outside.folder}`));
  expect(existsSync(outside.folder)).toBe(false);
  expect(outside.store.snapshot('lobby', 'out').websiteProblem).toBeNull();
});

test('does not publish a season that cannot be read as an empty one', async () => {
  const site = await open((dataDir) => {
    mkdirSync(join(dataDir, 'season.log'));
    return tempDir();
  });
  await site.untilProblem(expect.stringContaining('The teams and scores cannot be read'));
  expect(readdirSync(site.folder)).toEqual([]);
});

test('follows the clock, though nothing was saved', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime('2027-02-13T16:00-07:00');
  const site = await open(tempDir);
  await site.announce('Chili is on');
  await site.untilPageHas('href="#details"');

  vi.setSystemTime('2027-02-13T16:30-07:00');
  vi.advanceTimersByTime(5000);
  await site.untilPageHas('See you next winter');
  expect(readFileSync(join(site.folder, 'index.html'), 'utf8')).not.toContain('href="#details"');
});

test('a write that hangs holds up no save; staff are told, and the site catches up', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const drawImage = vi.fn((drawing) => held.then(() => canvas.drawImage(drawing)));
  const site = await open(tempDir, { drawImage });

  await site.announce('First');
  await vi.waitFor(() => expect(drawImage).toHaveBeenCalled(), { timeout: 20_000 });
  expect(await site.announce('Second')).toMatchObject({ ok: true });
  vi.advanceTimersByTime(10_000);
  await site.untilProblem(expect.stringContaining('is slow to answer'));

  release();
  await site.untilPageHas('Second');
  await site.untilProblem(null);
  expect(drawImage).toHaveBeenCalledOnce();
});

test('writes the site without a picture that cannot be drawn, and says so', async () => {
  const site = await open(tempDir, { drawImage: () => Promise.reject(new Error('no memory')) });
  await site.announce('Chili is on');
  await site.untilPageHas('Chili is on');
  await site.untilProblem(expect.stringContaining('link previews was left out: no memory'));
});

test('puts back files that were deleted or emptied, though nothing was saved', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const site = await open(tempDir);
  await site.announce('Chili is on');
  await site.untilPageHas('Chili is on');
  const names = () => readdirSync(site.folder, { recursive: true, encoding: 'utf8' }).sort();
  const whole = names();

  rmSync(join(site.folder, 'assets'), { recursive: true });
  rmSync(join(site.folder, 'tournament.ics'));
  writeFileSync(join(site.folder, 'index.html'), '');
  await vi.waitFor(() => {
    vi.advanceTimersToNextTimer();
    expect(readFileSync(join(site.folder, 'index.html'), 'utf8')).toContain('Chili is on');
    expect(names()).toEqual(whole);
  }, 20_000);
});

test('is rewritten while saves keep coming', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const site = await open(tempDir);
  let saves = 0;
  await vi.waitFor(
    async () => {
      await site.announce(`Save ${(saves += 1)}`);
      expect(readFileSync(join(site.folder, 'index.html'), 'utf8')).toMatch(/Save \d/);
    },
    // Each try moves the fake clock on by the interval, which is shorter than the wait for a write.
    { interval: 50, timeout: 20_000 },
  );
});
