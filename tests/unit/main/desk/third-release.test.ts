import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { opens, readLogin } from '../../../../src/main/login/credentials';
import { expectSameSeason, expectSameTable, releaseFixture } from './released';

// The third release wrote all of this: an archived weekend, and another left on Saturday at
// 11:15 AM, after a delay, a closed sheet, a forfeit and a withdrawal.
const { path, read, open: openAt } = releaseFixture('release-3');
const TABLES = ['teams.csv', 'schedule.csv', 'standings.csv'];

function open(log) {
  const desk = openAt('11:15', log);
  desk.content = parseContent(read('data/tournament.yaml')).content;
  return desk;
}

test('it opens with the same teams, times, results and standings, and is not rewritten', async () => {
  const desk = open();
  for (const name of TABLES) expectSameTable(await desk.exported(name), read('exports', name));
  expect(desk.snapshot()).toMatchObject({
    announcement: 'Cocoa is in the hut.',
    calendarKey: 'BirchLakeWeekend',
    staff: { storageProblem: null, bans: [{ team: 'Cat 5' }, { team: 'Tug 2' }] },
  });
  expect(readFileSync(desk.logPath, 'utf8')).toBe(read('data/season.log'));
  const login = { email: 'desk@example.com', password: 'thin-ice-ahead' };
  expect(await opens(readLogin(desk.dataDir), login)).toBe(true);
});

test('undo goes back through its saves, also after a save of this version', async () => {
  const desk = open();
  await desk.must('announce', { text: '' });
  await desk.must('undo');
  for (const line of read('exports-after-each-undo.jsonl').trim().split('\n')) {
    const { undone, ...exports } = JSON.parse(line);
    expect(desk.snapshot().staff.undo).toBe(undone);
    await desk.must('undo');
    for (const name of TABLES) expectSameTable(await desk.exported(name), exports[name]);
  }
  expect(readFileSync(desk.logPath, 'utf8').startsWith(read('data/season.log'))).toBe(true);
});

test('its weekend is played to the end', async () => {
  const desk = open();
  await desk.must('reopen-sheet', { sheet: 2 });
  await desk.goTo('47:00');
  expect(desk.day().finished).toBe(true);
});

test('its archive is a past season', async () => {
  const desk = open();
  expect(desk.snapshot().staff.pastSeasons).toMatchObject([{ year: 2026, teams: 4 }]);
  const { folder } = await desk.must('export', { archive: 'season-1' });
  for (const name of TABLES)
    expectSameTable(readFileSync(`${folder}/${name}`, 'utf8'), read('data/seasons/season-1', name));
});

test.each(readdirSync(path('data/backups')))('the backup %s opens as a log', (name) => {
  const { season } = JSON.parse(read('data/backups', name)).save;
  expectSameSeason(open(`backups/${name}`).snapshot(), season);
});

test('a draw of the second release that it saved again keeps its calendar entries', () => {
  const desk = open();
  cpSync(path('draw-of-release-2.log'), desk.logPath);
  desk.restart();
  const { releasedGameIds } = JSON.parse(read('draw-of-release-2.log')).save.season;
  const ids = desk.snapshot().calendarIds['team-12'];
  expect(Object.values(ids)).toEqual([
    ...releasedGameIds['team-12'],
    ...desk.day().games.flatMap(({ id }) => (id.startsWith('tomcat-') ? id : [])),
  ]);
});
