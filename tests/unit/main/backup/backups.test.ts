import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import * as promises from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Backups } from '../../../../src/main/backup/backups';
import { listedFile, MANIFEST_NAME, manifestText } from '../../../../src/main/backup/manifest';
import { readTail } from '../../../../src/main/desk/storage/log-lines';
import { saveCredentials } from '../../../../src/main/login/credentials';
import { Store } from '../../../../src/main/store';
import { tempDir } from '../temp-dir';

vi.mock('node:fs/promises', { spy: true });
const real = await vi.importActual('node:fs/promises');

const fixture = (path) => join(import.meta.dirname, '../../../fixtures', path);
const log = { info() {}, warn() {}, error() {} };
const clock = { now: () => Date.parse('2027-02-13T10:05-07:00') };

function pc(drive, options = {}) {
  const dataDir = tempDir();
  const backups = new Backups({ dataDir, log, clock, drives: async () => [drive], ...options });
  const send = (type, fields) => backups.run({ type, ...fields });
  async function must(type, fields) {
    const outcome = await send(type, fields);
    if (!outcome.ok) throw new Error(outcome.message);
    return outcome.value;
  }
  function write(name, text) {
    mkdirSync(dirname(join(dataDir, name)), { recursive: true });
    writeFileSync(join(dataDir, name), text);
  }
  const backUp = async () => (await must('back-up', { place: drive })).folder;
  return { dataDir, send, must, write, backUp };
}

/** A year of the first release's use, and a logo. */
function usedPc(drive) {
  const used = pc(drive);
  cpSync(fixture('release-1/data'), used.dataDir, { recursive: true });
  cpSync(fixture('content/pond.png'), join(used.dataDir, 'images/Crème logo.png'));
  const yaml = 'title: Old Cup\ndesk: on\nlook:\n  logo: images\\Crème logo.png\n';
  for (const name of ['tournament.yaml', 'tournament.last-good.yaml']) used.write(name, yaml);
  return used;
}

function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter(
    (name) => !name.startsWith('set-aside'),
  );
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(
    files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  );
}

function editManifest(backup, edit) {
  const manifest = JSON.parse(readFileSync(join(backup, MANIFEST_NAME), 'utf8'));
  edit(manifest);
  writeFileSync(join(backup, MANIFEST_NAME), JSON.stringify(manifest));
}

/** Lets `write` stand in for the writing of files whose path matches. */
function failWriting(pattern, write) {
  vi.mocked(promises.writeFile).mockImplementation((path, data, options) =>
    pattern.test(path) ? write(path, data) : real.writeFile(path, data, options),
  );
  onTestFinished(() => vi.mocked(promises.writeFile).mockImplementation(real.writeFile));
}
const diskIsFull = () => Promise.reject(Object.assign(new Error(), { code: 'ENOSPC' }));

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
  const [{ path }] = (await other.must('list')).setAside;
  expect(readFileSync(join(path, 'images/Crème logo.png'), 'utf8')).toBe('another picture');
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

