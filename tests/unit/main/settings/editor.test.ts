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
import { expect, test } from 'vitest';
import { loadSettings } from '../../../../src/main/settings/load';
import { readLogin } from '../../../../src/main/login/credentials';
import { allSettings } from '../../../../src/shared/settings/description';
import { rebased } from '../../../../src/shared/settings/draft';
import { editorOf, editorOn } from './editing';
import { folderWith, sample } from './support';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../../../fixtures', name));
const png = fixture('content/pond.png');
const onWindows = process.platform === 'win32';
const listOf = (...values) => values.map((value, index) => ({ id: 100 + index, value }));

test('each mistake is at its field, counting the empty items too, and nothing is written', async () => {
  const { check, save, text, dataDir } = editorOf(sample);
  const changes = {
    title: ' ',
    rules: { win: '1', tie: '2' },
    openingHours: { open: '6am' },
    sponsors: listOf({}, { name: 'Bank', link: 'no link' }),
  };
  expect((await check(changes)).mistakes).toMatchObject([
    { key: 'title', message: 'Fill this in.' },
    { key: 'sponsors.1.link', message: expect.stringContaining('not a web address') },
    { key: 'openingHours.close' },
    { key: 'rules.tie', message: 'This cannot be above “A win”.' },
  ]);
  expect((await check({ schedule: { start: '9 PM' } })).mistakes).toMatchObject([
    { key: 'schedule.start' },
  ]);
  expect(await save(changes)).toMatchObject({ ok: false });
  expect([text(), readdirSync(dataDir)]).toEqual([sample, ['tournament.yaml']]);
});

test('a value that was mistyped by hand is fixed at its field, and a missing image holds up nothing', async () => {
  const { open, check, save, text } = editorOf(
    'title: Cup\ndate: 2/3/2027  # ask\nlook:\n  logo: gone.png\n',
  );
  expect((await open()).draft.date).toBe('2/3/2027');
  expect(await check({})).toMatchObject({
    mistakes: [{ key: 'date' }],
    warnings: [{ key: 'look.logo' }],
  });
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
  await save({ subtitle: 'Łódź', footer: 'Hi', playersASide: '4' });
  const kioskHas = text().replaceAll('\r', '');
  const later = editorOn(dataDir);
  const { undoes, version } = await later.open();
  expect(undoes).toEqual(['Subtitle', 'Small print', 'Players a side']);
  expect(await later.value({ type: 'undo', version })).toMatchObject({ undoes: null });
  expect(readFileSync(path)).toEqual(bytes);
  // With its last three settings gone, it would otherwise pass for a save that was cut short.
  expect(loadSettings(dataDir, kioskHas)).toMatchObject({ isGood: true, problems: [] });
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

test('what can be saved but may surprise gets a word at its field', async () => {
  const { check } = editorOf(sample);
  const { mistakes, warnings } = await check({
    date: '2026-02-14',
    payment: { fee: '250' },
    registration: { deadline: '2026-01-01' },
    website: { folder: 'gone' },
  });
  expect(mistakes).toEqual([]);
  expect(warnings.map(({ key }) => key)).toEqual([
    'date',
    'payment.fee',
    'website.folder',
    'registration.deadline',
  ]);
  expect((await check({ payment: { fee: '$250' }, website: { folder: '.' } })).warnings).toEqual(
    [],
  );
});

test('the games and their end follow the form, with what would make them fit', async () => {
  const { check } = editorOf(sample);
  expect((await check({})).fit).toMatchObject({ games: 34, days: [{ end: 980 }], overrun: null });
  const short = await check({ schedule: { days: listOf({ start: '8 AM', end: '3 PM' }) } });
  expect(short.mistakes).toEqual([]);
  expect(short.fit.overrun.fix).toMatch(/sheets, or .*-minute games, or the day ending at/);
});

test('the last ten saves are undone one by one, also when one returns to an earlier text', async () => {
  const { open, save, value, text } = editorOf('title: Cup');
  const titles = ['A', 'B', 'A', 'B', 'C', 'D', 'E', 'F', 'G', 'H', 'I', 'J'];
  for (const title of titles) await save({ title });
  const seen = [];
  for (let opened = await open(); opened.undoes; seen.push(text().slice(7)))
    opened = await value({ type: 'undo', version: opened.version });
  expect(seen).toEqual(titles.slice(1, -1).toReversed());
});

test('a save from a release that kept only one can be undone', async () => {
  const { open, value, text, dataDir } = editorOf('title: Mug');
  const { version } = await open();
  mkdirSync(join(dataDir, 'undo'));
  writeFileSync(join(dataDir, `undo/before-${version}.yaml`), 'title: Cup');
  await value({ type: 'undo', version });
  expect(text()).toBe('title: Cup');
});

test('a login is saved and undone with the settings, but never back to the sample login', async () => {
  const { open, run, text, dataDir } = editorOf('title: Cup');
  const saveWith = async (title, email, password = 'thick-ice') => {
    const { draft, version } = await open();
    return run({ type: 'save', version, draft: { ...draft, title }, login: { email, password } });
  };
  const undo = async () => run({ type: 'undo', version: (await open()).version });
  const stored = () => [text(), readLogin(dataDir)?.email];

  expect(await saveWith('Mug', 'a@example.org', 'short')).toMatchObject({ ok: false });
  expect(stored()).toEqual(['title: Cup', undefined]);
  await saveWith('Mug', 'a@example.org');
  const { value } = await saveWith('Jug', 'b@example.org');
  expect(value.undoes).toEqual(['Title', 'Staff login (a@example.org)']);
  await undo();
  expect(stored()).toEqual(['title: Mug', 'a@example.org']);
  await undo();
  expect(stored()).toEqual(['title: Cup', 'a@example.org']);
});

test('the desk is turned on only together with a login, or after one is stored', async () => {
  const { open, check, save, run, text } = editorOf('title: Cup');
  expect((await check({ desk: 'on' })).mistakes).toMatchObject([{ key: 'desk' }]);
  expect((await save({ desk: 'on' })).message).toContain('needs your own login');
  const { draft, version } = await open();
  const login = { email: 'a@example.org', password: 'thick-ice' };
  await run({ type: 'save', version, draft: { ...draft, desk: 'on' }, login });
  expect(text()).toBe('title: Cup\ndesk: on');
});

test('a desk that was turned on by hand holds up no other change', async () => {
  expect(await editorOf('title: Cup\ndesk: on').save({ title: 'Mug' })).toMatchObject({ ok: true });
});

test.each([
  ['registration.deadline', '2027-02-14', /after the tournament/],
  ['cancellation.freeBefore', '2027-03-01', /after the tournament/],
  ['cancellation.freeBefore', '2025-12-15', /earlier season/],
])('%s on %s gets a word at its field', async (key, date, message) => {
  const [section, name] = key.split('.');
  const { warnings } = await editorOf('title: Cup').check({ [section]: { [name]: date } });
  expect(warnings).toEqual([{ key, message: expect.stringMatching(message) }]);
});
