import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { MANIFEST_NAME, manifestText } from '../../../../src/main/backup/manifest';
import { readTail } from '../../../../src/main/desk/storage/log-file';
import { saveCredentials } from '../../../../src/main/login/credentials';
import { tempDir } from '../temp-dir';
import { contentsOf, fixture, listedFile, pc, usedPc } from './pcs';

test('a new PC gets every byte of the tournament, and nothing else of the folder', async () => {
  const drive = tempDir();
  const [old, fresh] = [usedPc(drive), pc(drive)];
  const tournament = contentsOf(old.dataDir);
  old.write('kiosk.log', 'not wanted');
  old.write('holiday.jpg', 'not named');
  const backup = await old.backUp();
  expect(backup).toBe(join(drive, 'pond-hockey-backups', '2027-02-13-1005'));

  const { places } = await fresh.must('list');
  expect(places[0].backups).toEqual([
    { path: backup, title: 'Old Cup', madeAt: '2027-02-13T10:05' },
  ]);
  expect(await fresh.must('inspect', { backup })).toMatchObject({
    backup: { title: 'Old Cup', pastSeasons: 1, images: 1, warnings: [] },
    present: { title: null, teams: 0 },
    newLogin: expect.stringContaining('@'),
  });
  expect(readdirSync(fresh.dataDir)).toEqual([]);
  await fresh.must('restore', { backup });
  expect(contentsOf(fresh.dataDir)).toEqual(tournament);
});

test('a restore keeps this PC’s login, and what it sets aside can be restored in turn', async () => {
  const drive = tempDir();
  const [old, other] = [usedPc(drive), pc(drive)];
  other.write('tournament.yaml', 'title: Other Cup\n');
  saveCredentials(other.dataDir, { email: 'other@example.com', password: 'other password' });
  mkdirSync(join(old.dataDir, 'seasons/season-7'));
  old.write('seasons/season-7/teams.csv', 'only on the old PC');
  const before = contentsOf(old.dataDir);

  expect(await old.must('restore', { backup: await other.backUp() })).toMatchObject({
    newLogin: null,
  });
  expect(readTail(join(old.dataDir, 'season.log')).save.season.teams).toEqual([]);
  expect(contentsOf(old.dataDir)['admin.json']).toBe(before['admin.json']);
  expect(existsSync(join(old.dataDir, 'seasons'))).toBe(false);

  await old.must('restore', { backup: (await old.must('list')).setAside[0].path });
  expect(contentsOf(old.dataDir)).toEqual(before);
  expect((await old.must('list')).setAside.map(({ title }) => title)).toEqual([
    'Other Cup',
    'Old Cup',
  ]);
});

test('an image that the present settings do not name is set aside before it is replaced', async () => {
  const drive = tempDir();
  const [old, other] = [usedPc(drive), pc(drive)];
  mkdirSync(join(other.dataDir, 'images'));
  other.write('images/Crème logo.png', 'another picture');
  await other.must('restore', { backup: await old.backUp() });
  await other.must('restore', { backup: (await other.must('list')).setAside[0].path });
  expect(readFileSync(join(other.dataDir, 'images/Crème logo.png'), 'utf8')).toBe(
    'another picture',
  );
});

test('import choices come back, replace those that are there, and go if the backup has none', async () => {
  const drive = tempDir();
  const [old, other] = [usedPc(drive), pc(drive)];
  const without = await old.backUp();
  old.write('import-choices.json', 'of the old PC');
  other.write('import-choices.json', 'of the other PC');
  const choicesAfter = async (backup) => {
    await other.must('restore', { backup });
    return contentsOf(other.dataDir)['import-choices.json'];
  };

  expect(await choicesAfter(await old.backUp())).toBe('of the old PC');
  const [setAside] = (await other.must('list')).setAside;
  expect(await choicesAfter(without)).toBeUndefined();
  expect(await choicesAfter(setAside.path)).toBe('of the other PC');
});

test('more files than a backup can list are called that, not damage', () => {
  const files = Array(40_000).fill(listedFile('seasons/photo.jpg', Buffer.from('')));
  expect(() => manifestText({ files })).toThrow(/too many files/);
});

