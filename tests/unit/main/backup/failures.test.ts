import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import * as promises from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { MANIFEST_NAME } from '../../../../src/main/backup/manifest';
import { tempDir } from '../temp-dir';
import { contentsOf, listedFile, pc, usedPc } from './pcs';

vi.mock('node:fs', { spy: true });
vi.mock('node:fs/promises', { spy: true });
const real = await vi.importActual('node:fs/promises');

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

test.each([
  ['is full', diskIsFull, /the disk is full\. No backup was made/],
  [
    'garbles what it is given',
    async (path, data) => {
      await real.writeFile(path, data);
      await real.writeFile(path, readFileSync(path).toReversed());
    },
    /season.log is not as it was written\. No backup/,
  ],
])('a drive that %s is left with no backup', async (_, write, message) => {
  const drive = tempDir();
  const old = usedPc(drive);
  failWriting(/backup.season\.log$/, write);
  expect((await old.send('back-up', { place: drive })).message).toMatch(message);
  expect(readdirSync(drive)).toEqual([]);
});

describe('a drive that is unmounted and leaves its mount point', () => {
  test.each([1, 2])('after it was found there %i times gets a refusal', async (times) => {
    const drive = tempDir();
    let looks = 0;
    const old = usedPc(drive, { drives: async () => ((looks += 1) < times ? [drive] : []) });
    expect((await old.send('back-up', { place: drive })).message).toMatch(
      /no longer there.*No backup/,
    );
    expect(readdirSync(drive)).toEqual([]);
  });

  // /dev/shm is another device, and moving the link takes the folder off it.
  test.runIf(existsSync('/dev/shm')).each(['before', 'during'])(
    'gets a refusal as a chosen folder too, %s the backup',
    async (when) => {
      const [place, stick] = [join(tempDir(), 'STICK'), mkdtempSync('/dev/shm/kiosk-')];
      onTestFinished(() => rmSync(stick, { recursive: true }));
      symlinkSync(stick, place);
      const setup = usedPc(tempDir(), { chooseFolder: async () => place });
      await setup.must('choose-folder');
      const unmount = () => {
        rmSync(place);
        mkdirSync(place);
      };
      if (when === 'before') unmount();
      else failWriting(/admin\.json$/, (...file) => real.writeFile(...file).then(unmount));
      expect((await setup.send('back-up', { place })).message).toMatch(/no longer there/);
      expect(readdirSync(place)).toEqual([]);
    },
  );
});

test('a backup is made from a data folder that cannot be written', async () => {
  const drive = tempDir();
  const old = usedPc(drive);
  const { mkdtempSync: make } = await vi.importActual('node:fs');
  vi.mocked(mkdtempSync).mockImplementation((prefix) => {
    if (prefix.startsWith(old.dataDir)) throw Object.assign(new Error(), { code: 'EROFS' });
    return make(prefix);
  });
  onTestFinished(() => vi.mocked(mkdtempSync).mockImplementation(make));
  expect((await old.send('back-up', { place: drive })).ok).toBe(true);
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
    [
      'it stores a file outside its folder',
      (backup) => editManifest(backup, (it) => (it.files[0].storedAs = '../tournament.yaml')),
      /list of files/,
    ],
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
