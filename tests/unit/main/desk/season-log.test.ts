import { appendFileSync, copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import {
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SeasonLog } from '../../../../src/main/desk/storage/season-log';
import { quietLog, tempDir, testDesk } from './support';

const problem = (desk) => desk.snapshot().staff.storageProblem;
const dropBackups = (dataDir) => rmSync(join(dataDir, 'backups'), { recursive: true, force: true });

async function announcing(...texts) {
  const desk = testDesk();
  for (const text of texts) await desk.must('announce', { text });
  return desk;
}

test.each([0, 1])('with %i saves before it, a save can be cut at every byte', (before) => {
  const dataDir = tempDir();
  const path = join(dataDir, 'season.log');
  const open = () => new SeasonLog(dataDir, quietLog, () => '2027-02-13T10:05');
  const say = (log, announcement) => log.save({ ...log.season, announcement }, 'Announce');
  if (before) say(open(), 'kept');
  const start = before ? readFileSync(path).length : 0;
  say(open(), 'Crème 🏒 "cut"}}');
  const whole = readFileSync(path);

  for (let length = start; length < whole.length; length += 1) {
    dropBackups(dataDir);
    writeFileSync(path, whole.subarray(0, length));
    const log = open();
    expect(log.season.announcement).toBe(before ? 'kept' : null);
    // With no backup, nothing shows whether the save had been acknowledged.
    expect(log.problem !== null).toBe(length > start + 1);
    say(log, 'next');
    dropBackups(dataDir);
    expect(open().season.announcement).toBe('next');
  }
});

test.runIf(existsSync('/dev/full'))('a full disk tells staff that it was not saved', async () => {
  const desk = await announcing('kept');
  renameSync(desk.logPath, `${desk.logPath}.real`);
  symlinkSync('/dev/full', desk.logPath);
  const { message } = await desk.send('announce', { text: 'lost' });
  expect(message).toMatch(/could not be written: the disk is full/);
  expect(desk.snapshot()).toMatchObject({
    announcement: 'kept',
    staff: { storageProblem: { message: expect.stringMatching(/^Not saved: the disk is full/) } },
  });

  renameSync(`${desk.logPath}.real`, desk.logPath);
  await desk.must('announce', { text: 'saved' });
  expect(problem(desk)).toBeNull();
});

test('each day has a backup of its last save, which is a log itself', async () => {
  const desk = await announcing('early', 'Sunday');
  desk.now = { date: '2026-11-02', time: 0 };
  await desk.must('announce', { text: 'Monday' });
  const backups = join(desk.dataDir, 'backups');
  expect(readdirSync(backups)).toEqual(['season-2026-11-01.log', 'season-2026-11-02.log']);
  copyFileSync(join(backups, 'season-2026-11-01.log'), desk.logPath);
  desk.restart();
  expect(desk.snapshot().announcement).toBe('Sunday');
});

test('after going back to a backup, a torn save does not bring back what was left behind', async () => {
  const desk = await announcing('Sunday');
  desk.now = { date: '2026-11-02', time: 0 };
  for (const text of ['a', 'bad', 'Monday']) await desk.must('announce', { text });
  copyFileSync(join(desk.dataDir, 'backups/season-2026-11-01.log'), desk.logPath);
  desk.restart();
  desk.now = { date: '2026-11-03', time: 0 };
  await desk.must('announce', { text: 'Tuesday' });
  appendFileSync(desk.logPath, '\n{"vers');
  desk.restart();
  expect([desk.snapshot().announcement, problem(desk)]).toEqual(['Tuesday', null]);
});

test('a backup that cannot be written does not stop a save', async () => {
  const desk = testDesk();
  writeFileSync(join(desk.dataDir, 'backups'), '');
  await desk.must('announce', { text: 'saved' });
  expect(problem(desk).message).toMatch(/^Saved, but today's backup/);
});

test.each([
  ['a changed letter', (text) => text.replace(/second(?=[^\n]*$)/, 'sekond')],
  ['a lost quotation mark', (text) => text.replace(/"what"(?=[^\n]*$)/, '"what')],
  ['being emptied', () => ''],
])('after %s, the last save comes from the backup and staff are told', async (_, damage) => {
  const desk = await announcing('first', 'second');
  const damaged = damage(readFileSync(desk.logPath, 'utf8'));
  writeFileSync(desk.logPath, damaged);
  desk.restart();
  expect(desk.snapshot().announcement).toBe('second');
  expect(problem(desk).message).toContain('This is the backup from 2026-11-01 at 10:00.');
  await desk.must('announce', { text: 'third' });
  expect(readFileSync(desk.logPath, 'utf8').startsWith(damaged)).toBe(true);
});

test.each([
  ['text', 'Not a log'],
  ['zeros', '\0'.repeat(4096)],
])('a log of %s is neither empty nor overwritten, and can be set aside', async (_, damaged) => {
  const desk = await announcing('kept');
  writeFileSync(desk.logPath, damaged);
  desk.restart();
  expect(desk.snapshot().announcement).toBe('kept');
  expect((await desk.send('announce', { text: 'new' })).message).toMatch(/season.log is damaged/);
  expect((await desk.send('export')).ok).toBe(false);
  expect(readFileSync(desk.logPath, 'utf8')).toBe(damaged);

  await desk.must('restore-backup');
  desk.restart();
  expect(desk.snapshot()).toMatchObject({ announcement: 'kept', staff: { storageProblem: null } });
  expect(readFileSync(join(desk.dataDir, 'season-damaged-1.log'), 'utf8')).toBe(damaged);
});

test('a log from a newer version is left alone', async () => {
  const desk = await announcing('old');
  appendFileSync(desk.logPath, '\n{"version":99,"unheard":"of"}');
  const before = readFileSync(desk.logPath);
  desk.restart();
  expect(problem(desk)).toEqual({
    message: expect.stringMatching(/newer version/),
    canRestore: false,
  });
  for (const type of ['undo', 'restore-backup', 'new-season']) {
    expect((await desk.send(type)).ok).toBe(false);
  }
  expect(readFileSync(desk.logPath)).toEqual(before);
  await desk.must('quit');
});

test('a log that cannot be read locks the desk', async () => {
  const desk = testDesk();
  mkdirSync(desk.logPath);
  desk.restart();
  expect((await desk.send('announce', { text: 'new' })).message).toMatch(/cannot be read/);
});

test('a log that an editor saved with Windows line endings still works', async () => {
  const desk = await announcing('first', 'second');
  writeFileSync(
    desk.logPath,
    `\ufeff${readFileSync(desk.logPath, 'utf8')}\n`.replaceAll('\n', '\r\n'),
  );
  desk.restart();
  await desk.must('undo');
  expect(desk.snapshot().announcement).toBe('first');
});

test.skipIf(process.platform === 'win32')('start-up reads only the end of the log', async () => {
  const desk = await announcing('last');
  const save = readFileSync(desk.logPath);
  // A hole, which takes no room. Node refuses to read a file of this size whole.
  truncateSync(desk.logPath, 3 * 2 ** 30);
  appendFileSync(desk.logPath, save);
  desk.restart();
  expect(desk.snapshot()).toMatchObject({ announcement: 'last', staff: { storageProblem: null } });
});

test('a log of version 1 is read', async () => {
  const desk = testDesk();
  copyFileSync(join(import.meta.dirname, '../../../fixtures/season-v1.log'), desk.logPath);
  desk.restart();
  const day = desk.day();
  expect(day.divisions.map(({ champion }) => champion?.name)).toEqual(['Cat 4', undefined]);
  expect(day).toMatchObject({ sheets: { 2: { closed: true } } });
  // Round 8, and 15 minutes late.
  expect(desk.game('tomcat-sf1')).toMatchObject({ shootout: true, start: 13 * 60 + 5 });
  expect(desk.snapshot().staff.bans).toMatchObject([{ team: 'Tug 4', years: 2 }]);
  await desk.must('undo');
  expect(desk.snapshot().announcement).toBeNull();
});

test('a log of version 4 is read, and undo goes back through its edits', async () => {
  const desk = testDesk();
  copyFileSync(join(import.meta.dirname, '../../../fixtures/season-v4.log'), desk.logPath);
  desk.restart();
  expect(desk.snapshot()).toMatchObject({
    date: '2027-02-27',
    announcement: 'See you on the 27th.',
    staff: { storageProblem: null, latestClock: '2027-02-13T08:35' },
  });
  expect(desk.team('Crème 🏒')).toMatchObject({ canceledOn: '2026-11-01', isRefundable: true });
  expect(desk.day().games[0]).toMatchObject({ status: 'played', start: (8 - 14 * 24) * 60 });
  expect(desk.day().breaks).toMatchObject([{ name: 'Lunch' }]);
  for (const _ of ['announcement', 'postponement']) await desk.must('undo');
  expect(desk.snapshot().staff.undo).toMatch(/by 20 minutes/);
});