test('two backups in one minute are both kept, and are found after being moved', async () => {
  const drive = tempDir();
  const old = usedPc(drive);
  await Promise.all([old.backUp(), old.backUp()]);
  mkdirSync(join(drive, 'Rink'));
  renameSync(join(drive, 'pond-hockey-backups'), join(drive, 'Rink/2027'));
  expect((await old.must('list')).places[0].backups.map(({ path }) => path)).toEqual(
    ['2027-02-13-1005-2', '2027-02-13-1005'].map((name) => join(drive, 'Rink/2027', name)),
  );
});

/** A release's settings gain the defaults that it showed, and a copy keeps them as they were. */
function expectWholeAndUpgraded(dataDir, backup) {
  const restored = contentsOf(dataDir);
  const { 'tournament.yaml': settings, ...files } = contentsOf(backup);
  for (const name of [MANIFEST_NAME, 'tournament.last-good.yaml']) delete files[name];
  expect(restored).toMatchObject(files);
  expect(Object.values(restored)).toContain(settings);
  expect(restored['tournament.yaml']).toContain('terms: non-refundable');
}

test('a backup of version 1 is restored', async () => {
  const fresh = pc(fixture('backup-v1'));
  expect(await fresh.must('restore', { backup: fixture('backup-v1') })).toMatchObject({
    madeAt: '2027-02-13T10:05',
    backup: { title: 'Fixture Cup', teams: 9, results: 14, images: 1, warnings: [] },
    newLogin: 'desk@example.com',
  });
  expectWholeAndUpgraded(fresh.dataDir, fixture('backup-v1'));
});

test('a backup of version 2, with a log of version 3, is restored', async () => {
  const fresh = pc(fixture('backup-v2'));
  expect(await fresh.must('restore', { backup: fixture('backup-v2') })).toMatchObject({
    backup: { title: 'Birch Lake Youth Days', teams: 32, results: 28, images: 1, warnings: [] },
  });
  expect(Object.keys(contentsOf(fresh.dataDir))).toContain('Crème.png');
});

test('a backup of version 3 brings what was published', async () => {
  const backup = fixture('backup-v3');
  const fresh = pc(backup);
  expect((await fresh.must('restore', { backup })).backup).toMatchObject({
    teams: 4,
    warnings: [],
  });
  for (const name of ['calendar-key.txt', 'calendar-codes.json', 'published.json'])
    expect(readFileSync(join(fresh.dataDir, name))).toEqual(readFileSync(join(backup, name)));
});

test.each(['release-2', 'release-3'])('a backup of %s is restored whole', async (release) => {
  const backup = fixture(`${release}/backup`);
  const fresh = pc(backup);
  const [{ path }] = (await fresh.must('list')).places[0].backups;
  expect((await fresh.must('restore', { backup: path })).backup.warnings).toEqual([]);
  expectWholeAndUpgraded(fresh.dataDir, path);
});

test('only a drive or a chosen folder is written to or read from', async () => {
  const folder = tempDir();
  const backup = await usedPc(folder).backUp();
  const setup = pc(tempDir(), { chooseFolder: async () => folder });
  expect((await setup.send('back-up', { place: folder })).message).toMatch(/no longer there/);
  expect((await setup.send('inspect', { backup })).message).toMatch(/no longer there/);
  await setup.must('choose-folder');
  expect((await setup.send('inspect', { backup })).ok).toBe(true);
});

test('a chosen folder is never the data folder’s own, or the inside of a backup', async () => {
  const drive = tempDir();
  const backup = await usedPc(drive).backUp();
  let choice = backup;
  const setup = pc(tempDir(), { chooseFolder: async () => choice });
  setup.write('tournament.yaml', 'title: New Cup\ntimeZone: America/Denver\n');
  const place = await setup.must('choose-folder');
  expect((await setup.must('back-up', { place })).folder).toBe(`${backup}-2`);
  choice = join(setup.dataDir, 'backups');
  expect((await setup.send('choose-folder')).message).toMatch(/outside the data folder/);
});
