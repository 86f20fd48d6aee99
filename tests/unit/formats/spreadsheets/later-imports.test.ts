import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { asked, deciding, importDesk, linesOf, textsOf } from './support';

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
  expect([asked(report), report.warnings]).toEqual([[], []]);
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
  expect(asked(report)).toEqual([question]);
  expect(asked(await desk.preview(file))).toEqual([question]);

  for (const [choice, phone] of [
    ['desk', '555-0199'],
    ['file', '555-0177'],
  ]) {
    await desk.take(file, deciding(choice, 'Phoned'));
    expect(asked(await desk.take(file))).toEqual([]);
    expect(desk.team('Phoned').phone).toBe(phone);
    await desk.must('undo');
  }
});

test('a form that gains a column, or whose names are corrected, still knows its teams', async () => {
  const desk = await editedDesk();
  const before = desk.teams();
  const wider = await desk.take(form(names).replace('Note', 'Note,Pool'));
  expect([applied(wider), asked(wider)]).toEqual([[], []]);
  const renamed = await desk.preview(
    form(names).replace(',Renamed,', ',Ducks,').replace(',Removed,', ',Remvoed,'),
  );
  expect(asked(renamed)).toEqual([expect.stringMatching(/^Ducks .* as Loons/)]);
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
  expect(asked(await desk.preview(file))).toHaveLength(4);
  for (const _ of [1, 2]) expect(asked(await desk.take(file.slice(0, 2)))).toHaveLength(3);
  expect(desk.teams()).toEqual(before);
  expect(await desk.answering(file, 'Take the file’s, for all 3 like this')).toMatchObject({
    decisions: { length: 3 },
  });

  const decisions = [
    ...deciding('file', 'all').decisions,
    ...deciding('same team', 'Ice Hgos').decisions,
  ];
  await desk.take(file, { decisions });
  expect(desk.teams()).toMatchObject([
    before[1],
    { name: 'Loons', division: 'tomcat', captain: 'Sam', paid: false },
  ]);
  expect(asked(await desk.preview(file))).toEqual([]);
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
  expect(asked(report)).toEqual([expect.stringMatching(/desk has .*1–4.*file has .*5–1/)]);
  expect([first, second].map(({ id }) => desk.game(id).home.goals)).toEqual([1, 5]);
  expect(linesOf(await desk.take(sheet('5-1'), deciding('file', 'all')))).toEqual([
    expect.stringContaining('was 1–4'),
  ]);
});

test('a team that staff entered is asked about when its row adds "The"', async () => {
  const desk = await importDesk();
  await desk.must('add-team', { name: 'Walk Ins', division: 'tomcat' });
  const report = await desk.preview(['Team,Division', 'The Walk-Ins,Tomcat']);
  expect(asked(report)[0]).toMatch(/nearly the same name as Walk Ins/);
});

test("last season's rows are asked about before the new date is set", async () => {
  const desk = await importDesk();
  await desk.take(form(['Loons']));
  desk.now = { date: '2027-10-20', time: 600 };
  await desk.must('new-season');
  const report = await desk.preview([form(['Loons']), '10/15/2027 9:00,Owls,Tomcat']);
  expect(asked(report)).toEqual([
    '1 team (row 2) signed up before February 13, 2027, for an earlier season. Are they entering this one?',
  ]);
});

const signUps = [
  'Timestamp,Team,Division,Captain,Phone',
  '11/1/2026 9:00,Owls,Tugboat,Sam,555-0101',
];

test.each([
  ['Yes, last in line', ['Loons registered', 'Owls registered']],
  ['No, it stays canceled', ['Owls cancelled', 'Loons registered']],
])('a canceled team that signs up again is a question: %s', async (answer, teams) => {
  const desk = await importDesk();
  const first = [...signUps, '11/2/2026 9:00,Loons,Tugboat,Kit,'];
  await desk.take(first);
  await desk.must('cancel-team', { team: desk.team('Owls').id });
  expect(await desk.take(first)).toMatchObject({ changes: [], warnings: [] });

  const file = [...first, '11/9/2026 9:00,Owls,Tugboat,Sam,555-0199'];
  expect(await desk.refusal(file)).toContain('Owls has canceled, but row 4 signs it up.');
  await desk.take(file, await desk.answering(file, answer));
  expect(desk.teams().map(({ name, status }) => `${name} ${status}`)).toEqual(teams);
  const again = await desk.take(file);
  expect([again.changes, asked(again)]).toEqual([[], []]);
});

