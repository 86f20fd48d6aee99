import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { whyOutdated } from '../../../src/tournament/outdated-draw';
import { testDesk } from '../main/desk/support';
import { deskWith, openDesk, openQuestions, scheduled, section } from './support';

async function afterFirstRound() {
  const desk = await scheduled('charity-cup');
  desk.setClock('9:58');
  await desk.score(desk.between('Canoes', 'Counselors'), 3, 1);
  await desk.score(desk.between('Alumni', 'Cooks'), 2, 2);
  return desk;
}

test('games that stay keep their ids and scores, and staff see what changes and whom to tell', async () => {
  const desk = await afterFirstRound();
  const ids = desk.day().games.map(({ id }) => id);
  const revised = desk.schedule
    .replace('10:00 AM,10:25 AM,Main Rink', '11:00 AM,11:25 AM,Creek Rink')
    .replace('Canoes,Counselors', 'Counselors,Canoes');
  const report = await desk.take(revised);
  expect(report.summary).toBe(
    'The schedule has 14 games and 1 break: 0 new, 2 changed, 0 removed.',
  );
  expect(section(report, 'What changes')).toEqual(
    expect.arrayContaining([
      'Tell Wagons, Trail Crew.',
      'Wagons vs Trail Crew: 10:00 AM, Main Rink becomes 11:00 AM, Creek Rink.',
    ]),
  );
  expect(
    desk
      .day()
      .games.map(({ id }) => id)
      .toSorted(),
  ).toEqual(ids.toSorted());
  expect(desk.between('Counselors', 'Canoes')).toMatchObject({
    home: { goals: 1 },
    away: { goals: 3 },
  });
  expect(desk.between('Wagons', 'Trail Crew').isMoved).toBe(true);
});

test('staff are asked before a score would go, and Undo brings it back', async () => {
  const desk = await afterFirstRound();
  const revised = desk.schedule.replace(/.*Alumni,Cooks\n/, '');
  const { questions, isReady } = await desk.preview(revised);
  expect(isReady).toBe(false);
  expect(questions.find(({ text }) => text.includes('erase 1 score')).rows).toEqual([
    'Alumni 2–2 Cooks',
  ]);
  expect((await desk.attempt(revised)).ok).toBe(false);
  await desk.take(revised, { scores: 'erase' });
  expect(Object.keys(desk.snapshot().draw.results)).toHaveLength(1);
  await desk.must('undo');
  expect(desk.between('Alumni', 'Cooks').entered).toBe(true);
});

test('of two meetings, the one that was played keeps its score', async () => {
  const desk = openDesk();
  const file = (...times) => ['Start,Sheet,Home,Away', ...times.map((time) => `${time},1,Ash,Bay`)];
  await desk.take(file('9:00', '10:00'));
  await desk.score(desk.day().games[1], 4, 0);
  await desk.take(file('10:00', '11:00', '2:00 PM'));
  expect(desk.day().games.map(({ home }) => home.goals)).toEqual([4, null, null]);
});

test('an edited export keeps a seed a seed, though it shows the team that holds it', async () => {
  const desk = await scheduled('charity-cup');
  desk.setClock('13:40');
  const games = desk.day().games.filter(({ stage }) => stage === 'preliminary');
  for (const [index, game] of games.entries()) await desk.score(game, index + 1, 0);
  const exported = await desk.exported('schedule.csv');
  expect(exported).not.toContain('1st Pool A');
  const report = await desk.take(exported.replaceAll('2:00 PM,2:25 PM', '2:10 PM,2:35 PM'));
  expect(report.warnings).toEqual([]);
  expect(desk.labeled('SF1')).toMatchObject({
    start: 850,
    home: { entrant: { pool: 'A', place: 1 } },
  });
});

test('a score typed into a schedule is not saved in silence', async () => {
  const desk = await scheduled('charity-cup');
  const typed = (await desk.exported('schedule.csv')).replace(
    'Canoes,Counselors,,',
    'Canoes,Counselors,4,2',
  );
  expect((await desk.preview(typed)).warnings).toEqual([
    'A schedule brings no scores. To save those in row 2, import the file again as results.',
  ]);
});

test('teams move to pools given later only if staff say so', async () => {
  const desk = openDesk();
  const file = ['Start,Sheet,Home,Away', '9:00,1,Ash,Bay', '9:00,2,Cub,Doe'];
  await desk.take(file);
  for (const name of ['Cub', 'Doe'])
    await desk.must('edit-team', { team: desk.team(name).id, pool: 'B' });
  const report = await desk.preview(file);
  expect(report).toMatchObject({ isReady: true, changesSeason: false });
  expect(openQuestions(report)).toHaveLength(1);
  await desk.take(file, { pools: 'move' });
  expect(desk.day().games.map(({ label }) => label)).toEqual(['Pool A', 'Pool B']);
});

test('after a postponement, an export still changes nothing, and played games keep their date', async () => {
  const desk = await afterFirstRound();
  desk.content = { ...desk.content, date: '2027-01-30' };
  await desk.must('postpone');
  const exported = await desk.exported('schedule.csv');
  expect(exported).toMatch(/2027-01-16[^]*2027-01-30/);
  expect(await desk.preview(exported)).toMatchObject({ isReady: true, changesSeason: false });
});

test('an own schedule is outdated only by a change of the settings, until it is imported again', async () => {
  const desk = openDesk();
  const file = ['Date,Start,Sheet,Home,Away', 'Sat,7am,1,Ash,Bay', 'Sun,9am,2,Bay,Ash'];
  const why = () =>
    whyOutdated(desk.snapshot(), desk.content.schedule, '2027-02-13', desk.now.date);
  await desk.take(file);
  expect(why()).toBeUndefined();
  desk.content = { ...desk.content, schedule: { ...desk.content.schedule, sheets: 3 } };
  expect(why()).toMatch(/changed in the settings/);
  await desk.take(file);
  expect([why(), desk.day().sheets.length, desk.day().ice.length]).toEqual([undefined, 3, 2]);
});

test('an export gives the same schedule on a desk that has nothing yet', async () => {
  const desk = await scheduled('charity-cup');
  const other = testDesk();
  other.content = desk.content;
  const exported = await desk.exported('schedule.csv');
  await other.must('import', { ...other.file(exported), choices: { kind: 'schedule' } });
  expect(await other.exported('schedule.csv')).toBe(exported);
});

test.each(['release-1', 'release-2', 'release-3'])(
  'the schedule that %s exported comes back with no change to its games',
  async (release) => {
    const read = (path) =>
      readFileSync(new URL(`../../fixtures/${release}/${path}`, import.meta.url));
    const desk = deskWith(read('data/tournament.yaml').toString());
    desk.file(read('data/season.log'), 'season.log');
    desk.now = { date: '2027-02-13', time: 600 };
    desk.restart();
    const before = desk.snapshot().draw;
    await desk.take(read('exports/schedule.csv'));
    expect(desk.snapshot().draw).toEqual(before);
  },
);
