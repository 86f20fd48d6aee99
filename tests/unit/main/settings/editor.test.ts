import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { readDataFolder } from '../../../../src/main/settings/data-folder';
import { SettingsEditor } from '../../../../src/main/settings/editor';
import { allSettings } from '../../../../src/shared/settings/description';
import { rebased } from '../../../../src/shared/settings/draft';
import { contentOf, folderWith, sample } from './support';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../../../fixtures', name));
const png = fixture('content/pond.png');
const log = { info() {}, warn() {}, error() {} };
const onWindows = process.platform === 'win32';
const listOf = (...values) => values.map((value, index) => ({ id: 100 + index, value }));

function editorOn(dataDir, drives = []) {
  const editor = new SettingsEditor({ dataDir, log, drives: async () => drives });
  const path = join(dataDir, 'tournament.yaml');
  const run = (action) => editor.run(action);
  const value = async (action) => {
    const outcome = await run(action);
    expect(outcome).toMatchObject({ ok: true });
    return outcome.value;
  };
  const open = () => value({ type: 'open' });
  async function save(changes, opened?) {
    const { draft, version } = opened ?? (await open());
    return run({ type: 'save', draft: { ...draft, ...changes }, version });
  }
  const check = async (changes) =>
    value({ type: 'check', draft: { ...(await open()).draft, ...changes } });
  return { dataDir, path, run, value, open, save, check, text: () => readFileSync(path, 'utf8') };
}
const editorOf = (text, drives?) => editorOn(folderWith({ 'tournament.yaml': text }), drives);

test('each mistake is at its field, counting the empty items too, and nothing is written', async () => {
  const { check, save, text, dataDir } = editorOf(sample);
  const changes = {
    title: ' ',
    rules: { win: '1', tie: '2' },
    openingHours: { open: '6am' },
    sponsors: listOf({}, { name: 'Bank', link: 'no link' }),
  };
  expect(await check(changes)).toMatchObject([
    { key: 'title', message: 'Fill this in.', allowsSaving: false },
    { key: 'sponsors.1.link', message: expect.stringContaining('not a web address') },
    { key: 'openingHours.close' },
    { key: 'rules.tie', message: 'This cannot be above “A win”.' },
  ]);
  expect(await check({ schedule: { start: '9 PM' } })).toMatchObject([{ key: 'schedule.start' }]);
  expect(await save(changes)).toMatchObject({ ok: false });
  expect([text(), readdirSync(dataDir)]).toEqual([sample, ['tournament.yaml']]);
});

test('a value that was mistyped by hand is fixed at its field, and a missing image holds up nothing', async () => {
  const { open, check, save, text } = editorOf(
    'title: Cup\ndate: 2/3/2027  # ask\nlook:\n  logo: gone.png\n',
  );
  expect((await open()).draft.date).toBe('2/3/2027');
  expect(await check({})).toMatchObject([
    { key: 'date', allowsSaving: false },
    { key: 'look.logo', allowsSaving: true },
  ]);
  await save({ date: '2027-02-03' });
  expect(text()).toBe('title: Cup\ndate: 2027-02-03  # ask\nlook:\n  logo: gone.png\n');
});

test('a file that no field can mend goes back to the last good one, and is kept', async () => {
  const broken = 'title: Cup\nno colon here\n';
  const { open, value, text, dataDir } = editorOn(
    folderWith({ 'tournament.yaml': broken, 'tournament.last-good.yaml': 'title: Old' }),
  );
  const { draft, problems, version } = await open();
  expect([draft, problems[0].line]).toEqual([null, 2]);
  await value({ type: 'put-back', version });
  expect(text()).toBe('title: Old');
  expect(readFileSync(join(dataDir, `tournament.broken-${version}.yaml`), 'utf8')).toBe(broken);
});

test('a file that was edited meanwhile is not overwritten, by a save or by an undo', async () => {
  const { open, save, run, text, path } = editorOf('title: Cup\n');
  const { value: saved } = await save({ title: 'Mug' });
  writeFileSync(path, 'title: Jug\n');
  const refusal = { ok: false, message: expect.stringContaining('changed elsewhere') };
  expect(await save({ footer: 'Hi' }, saved)).toEqual(refusal);
  expect(await run({ type: 'undo', version: saved.version })).toEqual(refusal);
  expect([text(), (await open()).undoes]).toEqual(['title: Jug\n', null]);
});

test('unsaved changes go on top of an edit by hand, which wins where both changed a setting', () => {
  const base = { title: 'Cup', subtitle: 'Ice', footer: '' };
  const [mine, theirs] = [
    { ...base, title: 'Mug', footer: 'Hi' },
    { ...base, title: 'Jug', subtitle: 'Snow' },
  ];
  expect(rebased(allSettings, base, mine, theirs)).toEqual({
    draft: { title: 'Jug', subtitle: 'Snow', footer: 'Hi' },
    dropped: ['Title'],
  });
});

