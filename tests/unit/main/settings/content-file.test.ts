import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { openContentFile } from '../../../../src/main/settings/content-file';
import { readLastGood } from '../../../../src/main/settings/last-good';
import { removeUnfinishedFiles } from '../../../../src/main/settings/unfinished-files';
import { replaceFile } from '../../../../src/main/files/replace-file';
import { folderWith, sample } from './support';

vi.mock('../../../../src/main/files/replace-file', { spy: true });

const NAME = 'tournament.yaml';
const titled = (title) => sample.replace(/^title: .*/m, `title: ${title}`);
const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"></svg>`;
const pass = (seconds) => vi.advanceTimersByTime(seconds * 1000);

// The files are real; only the watcher's timer is driven by hand.
beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

function failWriting(code) {
  vi.mocked(replaceFile).mockImplementation(() => {
    throw new Error(code);
  });
  onTestFinished(() => void vi.mocked(replaceFile).mockReset());
}

function open(dataDir = folderWith({ [NAME]: titled('Old') })) {
  const logged = [];
  const write = (message) => logged.push(message);
  const file = openContentFile(dataDir, { info: write, warn: write, error: write });
  const changes = [];
  const stop = file.watch(() => changes.push(file.current()));
  return {
    ...file,
    dataDir,
    logged,
    changes,
    stop,
    title: () => file.current().content?.title,
    causes: () => file.current().problems.map(({ cause }) => cause),
    save: (bytes, name = NAME) => fs.writeFileSync(join(dataDir, name), bytes),
  };
}

describe('at start', () => {
  test('the sample is copied once, into a folder that is made if need be', () => {
    const first = open(join(folderWith(), 'new', 'folder'));
    expect(first.isNew).toBe(true);
    expect(fs.readFileSync(first.path, 'utf8')).toBe(sample);
    expect(first.title()).toBe('Timberline Pond Hockey Classic');
    expect(open(first.dataDir).isNew).toBe(false);
  });

  test('a broken file with no good copy gives no content, and is left as it is', () => {
    const file = open(folderWith({ [NAME]: 'titel: Cup' }));
    expect(file.current()).toMatchObject({ content: null, problems: [{ line: 1 }] });
    expect(fs.readFileSync(file.path, 'utf8')).toBe('titel: Cup');
  });

  test('a damaged good copy is as none', () => {
    const file = open(folderWith({ [NAME]: '', 'tournament.last-good.yaml': '\0\0' }));
    expect(file.current().content).toBeNull();
  });

  test('tournament.yaml.txt is named, and the sample does not take its place', () => {
    const file = open(folderWith({ 'tournament.yaml.txt': titled('Mine') }));
    expect(file.causes()).toEqual([expect.stringContaining('saved as tournament.yaml.txt')]);
    fs.renameSync(`${file.path}.txt`, file.path);
    pass(2);
    expect(file.changes).toMatchObject([{ content: { title: 'Mine' }, problems: [] }]);
  });

  test('a folder that cannot be written shows the sample, and logs why', () => {
    const dataDir = folderWith();
    failWriting('EROFS');
    const file = open(dataDir);
    expect(file).toMatchObject({ isNew: false });
    expect(file.title()).toBe('Timberline Pond Hockey Classic');
    expect(file.logged[0]).toMatch(/Cannot copy the sample.*EROFS/);
  });

  test('a full disk loses no content, and is logged once', () => {
    const { dataDir, stop, save } = open();
    stop();
    save(titled('New'));
    failWriting('ENOSPC');
    const file = open(dataDir);
    expect(readLastGood(dataDir)).toBe(titled('Old'));
    pass(10);
    expect(file.title()).toBe('New');
    expect(file.logged).toEqual([expect.stringMatching(/Cannot keep a copy.*ENOSPC/)]);
  });
});