describe.skipIf(process.platform === 'win32')('odd names', () => {
  const picture = readFileSync(fixture('content/pond.png'));
  const withLogo = (logo) => `title: Old Cup\nlook:\n  logo: '${logo}'\n`;

  test.each(['.png', 'a/b c/.hidden/LOGO.JFIF', 'backups/logo.png', './images/../logo.png'])(
    'the image %s is restored',
    async (logo) => {
      const drive = tempDir();
      const [old, fresh] = [pc(drive), pc(drive)];
      old.write(join(logo), picture);
      old.write('tournament.yaml', withLogo(logo));
      const { backup } = await fresh.must('restore', { backup: await old.backUp() });
      expect(backup).toMatchObject({ images: 1, warnings: [] });
    },
  );

  test('an image that is named through a link to the data folder stays inside the backup', async () => {
    const drive = tempDir();
    const old = pc(drive);
    const link = join(tempDir(), 'link');
    symlinkSync(old.dataDir, link);
    old.write('logo.png', picture);
    old.write('tournament.yaml', withLogo(join(link, 'logo.png')));
    const backup = await old.backUp();
    expect(readFileSync(join(backup, 'logo.png'))).toEqual(picture);
    expect(readdirSync(dirname(backup))).toEqual(['2027-02-13-1005']);
  });

  test('what an operating system drops among past seasons is restored', async () => {
    const drive = tempDir();
    const [old, fresh] = [usedPc(drive), pc(drive)];
    for (const name of ['.DS_Store', '._season.log', 'Thumbs.db', '~$teams.xlsx', 'a\u2028b'])
      old.write(`seasons/${name}`, name);
    await fresh.must('restore', { backup: await old.backUp() });
    expect(contentsOf(fresh.dataDir)).toEqual(contentsOf(old.dataDir));
  });

  test.each(['backups/Icon\r', 'seasons/old\\teams.csv', 'seasons/.../notes.txt', '.../logo.png'])(
    '%j is left out with a warning, and outlasts a restore',
    async (name) => {
      const drive = tempDir();
      const old = usedPc(drive);
      old.write(name, picture);
      if (name.endsWith('.png'))
        for (const file of ['tournament.yaml', 'tournament.last-good.yaml'])
          old.write(file, withLogo(name));
      const before = contentsOf(old.dataDir);
      const { folder, holds } = await old.must('back-up', { place: drive });
      expect(holds.warnings.at(-1)).toContain(
        `Left out, since a backup cannot hold such a name: ${name.replace('\r', '?')}.`,
      );
      await old.must('restore', { backup: folder });
      expect(contentsOf(old.dataDir)).toEqual(before);
    },
  );

  test('a restore deletes nothing through a link among the past seasons', async () => {
    const [drive, elsewhere] = [tempDir(), tempDir()];
    const old = usedPc(drive);
    const backup = await old.backUp();
    writeFileSync(join(elsewhere, 'notes.txt'), 'mine');
    symlinkSync(elsewhere, join(old.dataDir, 'seasons/link'));
    await old.must('restore', { backup });
    expect(readdirSync(elsewhere)).toEqual(['notes.txt']);
    expect(existsSync(join(old.dataDir, 'seasons/link'))).toBe(false);
  });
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

test('a backup of version 1 is restored', async () => {
  const fresh = pc(fixture('backup-v1'));
  expect(await fresh.must('restore', { backup: fixture('backup-v1') })).toMatchObject({
    madeAt: '2027-02-13T10:05',
    backup: { title: 'Fixture Cup', teams: 9, results: 14, images: 1, warnings: [] },
    newLogin: 'desk@example.com',
  });
  const { [MANIFEST_NAME]: _, ...files } = contentsOf(fixture('backup-v1'));
  expect(contentsOf(fresh.dataDir)).toMatchObject(files);
});

test.each([
  ['is full', diskIsFull, /the disk is full\. No backup was made/],
  [
    'garbles what it is given',
    (path, data) => real.writeFile(path, data.toReversed()),
    /season.log is not as it was written\. No backup/,
  ],
])('a drive that %s is left with no backup', async (_, write, message) => {
  const drive = tempDir();
  const old = usedPc(drive);
  failWriting(/1005.season\.log$/, write);
  expect((await old.send('back-up', { place: drive })).message).toMatch(message);
  expect(readdirSync(join(drive, 'pond-hockey-backups'))).toEqual([]);
});

describe('a restore changes nothing', () => {
  const addFile = (path, text) => (backup) => {
    writeFileSync(join(backup, path), text);
    const listed = listedFile(path, Buffer.from(text));
    editManifest(
      backup,
      (it) => (it.files = [...it.files.filter((file) => file.path !== path), listed]),
    );
  };
  const flipBit = (backup) => {
    const bytes = readFileSync(join(backup, 'season.log'));
    bytes[99] ^= 1;
    writeFileSync(join(backup, 'season.log'), bytes);
  };

  test.each([
    ['a bit has flipped', flipBit, /damaged: season.log is not as/],
    ['a file is gone', (backup) => rmSync(join(backup, 'admin.json')), /admin.json cannot be read/],
    [
      'the list is cut short',
      (backup) => writeFileSync(join(backup, MANIFEST_NAME), '{"ver'),
      /list of files/,
    ],
    [
      'the backup is newer',
      (backup) => editManifest(backup, (it) => (it.version = 99)),
      /newer version/,
    ],
    ['its log is newer', addFile('season.log', '{"version":99}'), /newer version/],
    ['it names a file outside its folder', addFile('../logo.png', 'x'), /list of files/],
    ['it climbs out of its history', addFile('seasons/../../a.log', 'x'), /list of files/],
    ['it names a file of another kind', addFile('kiosk.log', 'x'), /list of files/],
    [
      'the drive was pulled out',
      (backup) => rmSync(backup, { recursive: true }),
      /no longer there/,
    ],
    [
      'the disk fills while copying',
      () => failWriting(/restoring.*season/, diskIsFull),
      /disk is full/,
    ],
    [
      'the disk fills while setting aside',
      () => failWriting(/set-aside/, diskIsFull),
      /disk is full/,
    ],
  ])('when %s', async (_, harm, why) => {
    const drive = tempDir();
    const [backup, other] = [await usedPc(drive).backUp(), pc(drive)];
    other.write('tournament.yaml', 'title: Other Cup\n');
    harm(backup);
    const { message } = await other.send('restore', { backup });
    expect(message).toMatch(why);
    expect(message).toMatch(/Nothing was changed\.$/);
    expect(contentsOf(other.dataDir)).toEqual({ 'tournament.yaml': 'title: Other Cup\n' });
  });
});

test('a restore that stops part way says so, and can be done again', async () => {
  const drive = tempDir();
  const [old, other] = [usedPc(drive), pc(drive)];
  const backup = await old.backUp();
  other.write('tournament.yaml', 'title: Other Cup\n');
  other.write('images', 'a file where a folder belongs');
  expect((await other.send('restore', { backup })).message).toMatch(/part way.*Set aside”\.$/);
  expect((await other.must('list')).setAside).toMatchObject([{ title: 'Other Cup' }]);
  rmSync(join(other.dataDir, 'images'));
  await other.must('restore', { backup });
  expect(contentsOf(other.dataDir)).toEqual(contentsOf(old.dataDir));
});

test('a restore clears what killed ones left, but not the copy of one under way', async () => {
  const drive = tempDir();
  const [backup, other] = [await usedPc(drive).backUp(), pc(drive)];
  const ended = spawnSync(process.execPath, ['--version']).pid;
  const left = [`${ended}-aB3dE6`, `${process.pid}-aB3dE6`, 'aB3dE6'];
  const kept = [`${process.ppid}-aB3dE6`, 'notes of mine'];
  for (const name of [...left, ...kept])
    cpSync(backup, join(other.dataDir, `.restoring-${name}`), { recursive: true });
  await other.must('restore', { backup });
  const found = readdirSync(other.dataDir).filter((name) => name.startsWith('.restoring-'));
  expect(found.toSorted()).toEqual(kept.map((name) => `.restoring-${name}`));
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
  const place = await setup.must('choose-folder');
  expect((await setup.must('back-up', { place })).folder).toBe(`${backup}-2`);
  choice = join(setup.dataDir, 'backups');
  expect((await setup.send('choose-folder')).message).toMatch(/outside the data folder/);
});

describe('a running kiosk', () => {
  async function run(dataDir) {
    const store = await Store.open({ dataDir, log });
    onTestFinished(() => store.close());
    const shown = () => store.snapshot('staff', 'in');
    return { store, shown, soon: (read) => expect.poll(() => read(shown()), { timeout: 20_000 }) };
  }

  test('follows a restore by another process, even to settings that stop sooner', async () => {
    const drive = tempDir();
    const old = usedPc(drive);
    const backup = await old.backUp();
    const yaml = readFileSync(join(old.dataDir, 'tournament.yaml'), 'utf8');
    old.write('tournament.yaml', `${yaml}subtitle: Later\nfooter: Later\ndate: 2027-02-20\n`);
    const { store, shown, soon } = await run(old.dataDir);
    const { announcement } = shown().desk;
    await store.runDeskAction({ type: 'announce', text: 'After the backup' });

    await old.must('restore', { backup });
    await soon(({ desk }) => desk.announcement).toBe(announcement);
    await soon(({ content }) => content.subtitle).not.toBe('Later');
    expect(shown().contentFile.problems).toEqual([]);
    expect(shown().desk.staff.storageProblem).toBeNull();
    expect((await store.runDeskAction({ type: 'announce', text: 'Goes on' })).ok).toBe(true);
  });

  test('writes back its settings, login and season when its folder is deleted', async () => {
    const { dataDir } = usedPc(tempDir());
    const { shown } = await run(dataDir);
    const { content, desk } = shown();
    rmSync(dataDir, { recursive: true });
    const kept = expect.arrayContaining(['tournament.yaml', 'admin.json', 'season.log']);
    await expect.poll(() => readdirSync(dataDir), { timeout: 20_000 }).toEqual(kept);

    const restarted = await run(dataDir);
    expect(restarted.shown()).toMatchObject({ content, desk: { teams: desk.teams } });
    expect(restarted.store.login.isOwn).toBe(true);
  });
});
