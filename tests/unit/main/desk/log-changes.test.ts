import { copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTail } from '../../../../src/main/desk/storage/log-file';
import { SeasonLog } from '../../../../src/main/desk/storage/season-log';
import { tempDir } from '../temp-dir';

const quiet = { info() {}, warn() {}, error() {} };
const open = (dataDir) => new SeasonLog(dataDir, quiet, () => '2027-02-13T10:05');
const say = (log, announcement) => log.save({ ...log.season, announcement }, 'Announce');
const saidIn = (...path) => readTail(join(...path)).save?.season.announcement;

function saying(...texts) {
  const dataDir = tempDir();
  const log = open(dataDir);
  for (const text of texts) say(log, text);
  return { dataDir, log, path: join(dataDir, 'season.log') };
}

describe('while the desk is open', () => {
  test.each([
    ['a save', (log) => say(log, 'meant for ours')],
    ['an undo', (log) => log.undo()],
  ])('a replaced log is noticed before %s, and nothing is overwritten', (_, act) => {
    const [ours, theirs] = [saying('ours 1', 'ours 2'), saying('theirs 1', 'theirs 2')];
    copyFileSync(theirs.path, ours.path);
    expect(() => act(ours.log)).toThrow(/not done.*replaced.*season-replaced-1\.log/);
    expect(readFileSync(ours.path)).toEqual(readFileSync(theirs.path));
    expect(ours.log.season.announcement).toBe('theirs 2');
    expect(saidIn(ours.dataDir, 'season-replaced-1.log')).toBe('ours 2');

    ours.log.undo();
    expect(open(ours.dataDir).season.announcement).toBe('theirs 1');
    expect(saidIn(ours.dataDir, 'backups/season-2027-02-13-replaced-1.log')).toBe('ours 2');
  });

  test('a log that was only touched, or put back as it was, is no news', () => {
    const { dataDir, log, path } = saying('first', 'second');
    utimesSync(path, 0, 0);
    writeFileSync(path, readFileSync(path));
    log.followDisk();
    expect(log.problem).toBeNull();
    log.undo();
    expect(log.season.announcement).toBe('first');
    expect(readdirSync(dataDir, { recursive: true })).toHaveLength(3);
  });

  test('a deleted data folder is written back, with or without another save', () => {
    const { dataDir, log } = saying('first', 'kept');
    rmSync(dataDir, { recursive: true });
    log.followDisk();
    expect([log.problem.message, log.undoable]).toEqual([expect.stringMatching(/deleted/), null]);
    expect(open(dataDir).season.announcement).toBe('kept');

    rmSync(dataDir, { recursive: true });
    say(log, 'next');
    log.undo();
    expect(open(dataDir).season.announcement).toBe('kept');
  });

  test.each([
    ['text', 'Not a log', /is damaged/],
    ['a newer log', '{"version":99}', /newer version/],
  ])('%s in its place locks the desk until the log is back', (_, other, why) => {
    const { dataDir, log, path } = saying('kept');
    const good = readFileSync(path);
    rmSync(join(dataDir, 'backups'), { recursive: true });
    writeFileSync(path, other);
    expect(() => say(log, 'refused')).toThrow(why);
    expect([log.season.announcement, readFileSync(path, 'utf8')]).toEqual(['kept', other]);
    writeFileSync(path, good);
    say(log, 'saved');
    expect(saidIn(path)).toBe('saved');
  });

  test('a log that turns up in an empty folder is not saved over', () => {
    const [ours, theirs] = [saying(), saying('theirs')];
    copyFileSync(theirs.path, ours.path);
    expect(() => say(ours.log, 'ours')).toThrow(/not done/);
    expect(ours.log.season.announcement).toBe('theirs');
  });
});

