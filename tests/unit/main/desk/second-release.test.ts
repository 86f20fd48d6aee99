import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { expectSameSeason, expectSameTable, releaseFixture } from './released';

// The second release wrote all of this: an archived season, and another left at 12:57 PM, after a
// delay and a closed sheet, with its preliminary games scored.
const { path, read, open: openAt } = releaseFixture('release-2');

function open(log) {
  const desk = openAt('12:57', log);
  desk.content = parseContent(read('data/tournament.yaml')).content;
  return desk;
}

test('it opens with the same teams, times, results and standings, and is not rewritten', async () => {
  const desk = open();
  for (const name of ['teams.csv', 'schedule.csv', 'standings.csv'])
    expectSameTable(await desk.exported(name), read('exports', name));
  expect(desk.snapshot()).toMatchObject({
    announcement: 'Cocoa is in the hut.',
    divisions: [{ name: 'Tomcat', maxTeams: 7 }, { name: 'Tugboat' }],
    staff: { storageProblem: null, bans: [{ team: 'Tug 4' }] },
  });
  expect(readFileSync(desk.logPath, 'utf8')).toBe(read('data/season.log'));
});

test('undo goes back through its saves, also after a save of this version', async () => {
  const desk = open();
  await desk.must('announce', { text: '' });
  await desk.must('undo');
  for (const line of read('exports-after-each-undo.jsonl').trim().split('\n')) {
    const { undone, ...exports } = JSON.parse(line);
    expect(desk.snapshot().staff.undo).toBe(undone);
    await desk.must('undo');
    for (const [name, text] of Object.entries(exports))
      expectSameTable(await desk.exported(name), text);
  }
});

test('its day is played to its champions', async () => {
  const desk = open();
  await desk.must('reopen-sheet', { sheet: 3 });
  await desk.play();
  expect(desk.day().divisions.map(({ champion }) => champion.name)).toEqual(['Cat 2', 'Tug 1']);
});

test('its archive keeps its own divisions, whatever the settings now list', async () => {
  const desk = open();
  desk.content = parseContent('title: Cup\ndesk: on\ndivisions:\n  - name: Open\n').content;
  expect(desk.snapshot().staff.pastSeasons).toMatchObject([{ year: 2026, teams: 7 }]);
  const { folder } = await desk.must('export', { archive: 'season-1' });
  for (const name of ['teams.csv', 'schedule.csv', 'standings.csv'])
    expectSameTable(readFileSync(`${folder}/${name}`, 'utf8'), read('data/seasons/season-1', name));
});

test.each(readdirSync(path('data/backups')))('the backup %s opens as a log', (name) => {
  const { season } = JSON.parse(read('data/backups', name)).save;
  expectSameSeason(open(`backups/${name}`).snapshot(), season);
});
