import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deciding, importDesk, linesOf, textsOf } from './support';

const names = ['Paid', 'Noted', 'Phoned', 'Renamed', 'Moved', 'Removed', 'Canceled'];
const rowOf = (name, index) =>
  `11/${index + 1}/2026 9:00,${name},Tomcat,Captain ${name},555-010${index},No,As sent`;
const form = (teams) =>
  ['Timestamp,Team,Division,Captain,Phone,Paid,Note', ...teams.map(rowOf)].join('\n');
const applied = ({ changes }) => textsOf(changes.filter(({ isLeftOut }) => !isLeftOut));

async function editedDesk() {
  const desk = await importDesk();
  await desk.take(form(names));
  const edit = (name, fields) => desk.must('edit-team', { team: desk.team(name).id, ...fields });
  await edit('Paid', { paid: true });
  await edit('Noted', { note: '' });
  await edit('Phoned', { phone: '555-0199' });
  await edit('Renamed', { name: 'Loons' });
  await edit('Moved', { division: 'tugboat' });
  await desk.must('remove-team', { team: desk.team('Removed').id });
  await desk.must('cancel-team', { team: desk.team('Canceled').id });
  desk.restart();
  return desk;
}

test('the same sheet with three more rows adds three teams, and nothing else', async () => {
  const desk = await editedDesk();
  const before = desk.teams();
  const report = await desk.take(form([...names, 'Ash', 'Bay', 'Cub']));
  expect(applied(report)).toEqual(['Add Ash (Tomcat)', 'Add Bay (Tomcat)', 'Add Cub (Tomcat)']);
  expect([report.rowQuestions, report.warnings]).toEqual([[], []]);
  expect(desk.teams().slice(0, -3)).toEqual(before);
  expect(JSON.stringify(desk.snapshot(false))).not.toMatch(/Captain|555|As sent|Removed/);
  expect(readFileSync(desk.logPath, 'utf8').split('\n').at(-1)).not.toContain('Captain Removed');

  expect(applied(await desk.take(form(names), deciding('put back', 'Removed')))).toEqual([
    'Add Removed (Tomcat)',
  ]);
});

test('a change in the sheet comes in, unless staff changed the same thing', async () => {
  const desk = await editedDesk();
  const file = form(names).replace('555-0102', '555-0177').replace('555-0103', '555-0188');
  const report = await desk.take(file);
  expect(applied(report)).toEqual(['Change Loons. Phone: "555-0103" to "555-0188"']);
  const question = 'Phoned. Phone: the desk has "555-0199", and the file has "555-0177".';
  expect(textsOf(report.rowQuestions)).toEqual([question]);
  expect(textsOf((await desk.preview(file)).rowQuestions)).toEqual([question]);

  for (const [choice, phone] of [
    ['desk', '555-0199'],
    ['file', '555-0177'],
  ]) {
    await desk.take(file, deciding(choice, 'Phoned'));
    expect((await desk.take(file)).rowQuestions).toEqual([]);
    expect(desk.team('Phoned').phone).toBe(phone);
    await desk.must('undo');
  }
});

test('a form that gains a column, or whose names are corrected, still knows its teams', async () => {
  const desk = await editedDesk();
  const before = desk.teams();
  const wider = await desk.take(form(names).replace('Note', 'Note,Pool'));
  expect([applied(wider), wider.rowQuestions]).toEqual([[], []]);
  const renamed = await desk.take(
    form(names).replace(',Renamed,', ',Ducks,').replace(',Removed,', ',Remvoed,'),
  );
  expect(textsOf(renamed.rowQuestions)).toEqual([expect.stringMatching(/^Ducks .* as Loons/)]);
  expect(desk.teams()).toEqual(before);
});

test("a treasurer's list and the desk's own export do not make the form's old cells new", async () => {
  const desk = await editedDesk();
  await desk.take(['Team,Paid', 'Noted,yes', 'Renamed,yes']);
  await desk.take((await desk.exported('teams.csv')).replace('Captain Moved', 'Kit'));
  const before = desk.teams();
  expect(before.filter(({ paid }) => paid).map(({ name }) => name)).toEqual([
    'Paid',
    'Noted',
    'Loons',
  ]);
  expect(desk.team('Moved').captain).toBe('Kit');
  await desk.take(form(names));
  expect(desk.teams()).toEqual(before);
});

test('for a team with no remembered row, every difference is a question', async () => {
  const desk = await importDesk();
  await desk.must('add-team', { name: 'Loons', division: 'tugboat', paid: true });
  await desk.must('add-team', { name: 'Ice Hogs', division: 'tomcat', captain: 'Robin' });
  const before = desk.teams();
  const file = ['Team,Division,Captain,Paid', 'Loons,Tomcat,Sam,no', 'Ice Hgos,Tomcat,Robin,no'];
  for (const _ of [1, 2]) expect((await desk.take(file)).rowQuestions).toHaveLength(4);
  expect(desk.teams()).toEqual(before);

  const decisions = [
    ...deciding('file', 'all').decisions,
    ...deciding('same team', 'Ice Hgos').decisions,
  ];
  await desk.take(file, { decisions });
  expect(desk.teams()).toMatchObject([
    before[1],
    { name: 'Loons', division: 'tomcat', captain: 'Sam', paid: false },
  ]);
  expect((await desk.preview(file)).rowQuestions).toEqual([]);
});

test('a score that staff corrected or cleared outlasts the sheet that gave it', async () => {
  const desk = await importDesk(4);
  const [first, second] = desk.day().games;
  const sheet = (score) => [
    'Home,Away,Score',
    ...[first, second].map(({ home, away }) => `${home.name},${away.name},${score}`),
  ];
  await desk.take(sheet('4-1'));
  await desk.must('score', { game: first.id, home: 1, away: 4 });
  await desk.must('clear-result', { game: second.id });
  expect(applied(await desk.take(sheet('4-1')))).toEqual([]);

  const report = await desk.take(sheet('5-1'));
  expect(textsOf(report.rowQuestions)).toEqual([
    expect.stringMatching(/desk has .*1–4.*file has .*5–1/),
  ]);
  expect([first, second].map(({ id }) => desk.game(id).home.goals)).toEqual([1, 5]);
  expect(linesOf(await desk.take(sheet('5-1'), deciding('file', 'all')))).toEqual([
    expect.stringContaining('was 1–4'),
  ]);
});

test('a team that staff entered is asked about when its row adds "The"', async () => {
  const desk = await importDesk();
  await desk.must('add-team', { name: 'Walk Ins', division: 'tomcat' });
  const { rowQuestions } = await desk.preview(['Team,Division', 'The Walk-Ins,Tomcat']);
  expect(rowQuestions[0].text).toMatch(/nearly the same name as Walk Ins/);
});

test("last season's rows are asked about before the new date is set", async () => {
  const desk = await importDesk();
  await desk.take(form(['Loons']));
  desk.now = { date: '2027-10-20', time: 600 };
  await desk.must('new-season');
  const { rowQuestions } = await desk.preview([form(['Loons']), '10/15/2027 9:00,Owls,Tomcat']);
  expect(textsOf(rowQuestions)).toEqual([
    '1 team (row 2) signed up before February 13, 2027, for an earlier season. Are they entering this one?',
  ]);
});