describe('a save is taken within two seconds', () => {
  test.each([
    ['in place', (file) => file.save(titled('New'))],
    ['in UTF-16', (file) => file.save(Buffer.from(`\ufeff${titled('New')}`, 'utf16le'))],
    ['of a much shorter file', (file) => file.save('title: New')],
    [
      'by renaming',
      (file) => {
        file.save(titled('New'), 'draft');
        fs.renameSync(file.path, `${file.path}~`);
        pass(0.7);
        fs.renameSync(join(file.dataDir, 'draft'), file.path);
      },
    ],
    [
      'in slow pieces',
      (file) => {
        file.save('');
        for (const piece of titled('New').split(/(?<=\n\n)/)) {
          pass(0.9);
          fs.appendFileSync(file.path, piece);
        }
      },
    ],
  ])('%s, with nothing shown in between', (_name, save) => {
    const file = open();
    pass(5);
    save(file);
    pass(2);
    expect(file.changes).toMatchObject([{ content: { title: 'New' }, problems: [] }]);
    expect(file.logged).toEqual(['tournament.yaml: The screen shows the change.']);
  });

  test('after the folder is deleted, and written back by the kiosk', () => {
    const file = open();
    fs.rmSync(file.dataDir, { recursive: true });
    pass(5);
    expect(file.title()).toBe('Old');
    expect(fs.readFileSync(file.path, 'utf8')).toBe(titled('Old'));
    file.save(titled('New'));
    pass(2);
    expect(file.current()).toMatchObject({ content: { title: 'New' }, problems: [] });
  });

  test('when it removes the last sections on purpose', () => {
    const file = open();
    file.save(`${titled('Old').split('towns:')[0]}# end\n`);
    pass(2);
    expect(file.current()).toMatchObject({ content: { towns: [] }, problems: [] });
  });

  test('of an image that arrives late, and then changes', () => {
    const file = open(folderWith({ [NAME]: 'title: Cup\nlook:\n  logo: logo.svg' }));
    expect(file.current()).toMatchObject({ content: { title: 'Cup' }, problems: [{ line: 3 }] });
    for (const width of [1, 20]) {
      file.save(svg(width), 'logo.svg');
      pass(2);
    }
    expect(file.causes()).toEqual([]);
    expect(new Set(file.changes.map(({ images }) => images.logo.version)).size).toBe(2);
  });
});

test.each([
  ['broken', (file) => file.save(`${titled('New')}date: Feb 30, 2027`), /no day 30/],
  ['empty', (file) => file.save(''), /empty/],
  ['NUL-filled', (file) => file.save(Buffer.alloc(4096)), /NUL/],
  ['deleted', (file) => fs.rmSync(file.path), /missing/],
  ['too large', (file) => file.save(titled('New') + '#'.repeat(200_000)), /limit is 128 KB/],
  ['a folder', (file) => (fs.rmSync(file.path), fs.mkdirSync(file.path)), /not an ordinary file/],
  ['cut in a word', (file) => file.save(titled('New').split('ember 1')[0]), /stops short/],
  [
    'cut in its last section',
    (file) => file.save(titled('New').split('  tie')[0] + ' '),
    /stops short/,
  ],
  [
    'cut after a line',
    (file) => file.save(titled('New').split('  - name: Loon')[0]),
    /stops short/,
  ],
])('a file that is %s never shows, also after a restart', (_name, damage, cause) => {
  const file = open();
  const before = file.current().content;
  damage(file);
  const damaged = fs.statSync(file.path, { throwIfNoEntry: false })?.mtimeMs;
  pass(30);
  for (const run of [file, open(file.dataDir)]) {
    expect(run.current().content).toEqual(before);
    expect(run.causes()).toEqual([expect.stringMatching(cause)]);
    expect(run.logged).toEqual([
      expect.stringMatching(cause),
      expect.stringMatching(/keeps the last good/),
    ]);
  }
  expect(fs.statSync(file.path, { throwIfNoEntry: false })?.mtimeMs).toBe(damaged);
});

test('a newer tournament.yaml.txt is reported, and an older one is not', () => {
  const file = open();
  file.save(titled('New'), 'tournament.yaml.txt');
  fs.utimesSync(file.path, new Date('2020'), new Date('2020'));
  pass(2);
  expect(file.causes()).toEqual([expect.stringContaining('tournament.yaml.txt')]);
  fs.utimesSync(`${file.path}.txt`, new Date('2019'), new Date('2019'));
  pass(2);
  expect(file.causes()).toEqual([]);
});

test('nothing is logged or published for an idle hour, a new note, or a save after closing', () => {
  const file = open();
  pass(3600);
  file.save(`# A note\n${titled('Old')}`);
  pass(5);
  file.stop();
  file.save(titled('New'));
  pass(5);
  expect([file.logged, file.changes]).toEqual([[], []]);
});

test('what killed saves left is removed, but not while a save could still be writing it', () => {
  const [old, young] = ['tournament.last-good.yaml', NAME].map(
    (name) => `${name}.tmp-1798693200ab12cd`,
  );
  const dataDir = folderWith({ [old]: '', [young]: '', 'notes.tmp-1': '' });
  fs.utimesSync(join(dataDir, old), new Date('2020'), new Date('2020'));
  removeUnfinishedFiles(dataDir);
  expect(fs.readdirSync(dataDir)).toEqual(['notes.tmp-1', young]);
  pass(3);
  expect(fs.readdirSync(dataDir)).toEqual(['notes.tmp-1']);
});
