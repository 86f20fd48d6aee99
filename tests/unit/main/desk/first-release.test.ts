import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { opens, readLogin } from '../../../../src/main/login/credentials';
import { seasonDate } from '../../../../src/tournament/season-date';
import { expectSameTable, releaseFixture } from './released';

// The first release wrote all of this: a finished season, and a second one left at 11:05 AM.
const { path: fixture, read, open } = releaseFixture('release-1');
const openFixture = (log) => open('11:05', log);

test('it opens with the same teams, times, sheets and results, and is not rewritten', async () => {
  const desk = openFixture();
  for (const name of ['teams.csv', 'schedule.csv']) {
    expectSameTable(await desk.exported(name), read('exports', name));
  }
  // That release ranked teams that nothing parts, and explained seeds that were not made yet.
  const released = read('exports/standings.csv');
  expectSameTable(await desk.exported('standings.csv'), released, ['Place', 'Note']);
  expect(desk.snapshot()).toMatchObject({
    announcement: 'Fog on the pond. Cocoa is in the hut.',
    staff: { storageProblem: null, bans: [{ team: 'No Shows' }, { team: 'Cold Feet' }] },
  });
  expect(readFileSync(desk.logPath, 'utf8')).toBe(read('data/season.log'));
  const login = { email: 'desk@example.com', password: 'thin-ice-ahead' };
  expect(await opens(readLogin(desk.dataDir), login)).toBe(true);
});

test('undo goes back through every one of its saves, also after a save of this version', async () => {
  const desk = openFixture();
  await desk.must('reopen-sheet', { sheet: 3 });
  await desk.must('undo');
  for (const line of read('exports-after-each-undo.jsonl').trim().split('\n')) {
    const { undone, ...exports } = JSON.parse(line);
    expect(desk.snapshot().staff.undo).toBe(undone);
    await desk.must('undo');
    for (const [name, text] of Object.entries(exports))
      expectSameTable(await desk.exported(name), text);
  }
  expect(readFileSync(desk.logPath, 'utf8').startsWith(read('data/season.log'))).toBe(true);
});

test('its day can be replanned and finished', async () => {
  const desk = openFixture();
  const { end } = desk.day();
  await desk.must('reopen-sheet', { sheet: 3 });
  expect(desk.day().end).toBeLessThan(end - 60);
  await desk.must('reinstate', { team: desk.team('Thin Air').id });
  for (let game; (game = desk.day().games.find(({ status }) => status === 'ready'));) {
    await desk.must('score', { game: game.id, home: (game.round % 7) + 2, away: game.sheet % 2 });
    for (const order of desk.day().divisions.flatMap((own) => own.tossesNeeded))
      await desk.must('coin-toss', { order });
  }
  expect(desk.day().finished).toBe(true);
  expect(desk.snapshot().date).toBe('2027-02-13');
});

test('its archive is a past season, with its own year', async () => {
  const desk = openFixture();
  expect(desk.snapshot(false).pastChampions).toMatchObject([
    { year: 2026, champions: { length: 2 } },
  ]);
  const { folder } = await desk.must('export', { archive: 'season-1' });
  for (const name of ['teams.csv', 'schedule.csv', 'standings.csv']) {
    expectSameTable(readFileSync(join(folder, name), 'utf8'), read('data/seasons/season-1', name));
  }
});

test.each(readdirSync(fixture('data/backups')))('the backup %s opens as a log', (name) => {
  const { season } = JSON.parse(read('data/backups', name)).save;
  const { staff, draw } = openFixture(`backups/${name}`).snapshot();
  const contacts = staff.teams.map(({ email, phone }) => email + phone);
  expect(contacts).toEqual(season.teams.map(({ contact }) => contact));
  expect(draw?.results).toEqual(season.draw?.results);
});

test("last year's scores do not take the date that the file has been moved on to", () => {
  const desk = openFixture('backups/season-2026-02-14.log');
  expect(seasonDate(desk.snapshot(), { date: '2026-02-07' }, '2026-10-01')).toBe('2026-02-07');
  expect(seasonDate(desk.snapshot(), { date: '2027-02-13' }, '2026-10-01')).toBe('2026-02-14');
});