describe('damage found at start-up', () => {
  const lastVersion = /"version":\d(?=[^\n]*$)/;
  const zeroed = (text, count) => text.slice(0, -count) + '\0'.repeat(count);
  function damaged(damage) {
    const { dataDir, path } = saying('first', 'second');
    rmSync(join(dataDir, 'backups'), { recursive: true });
    writeFileSync(path, damage(readFileSync(path, 'latin1')), 'latin1');
    return { dataDir, log: open(dataDir) };
  }

  test.each([
    ['a flipped quote', (text) => text.replace('second"', 'second#')],
    ['a zeroed end', (text) => zeroed(text, 40)],
    ['a zeroed save', (text) => zeroed(text, text.length - text.lastIndexOf('\n'))],
  ])('with no backups, staff are told of %s', (_, damage) => {
    const { log } = damaged(damage);
    expect(log.season.announcement).toBe('first');
    expect(log.problem.message).toMatch(/end of season.log is damaged/);
  });

  test('a version that one bit has raised can be restored, and loses nothing', () => {
    const { dataDir, log } = damaged((text) => text.replace(lastVersion, '"version":9'));
    expect(() => say(log, 'refused')).toThrow(/damaged, or from a newer version/);
    log.restore();
    expect(open(dataDir)).toMatchObject({ season: { announcement: 'second' }, problem: null });
  });

  test('a log that has lost whole lines is given away by the backup', () => {
    const { dataDir, path } = saying('first', 'second');
    writeFileSync(path, readFileSync(path, 'utf8').replace(/\n.*$/, ''));
    expect(open(dataDir).problem.message).toMatch(/backups folder has a later one/);
  });

  // FUZZ_RUNS=200000 is the long run.
  const numRuns = Number(process.env.FUZZ_RUNS ?? 300);
  test('any damage gives a true save, and a word if it is not the last', { timeout: 0 }, () => {
    const texts = ['one', 'Crème 🏒 "two"}}', '{"version":1,"checksum":"', 'last'];
    const original = saying(...texts);
    const whole = readFileSync(original.path);
    const place = fc.nat(whole.length - 1);
    const length = fc.integer({ min: 1, max: 600 });
    const splice = (at, count, bytes) => (log) =>
      Buffer.concat([log.subarray(0, at), bytes(log), log.subarray(at + count)]);
    const harm = fc.oneof(
      fc
        .tuple(place, fc.nat(7))
        .map(([at, bit]) => splice(at, 1, (log) => Buffer.of(log[at] ^ (1 << bit)))),
      fc.tuple(place, length).map(([at, count]) => splice(at, count, () => Buffer.alloc(count))),
      fc.tuple(place, length).map(([at, count]) => splice(at, count, () => Buffer.of())),
      fc
        .tuple(place, fc.nat(9), fc.uint8Array())
        .map(([at, count, junk]) => splice(at, count, () => junk)),
      place.map((at) => (log) => log.subarray(0, at)),
    );

    const dataDir = tempDir();
    const check = (harms, hasBackups) => {
      rmSync(dataDir, { recursive: true });
      mkdirSync(dataDir);
      if (hasBackups) cpSync(original.dataDir, dataDir, { recursive: true });
      const bytes = harms.reduce((log, apply) => apply(log), whole);
      writeFileSync(join(dataDir, 'season.log'), bytes);

      const log = open(dataDir);
      const said = log.season.announcement;
      expect([null, ...texts]).toContain(said);
      expect(readFileSync(join(dataDir, 'season.log')).equals(bytes)).toBe(true);
      // Cut exactly at the end of a save and with no backups, it is just a shorter log.
      const text = bytes.toString().trim();
      const endsWhole = said ? text.endsWith(lineOf(said)) : text === '';
      if (said !== 'last' && (hasBackups || !endsWhole)) expect(log.problem).not.toBeNull();
      if (/newer version of/.test(log.problem?.message)) return;
      // The last good save is never passed over.
      const survivor = texts.findLastIndex((each) => `${text}\n`.includes(`${lineOf(each)}\n`));
      expect(texts.indexOf(said)).toBeGreaterThanOrEqual(survivor);

      if (log.problem?.canRestore) log.restore();
      say(log, 'after');
      expect(open(dataDir)).toMatchObject({ season: { announcement: 'after' }, problem: null });
    };
    const lineOf = (said) => whole.toString().trim().split('\n')[texts.indexOf(said)];
    fc.assert(fc.property(fc.array(harm, { minLength: 1, maxLength: 3 }), fc.boolean(), check), {
      numRuns,
    });
  });
});