test('a form that was sent twice before its team canceled does not bring the team back', async () => {
  const desk = await importDesk();
  const file = [...signUps, '11/9/2026 9:00,Owls,Tugboat,Sam,555-0199'];
  await desk.take(file);
  await desk.must('cancel-team', { team: desk.team('Owls').id });
  const report = await desk.take(file);
  expect([report.changes, asked(report), desk.team('Owls').status]).toEqual([[], [], 'cancelled']);
});

test('a row after a canceled one is a question, and a new entry waits its turn', async () => {
  const desk = await importDesk();
  const rows = ['Owls,Canceled', ...[1, 2, 3, 4].map((tug) => `Tug ${tug},`), 'Owls,'];
  const file = ['Division,Team,Status', ...rows.map((row) => `Tugboat,${row}`)];
  expect(await desk.refusal(file)).toContain(
    'Owls is canceled in row 2, and signs up again in row 7',
  );
  await desk.take(file, await desk.answering(file, 'Yes, last in line'));
  expect(desk.team('Owls').status).toBe('waitlisted');
  expect((await desk.take(file)).changes).toEqual([]);
});

test.each([
  ['Yes: the later row counts', [{ name: 'Night Owls', phone: '555-0199' }]],
  [
    'No: add it with a 2 in its name',
    [{ name: 'Night Owls', phone: '555-0101' }, { name: 'Night Owls 2' }],
  ],
  ['Leave out row 3', [{ name: 'Night Owls', phone: '555-0101' }]],
])('a form sent again under the name that staff gave the team: %s', async (answer, teams) => {
  const desk = await importDesk();
  await desk.take(signUps);
  await desk.must('edit-team', { team: desk.team('Owls').id, name: 'Night Owls' });
  const file = [...signUps, '11/9/2026 9:00,Night Owls,Tugboat,Sam,555-0199'];
  expect(await desk.refusal(file)).toContain('the desk’s name for Owls in row 2. Is it that team?');
  await desk.take(file, await desk.answering(file, answer));
  expect(desk.teams()).toMatchObject(teams);
  expect((await desk.take(file)).changes).toEqual([]);
});

test("last year's export brings no payment into a new season unasked", async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division,Paid', 'Loons,Tomcat,yes', 'Owls,Tomcat,no']);
  const lastYears = await desk.exported('teams.csv');
  desk.now = { date: '2027-10-20', time: 600 };
  await desk.must('new-season');
  expect(await desk.refusal(lastYears)).toContain('may be the list of a past season’s teams');
  await desk.take(lastYears, await desk.answering(lastYears, 'Yes, unpaid and last in line'));
  expect(desk.teams()).toMatchObject([{ paid: false }, { paid: false }]);

  await desk.must('edit-team', { team: desk.team('Owls').id, paid: true });
  expect(asked(await desk.take(await desk.exported('teams.csv')))).toEqual([]);
});

test("last year's export gives no place in a new season unasked, though nobody had paid", async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division', 'Loons,Tomcat']);
  const lastYears = await desk.exported('teams.csv');
  await desk.must('new-season');
  expect(await desk.refusal(lastYears)).toContain('may be the list of a past season’s teams');
});

test('warnings name a team as it will be called', async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division,Paid', 'Owls,Tomcat,no']);
  await desk.must('edit-team', { team: desk.team('Owls').id, name: 'Night Owls' });
  const { warnings } = await desk.preview([
    'Team,Division,Paid',
    'Owls,Tomcat,',
    'Owls,Tomcat,Venmo',
  ]);
  expect(warnings).toEqual([
    expect.stringMatching(/^Night Owls is in rows 2 and 3/),
    'Unpaid, since Paid is "Venmo": Night Owls.',
  ]);
});
