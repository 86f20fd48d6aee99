import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test, vi } from 'vitest';
import { recoverInterrupted, watchForInterrupted } from '../../../../src/main/backup/interrupted';
import { checkBackup } from '../../../../src/main/backup/manifest';
import { LOCK_NAME } from '../../../../src/main/settings/write-lock';
import { SeasonLog } from '../../../../src/main/desk/storage/season-log';
import { bundleProgram } from '../bundle-program';
import { tempDir } from '../temp-dir';
import { contentsOf, fixture, log, pc } from './pcs';

// `npm run test:faults` asks for 200, which is more than there are steps, so it kills at every one.
const KILLS = Number(process.env.KILLS ?? 3);

let program;
beforeAll(async () => {
  program = await bundleProgram(join(import.meta.dirname, 'killed-process.ts'));
  return program.remove;
});

/** Returns the number of steps if it ran to its end. */
function runKilledAt(step, { dataDir, drive }, action) {
  const words = action === 'recover' ? action : JSON.stringify(action);
  const child = spawnSync(process.execPath, [program.path, dataDir, drive, words, String(step)], {
    encoding: 'utf8',
  });
  expect(child.stderr).toBe('');
  expect(child.stdout === '', 'it was killed').toBe(step !== 0);
  // The next start is a minute later.
  const [lock, then] = [join(dataDir, LOCK_NAME), new Date(Date.now() - 60_000)];
  if (existsSync(lock)) utimesSync(lock, then, then);
  return Number(child.stdout);
}

function stepsUpTo(last) {
  const count = Math.min(KILLS, last);
  return Array.from({ length: count }, (_, at) => Math.round(((at + 0.6) * last) / count));
}

function smallPc(name, drive = tempDir()) {
  const small = pc(drive);
  cpSync(fixture('backup-v1/season.log'), join(small.dataDir, 'season.log'));
  small.writeSettings(`title: ${name} Cup\nlook:\n  logo: images/logo.png\n`);
  for (const file of [
    'images/logo.png',
    'seasons/season-1/season.log',
    `seasons/${name}/season.log`,
    `backups/${name}.log`,
  ])
    small.write(file, name);
  return { ...small, drive };
}

const hiddenIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((path) =>
    /(^|[\\/])\.|\.lock$|\.tmp-/.test(path),
  );

async function restoreScene() {
  const source = smallPc('New');
  const action = { type: 'restore', backup: await source.backUp() };
  const newPc = () => smallPc('Old', source.drive);
  const [before, after] = [newPc(), source].map(({ dataDir }) => contentsOf(dataDir));

  /** Checks that the PC is wholly as before or as after, and returns whether it is restored. */
  async function expectWhole({ dataDir, must }) {
    expect(hiddenIn(dataDir)).toEqual([]);
    const { setAside } = await must('list');
    expect(contentsOf(dataDir)).toEqual(setAside.length > 0 ? after : before);
    if (setAside.length === 0) return false;
    expect(setAside).toHaveLength(1);
    await checkBackup(setAside[0].path);
    expect(contentsOf(setAside[0].path)).toMatchObject(before);
    return true;
  }
  return { action, newPc, expectWhole };
}

test('a restore killed at any step is finished or taken back at the next start', async () => {
  const { action, newPc, expectWhole } = await restoreScene();
  const restored = [];
  for (const step of stepsUpTo(runKilledAt(0, newPc(), action))) {
    const killed = newPc();
    runKilledAt(step, killed, action);
    recoverInterrupted(killed.dataDir, log);
    restored.push(await expectWhole(killed));
  }
  // Taken back up to some step, and finished from there on.
  expect(restored.join(' ')).toMatch(/^false( false)*( true)+$/);
}, 300_000);

test('a kiosk confirms no save that a killed restore would take off the screen', async () => {
  const { action, newPc } = await restoreScene();
  const killed = newPc();
  const kiosk = new SeasonLog(killed.dataDir, log, () => '2027-02-14T09:00');
  const say = (announcement) => kiosk.save({ ...kiosk.season, announcement }, 'Announce');
  runKilledAt('once decided', killed, action);
  expect(() => say('lost')).toThrow(/being restored/);

  recoverInterrupted(killed.dataDir, log);
  kiosk.followDisk();
  say('kept');
  expect(new SeasonLog(killed.dataDir, log, () => '').season.announcement).toBe('kept');
});

test('a kiosk saves again once a restore that was killed early has lost its lock', async () => {
  const { action, newPc } = await restoreScene();
  const killed = newPc();
  runKilledAt(12, killed, action);
  expect(hiddenIn(killed.dataDir).join()).toContain('.restoring-');
  const kiosk = new SeasonLog(killed.dataDir, log, () => '2027-02-14T09:00');
  utimesSync(join(killed.dataDir, LOCK_NAME), new Date(), new Date());
  expect(() => kiosk.checkUnlocked()).toThrow(/being restored/);
  utimesSync(join(killed.dataDir, LOCK_NAME), 0, 0);
  expect(() => kiosk.checkUnlocked()).not.toThrow();
});

test('a start that is killed while it finishes a restore leaves that to the next, or to a running kiosk', async () => {
  const { action, newPc, expectWhole } = await restoreScene();
  const decided = newPc();
  runKilledAt('once decided', decided, action);
  const copyOfDecided = () => {
    const copy = newPc();
    cpSync(decided.dataDir, copy.dataDir, {
      recursive: true,
      filter: (path) => !path.endsWith(LOCK_NAME),
    });
    return copy;
  };

  for (const step of stepsUpTo(runKilledAt(0, copyOfDecided(), 'recover'))) {
    const killed = copyOfDecided();
    runKilledAt(step, killed, 'recover');
    recoverInterrupted(killed.dataDir, log);
    expect(await expectWhole(killed)).toBe(true);
  }

  vi.useFakeTimers({ toFake: ['setInterval'] });
  watchForInterrupted(decided.dataDir, log);
  vi.advanceTimersToNextTimer().useRealTimers();
  expect(await expectWhole(decided)).toBe(true);
}, 300_000);

test('a backup killed at any step is whole or gone after the next start', async () => {
  const backUpTo = ({ drive }) => ({ type: 'back-up', place: drive });
  const first = smallPc('Old');
  const before = contentsOf(first.dataDir);
  for (const step of stepsUpTo(runKilledAt(0, first, backUpTo(first)))) {
    const killed = smallPc('Old');
    runKilledAt(step, killed, backUpTo(killed));
    recoverInterrupted(killed.dataDir, log);
    expect([...hiddenIn(killed.dataDir), ...hiddenIn(killed.drive)]).toEqual([]);
    expect(contentsOf(killed.dataDir)).toEqual(before);
    const [backup] = (await killed.must('list')).places[0].backups;
    if (backup) await checkBackup(backup.path);
    else expect(contentsOf(killed.drive)).toEqual({});
  }
}, 300_000);

test('what a killed backup left on a drive from another PC goes with the next backup', async () => {
  const killed = smallPc('Old');
  runKilledAt(10, killed, { type: 'back-up', place: killed.drive });
  expect(hiddenIn(killed.drive)).not.toEqual([]);
  await smallPc('Other', killed.drive).backUp();
  expect(hiddenIn(killed.drive)).toEqual([]);
});
