import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderCalendarKey } from '../../../../src/main/calendar-key';
import { replaceFile } from '../../../../src/main/files/replace-file';
import { openContentFile } from '../../../../src/main/settings/content-file';
import { loadFolderSettings } from '../../../../src/main/settings/load';
import { prepareRestoredSettings } from '../../../../src/main/settings/upgrade';
import { titleKey } from '../../../../src/shared/calendar-ids';
import { editorOn } from './editing';
import { contentOf, folderWith, sample } from './support';

vi.mock('../../../../src/main/files/replace-file', { spy: true });

const [NAME, COPY] = ['tournament.yaml', 'tournament.last-good.yaml'];
const log = { info() {}, warn() {}, error() {} };
const fixtures = join(import.meta.dirname, '../../../fixtures');
const usedWith = (file, copy = file) => folderWith({ [NAME]: file, [COPY]: copy });
const start = (dataDir) => openContentFile(dataDir, log).current().content;
const textIn = (dataDir) => fs.readFileSync(join(dataDir, NAME), 'utf8');
const termsOf = ({ timeZone, payment, cancellation }) => ({ timeZone, payment, cancellation });
const earlierTerms = termsOf(contentOf(sample));

function copyOf(fixture) {
  const dataDir = folderWith();
  fs.cpSync(join(fixtures, fixture), dataDir, { recursive: true });
  return dataDir;
}

test('a used folder gets the earlier defaults once, with its notes and a copy', () => {
  const before = '# Ours\r\ntitle: Cup  # ask Pat\r\npayment:\r\n  fee: $5\r\n';
  const dataDir = usedWith(before);
  start(dataDir);
  expect(textIn(dataDir).split('\r\n')).toEqual([
    '# Ours',
    'title: Cup  # ask Pat',
    'payment:',
    '  fee: $5',
    '  due: December 1',
    '  app: a peer-to-peer payment app',
    '  terms: non-refundable',
    'timeZone: America/Denver',
    'cancellation:',
    '  freeBefore: to be announced',
    '  oneYearWithinMonths: 1',
    '  twoYearsWithinWeeks: 2',
    '',
  ]);
  const kept = fs.readdirSync(dataDir).filter((name) => name.includes('before-upgrade'));
  expect(kept.map((name) => fs.readFileSync(join(dataDir, name), 'utf8'))).toEqual([before]);

  fs.writeFileSync(join(dataDir, NAME), 'title: Mug\n');
  expect([start(dataDir).payment, textIn(dataDir)]).toEqual([{}, 'title: Mug\n']);
});

test.each([
  ['only a file written by hand', {}],
  ['a login too', { 'admin.json': fs.readFileSync(join(fixtures, 'admin-v1.json')) }],
  ['a copy that a power cut has damaged', { [COPY]: '\0\0\0' }],
])('a folder with %s is not a used one, at any start', (_name, files) => {
  const dataDir = folderWith({ [NAME]: 'title: Cup', ...files });
  expect([start(dataDir).payment, start(dataDir).payment]).toEqual([{}, {}]);
  expect(textIn(dataDir)).toBe('title: Cup');
});

test('what the organizer had turned off stays off', () => {
  const text = `title: Cup
timeZone: UTC
payment: { due: none, app: none, terms: Ask us }
cancellation: { oneYearWithinMonths: 0, twoYearsWithinWeeks: 0 }`;
  const dataDir = usedWith(text);
  expect(start(dataDir)).toEqual(contentOf(text));
  expect(fs.readdirSync(dataDir)).toEqual(['calendar-key.txt', COPY, NAME]);
});

test.each(['release-1/data', 'release-2/data', 'release-3/data', 'release-3/backup', 'backup-v1'])(
  '%s reads the same before its upgrade, which only reading does not make, and after',
  (fixture) => {
    const dataDir = copyOf(fixture);
    const before = textIn(dataDir);
    const { content } = loadFolderSettings(dataDir).shown;
    expect(content.payment.terms).toBeDefined();
    expect(textIn(dataDir)).toBe(before);
    prepareRestoredSettings(dataDir);
    expect(contentOf(textIn(dataDir))).toEqual(content);
    expect(textIn(dataDir).match(/#.*/g)).toEqual(before.match(/#.*/g));
  },
);

test('a used folder keeps the calendar key that its title gave', () => {
  const dataDir = usedWith('title: Loon Cup');
  start(dataDir);
  expect(folderCalendarKey(dataDir, 'Renamed')).toBe(titleKey('Loon Cup'));
});

test('a save that the last release made can still be undone', async () => {
  const dataDir = copyOf('release-3/data');
  const { open, value } = editorOn(dataDir);
  const { undoes } = await open();
  start(dataDir);
  const upgraded = await open();
  expect([undoes.length > 0, upgraded.undoes]).toEqual([true, undoes]);
  await value({ type: 'undo', version: upgraded.version });
  expect(start(dataDir)).toMatchObject({
    payment: { terms: 'non-refundable' },
    cancellation: { freeBefore: '2025-12-15' },
  });
  expect(fs.readdirSync(join(dataDir, 'undo'))).toEqual([]);
});

test('a broken file shows the earlier terms meanwhile, and is upgraded once it is mended', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const dataDir = usedWith('titel: Mug', 'title: Cup');
  const file = openContentFile(dataDir, log);
  const shown = [file.current().content];
  onTestFinished(file.watch(() => shown.push(file.current().content)));
  vi.advanceTimersByTime(5000);
  expect(textIn(dataDir)).toBe('titel: Mug');
  fs.writeFileSync(join(dataDir, NAME), 'title: Mug');
  vi.advanceTimersByTime(5000);
  expect(shown).toMatchObject([
    { title: 'Cup', ...earlierTerms },
    { title: 'Mug', ...earlierTerms },
  ]);
  expect(termsOf(contentOf(textIn(dataDir)))).toEqual(earlierTerms);
});

test('whichever write of the upgrade fails, the terms show, and the next start finishes it', () => {
  onTestFinished(() => void vi.mocked(replaceFile).mockReset());
  for (let allowed = 0; allowed < 4; allowed++) {
    const dataDir = usedWith('title: Cup');
    let writes = 0;
    vi.mocked(replaceFile).mockImplementation((path, data) => {
      if (writes++ >= allowed) throw new Error('ENOSPC');
      fs.writeFileSync(path, data);
    });
    expect(termsOf(start(dataDir))).toEqual(earlierTerms);
    vi.mocked(replaceFile).mockReset();
    start(dataDir);
    expect(termsOf(contentOf(textIn(dataDir)))).toEqual(earlierTerms);
  }
});

test('a wrapped hashtag that was never shown stays a note', () => {
  const dataDir = usedWith('title: Cup\nfooter: Thanks\n  #ask Pat\n');
  expect(loadFolderSettings(dataDir).shown.content.footer).toBe('Thanks');
  expect([start(dataDir).footer, textIn(dataDir)]).toEqual([
    'Thanks',
    expect.stringContaining('  # ask Pat\n'),
  ]);
});

const accents = 'title: Zoë\nfooter: Café\n';
test.each([
  [
    'mixed encodings',
    Buffer.concat([Buffer.from('title: Zoë\n'), Buffer.from('footer: Café\n', 'latin1')]),
  ],
  ['UTF-16 with no mark', Buffer.from(accents, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(accents, 'utf16le').swap16()],
])('a stored file in %s becomes UTF-8', (_name, bytes) => {
  const dataDir = usedWith(bytes, accents);
  expect(start(dataDir)).toMatchObject({ title: 'Zoë', footer: 'Café' });
  expect(textIn(dataDir)).toContain(accents);
});