test('the last save is undone to the byte, also by a later process, and a kiosk follows', async () => {
  const bytes = Buffer.from('title: Café\r\n', 'latin1');
  const { save, dataDir, path, text } = editorOf(bytes);
  await save({ subtitle: 'Łódź', footer: 'Hi', desk: 'on' });
  const kioskHas = text().replaceAll('\r', '');
  const later = editorOn(dataDir);
  const { undoes, version } = await later.open();
  expect(undoes).toEqual(['Subtitle', 'Small print', 'The desk']);
  expect(await later.value({ type: 'undo', version })).toMatchObject({ undoes: null });
  expect(readFileSync(path)).toEqual(bytes);
  // With its last three settings gone, it would otherwise pass for a save that was cut short.
  expect(readDataFolder(dataDir, kioskHas)).toMatchObject({ isGood: true, problems: [] });
});

test.skipIf(onWindows)('a linked file stays a link, and keeps its permissions', async () => {
  const real = join(folderWith({ 'ours.yaml': 'title: Cup' }), 'ours.yaml');
  chmodSync(real, 0o640);
  const { save, path } = editorOn(folderWith());
  symlinkSync(real, path);
  await save({ title: 'Mug' });
  expect([
    lstatSync(path).isSymbolicLink(),
    statSync(real).mode & 0o777,
    readFileSync(real, 'utf8'),
  ]).toEqual([true, 0o640, 'title: Mug']);
});

test('images come from a drive, replace no other, and are kept only if saved', async () => {
  const drive = folderWith({
    'Our logo.png': png,
    'broken.png': png.subarray(0, 30),
    '._junk.png': '',
    'notes.txt': '',
  });
  mkdirSync(join(drive, 'DCIM'));
  writeFileSync(join(drive, 'DCIM/Our logo.png'), Buffer.concat([png, Buffer.from('other')]));
  const { value, run, save, dataDir } = editorOf('title: Cup', [drive]);
  const copy = (name) => run({ type: 'copy-image', path: join(drive, name) });
  expect(await copy('Our logo.png')).toMatchObject({ message: 'That image is not on the list.' });

  const [{ images }] = await value({ type: 'list-images' });
  expect(images.map(({ name }) => name)).toEqual([
    'broken.png',
    'Our logo.png',
    join('DCIM', 'Our logo.png'),
  ]);
  expect(await copy('broken.png')).toMatchObject({ message: expect.stringContaining('damaged') });
  const names = [
    await copy('Our logo.png'),
    await copy('DCIM/Our logo.png'),
    await copy('Our logo.png'),
  ];
  expect(names.map((outcome) => outcome.value)).toEqual([
    'images/Our-logo.png',
    'images/Our-logo-2.png',
    'images/Our-logo.png',
  ]);
  await save({ look: { logo: 'images/Our-logo-2.png' } });
  expect(readdirSync(join(dataDir, 'images'))).toEqual(['Our-logo-2.png']);
});

test('of the data folder, the page can read only images', async () => {
  const { run } = editorOf('title: Cup');
  expect(await run({ type: 'read-image', path: 'tournament.yaml' })).toMatchObject({ ok: false });
});

test.skipIf(onWindows)(
  'a full disk or a kill mid-save leaves a whole file',
  async () => {
    const outDir = folderWith();
    const rollupOptions = { output: { format: 'cjs', entryFileNames: 'saver.cjs' } };
    const ssr = join(import.meta.dirname, 'saver.ts');
    await build({
      configFile: false,
      logLevel: 'silent',
      ssr: { noExternal: true },
      build: { ssr, outDir, rollupOptions },
    });
    // The copy for Undo just fits under the limit, and the longer new file does not.
    const before = 'title: Cup\n#'.padEnd(4096, '.');
    const { dataDir, text } = editorOf(before);
    const saver = [join(outDir, 'saver.cjs'), dataDir];
    const limited = ['-c', 'ulimit -f 8 && exec "$@"', 'sh', process.execPath, ...saver];
    expect(spawnSync('sh', limited, { encoding: 'utf8', timeout: 30_000 }).stderr).toContain(
      'EFBIG',
    );
    expect(text()).toBe(before);

    for (const ms of [0, 2, 5, 11]) {
      const child = spawn(process.execPath, saver);
      child.stdout.once('data', () => setTimeout(() => child.kill('SIGKILL'), ms));
      await once(child, 'close');
      expect(contentOf(text()).title).toContain(`Cup ${child.pid}-`);
      expect(text()).toContain(before.slice(11));
    }
  },
  60_000,
);
