import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits, editsBetween } from '../../../../src/formats/season-log/text-edits';
import { SeasonLog } from '../../../../src/main/desk/storage/season-log';
import { playedSeason, tournaments } from '../../../support/tournaments';
import { quietLog, tempDir } from './support';

const open = (dataDir) => new SeasonLog(dataDir, quietLog, () => '2027-02-13T10:05');
const say = (log, announcement) => log.save({ ...log.season, announcement }, 'Announce');
const dropBackups = (dataDir) => rmSync(join(dataDir, 'backups'), { recursive: true, force: true });

/** A log whose first line is a drawn season, and whose other lines are edits. */
function saying(...texts) {
  const dataDir = tempDir();
  const log = open(dataDir);
  log.save(playedSeason(tournaments.oneDivision, '2027-01-09T11:00').season, 'Draw');
  for (const text of texts) say(log, text);
  return { dataDir, log, path: join(dataDir, 'season.log') };
}

test('edits turn any text into any other, also once they have been stored as JSON', () => {
  const piece = fc.oneof(fc.constantFrom(',', '"id":1', '🏒'), fc.string({ unit: 'binary' }));
  const text = fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, text, fc.nat(), (old, added, at) => {
      const next = Array.from(old)
        .toSpliced(at % 50, 3, added)
        .join('');
      const stored = Buffer.from(JSON.stringify(editsBetween(old, next))).toString();
      expect(applyEdits(old, JSON.parse(stored))).toBe(next);
    }),
  );
});

test('a weekend of 96 teams stays small, and undo reaches 200 saves back after a restart', () => {
  const { season } = playedSeason(tournaments.eightDivisions, '2027-02-21T23:00');
  const results = Object.entries(season.draw.results);
  const after = (saves) => ({
    ...season,
    draw: { ...season.draw, results: Object.fromEntries(results.slice(0, saves)) },
    announcement: `Save ${saves}`,
  });
  const dataDir = tempDir();
  let log;
  for (let saves = 0; saves < 350; saves += 1) {
    // A restart must not cost a whole season, or every --import would.
    if (saves % 5 === 0) log = open(dataDir);
    log.save(after(saves), 'Score');
  }
  expect(statSync(join(dataDir, 'season.log')).size).toBeLessThan(1_500_000);

  log = open(dataDir);
  for (let undone = 1; undone <= 200; undone += 1) log.undo();
  expect(JSON.stringify(open(dataDir).season)).toBe(JSON.stringify(after(149)));
});

test('a line of edits can be cut at every byte, and saving goes on', () => {
  const { dataDir, path } = saying('kept', 'Crème 🏒 "cut"}}');
  const whole = readFileSync(path);
  const start = whole.lastIndexOf('\n');
  expect(whole.subarray(start).toString()).toContain('"edits"');
  for (let length = start; length < whole.length; length += 1) {
    dropBackups(dataDir);
    writeFileSync(path, whole.subarray(0, length));
    const log = open(dataDir);
    expect(log.season.announcement).toBe('kept');
    say(log, 'next');
    open(dataDir).undo();
    expect(open(dataDir).season.announcement).toBe('kept');
  }
});

test.each([
  ['changed', (line) => line.replace('"at"', '"ät"')],
  ['lost', () => ''],
])('with any line %s, the daily backup gives the last save, and staff are told', (_, harm) => {
  for (const index of [1, 2, 3, 4]) {
    const { dataDir, path } = saying('one', 'two', 'three', 'last');
    const lines = readFileSync(path, 'utf8').split('\n');
    writeFileSync(path, lines.with(index, harm(lines[index])).join('\n'));
    const log = open(dataDir);
    expect(log.season.announcement).toBe('last');
    expect(log.problem.message).toMatch(/damaged\. This is the backup/);

    if (log.problem.canRestore) log.restore();
    say(log, 'after');
    dropBackups(dataDir);
    expect(open(dataDir)).toMatchObject({ season: { announcement: 'after' }, problem: null });
  }
});

test('with no backup, edits that follow damage are never applied to another save', () => {
  const { dataDir, path } = saying('one', 'two', 'three');
  dropBackups(dataDir);
  writeFileSync(path, readFileSync(path, 'utf8').split('\n').toSpliced(3, 1).join('\n'));
  expect(open(dataDir)).toMatchObject({
    season: { announcement: 'one' },
    problem: { message: expect.stringMatching(/damaged/) },
  });
});

test('a save that Setup adds is followed with no warning, and can be undone at the kiosk', () => {
  const { dataDir, log } = saying('kiosk');
  say(open(dataDir), 'Setup');
  log.followDisk();
  expect(log).toMatchObject({ season: { announcement: 'Setup' }, problem: null });
  log.undo();
  expect(open(dataDir).season.announcement).toBe('kiosk');
});
