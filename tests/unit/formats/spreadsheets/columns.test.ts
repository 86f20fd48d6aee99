import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asked, deciding, importDesk, meaningsOf, textsOf } from './support';

const _ = 'Not read';

test.each([
  ['Team #,Team Name,Division', '1,Loons,Tomcat', [_, 'Team', 'Division']],
  ['Team name,Division,City', '1980,Tomcat,Fraser', ['Team', 'Division', _]],
  ['Name,Club,Level', 'Sam Reed,Loons,Rec', ['Captain', 'Team', 'Division']],
  ['team_name,captainEmail,Div', 'Loons,s@a.org,Tomcat', ['Team', 'Email', 'Division']],
  [
    "What is your team called?,Which division are you entering?,Captain's full name,Cell phone",
    'Loons,Tomcat,Sam,555-0101',
    ['Team', 'Division', 'Captain', 'Phone'],
  ],
  [
    'Team,Division,Captain (e-mail),Captain (phone),Captain full name',
    'Loons,Tomcat,kim@a.org,970-555-0101,Kim Alder',
    ['Team', 'Division', 'Email', 'Phone', 'Captain'],
  ],
  ['Name of team,Tomcat or Tugboat?,Flight', 'Loons,Tugboat,A', ['Team', 'Division', _]],
  ['Team,Division,Phone or email', 'Loons,Tomcat,s@a.org', ['Team', 'Division', 'Contact']],
  [
    'Team,Division,Captain First Name,Captain Last Name,Player 2 Name',
    'Loons,Tomcat,Sam,Reed,Al',
    ['Team', 'Division', 'First name', 'Last name', _],
  ],
  ['Team,Division,Email,Your email', 'Loons,Tomcat,,s@a.org', ['Team', 'Division', _, 'Email']],
  [
    'Team,Division,Home town,Away jersey,Notes',
    'Loons,Tomcat,Fraser,Red,Not Loons vs Owls',
    ['Team', 'Division', _, _, 'Note'],
  ],
  [
    'Team name (as on your jerseys),Division,Status,Amount paid,Signed up',
    'Loons,Tomcat,Wait list,$250,1/4/2027',
    ['Team', 'Division', 'Entry status', 'Paid', 'Signed up'],
  ],
])('a list of teams is read by its headers: %s', async (header, row, meanings) => {
  const report = await (await importDesk()).preview([header, row]);
  expect([report.kind, report.isReady, meaningsOf(report)]).toEqual(['teams', true, meanings]);
});

test('a title that has the words of a header is passed over', async () => {
  const rows = [
    'Team sign-ups,Tomcat division first',
    'Updated,1/4/2027',
    '',
    'Your team,Which division?,E-mail',
    'Loons,Rec,s@a.org',
  ];
  const report = await (await importDesk()).preview(rows);
  expect([meaningsOf(report), report.warnings]).toEqual([['Team', 'Division', 'Email'], []]);
});

test('staff say which rows are the header, and are not asked again', async () => {
  const desk = await importDesk();
  const file = [
    "Respondent ID,Email Address,Team name,Division,Captain's contact information,,",
    ',,Open-Ended Response,Response,Name,Email Address,Phone Number',
    '2,,Loons,Tomcat,Sam Reed,sam@example.com,970-555-0102',
  ];
  expect(await desk.refusal(file)).toContain('Which rows hold the names of the columns?');
  await desk.take(file, await desk.answering(file, 'Rows 1 and 2', 'None', 'None', 'None'));
  expect(desk.teams()).toMatchObject([
    { name: 'Loons', captain: 'Sam Reed', email: 'sam@example.com', phone: '970-555-0102' },
  ]);
  const again = await desk.take([...file, '3,,Owls,Tugboat,Kit,,']);
  expect([textsOf(again.changes), asked(again)]).toEqual([['Add Owls (Tugboat)'], []]);
});

test('a list with no header loses no team', async () => {
  const desk = await importDesk();
  const file = ['Loons,Tomcat', 'Owls,Tugboat'];
  await desk.take(file, await desk.answering(file, 'None', 'Column A'));
  expect(desk.teams()).toMatchObject([{ name: 'Loons' }, { name: 'Owls', division: 'tugboat' }]);
});

test('columns with one header are read as one, and a row that fills both is named', async () => {
  const desk = await importDesk();
  const file = [
    'Which division?,Team name,Captain,Team name,Captain',
    'Tomcat,Ice Hogs,Robin,,',
    'Tugboat,,,Loons,Sam',
  ];
  expect(await desk.refusal([...file, 'Tomcat,Owls,Kit,Yaks,'])).toContain(
    'Row 4: Two columns are headed "Team name", and it has "Owls" in one and "Yaks" in the other.',
  );
  expect(asked(await desk.take(file))).toEqual([]);
  expect(desk.teams()).toMatchObject([
    { name: 'Ice Hogs', captain: 'Robin' },
    { name: 'Loons', captain: 'Sam' },
  ]);
});

test('staff see what kind of file it is taken for, and can change that', async () => {
  const desk = await importDesk(4);
  const twoRowsAGame = [
    'Time,Teams,Results,Outcome',
    '08:00:00,Cat 1,1|3|4,Win',
    ',Cat 2,1|0|1,Loss',
  ];
  expect(await desk.refusal(twoRowsAGame)).toContain('What does the file list?');
  expect(await desk.refusal(twoRowsAGame, { kind: 'results' })).toContain(
    'Each game needs one row.',
  );

  const games = 'Start,Sheet,Home,Away,Score';
  const kindOf = async (file, choices) => (await desk.preview(file, choices)).kind;
  expect(await kindOf([games, '8:00 AM,1,Cat 1,Cat 2,4-1'])).toBe('results');
  expect(await kindOf([games, '8:00 AM,1,Cat 1,Cat 2,'])).toBe('schedule');
  expect(await kindOf([games, '8:00 AM,1,Cat 1,Cat 2,'], { kind: 'teams' })).toBe('teams');
});

const spanish = ['Equipo,Nivel', 'Loons,Oro'];
const choices = {
  columns: [
    { column: 'equipo', meaning: 'team' },
    { column: 'B', meaning: 'Division' },
  ],
  ...deciding('tomcat', 'oro'),
};

test("staff's choices are remembered for those headers once they import, until forgotten", async () => {
  const desk = await importDesk();
  expect(asked(await desk.preview(spanish, { columns: choices.columns }))).toEqual([
    'What does "Oro" mean under "Nivel"?',
  ]);
  expect((await desk.preview(spanish)).isRemembered).toBe(false);
  await desk.take(spanish, choices);
  desk.restart();
  expect(await desk.take(['EQUIPO;Nivel', 'Owls;ORO'])).toMatchObject({ isRemembered: true });
  expect(desk.teams()).toMatchObject([{ name: 'Loons' }, { name: 'Owls', division: 'tomcat' }]);
  expect(await desk.refusal(['Equipo,Nivel,Pago', 'Yaks,Oro,si'])).toContain('Which rows');

  const form = ['Team,Division,Color', 'Yaks,Tomcat,Red'];
  await desk.take(form, await desk.answering(form, 'None', 'None', 'None'));
  expect(asked(await desk.take(form))).toEqual([]);
  await desk.take(form, { isFresh: true });
  expect(asked(await desk.preview(form))).toHaveLength(3);
});

test('a choice overrules a suggestion, and a later choice an earlier one', async () => {
  const desk = await importDesk();
  const columns = [
    { column: 2, meaning: 'Team' },
    { column: 0, meaning: 'Team' },
    { column: 3, meaning: 'Note' },
    { column: 4, meaning: _ },
  ];
  await desk.take(['Club,Division,Team,Ice,Paid', 'Loons,Rec,Ducks,Late,yes'], {
    columns,
    ...deciding('Tomcat', 'Rec'),
  });
  expect(desk.teams()).toMatchObject([
    { name: 'Loons', division: 'tomcat', note: 'Late', paid: false },
  ]);
  const file = ['Team,Nivel', 'Loons,Oro'];
  expect(await desk.refusal(file, { columns: [{ column: 'Club', meaning: 'Team' }] })).toBe(
    'There is no column "Club". The file has "Team" (A) and "Nivel" (B).',
  );
  expect(await desk.refusal(file, { columns: [{ column: 0, meaning: 'Squad' }] })).toContain(
    'cannot be taken for "Squad"',
  );
});

test('version 1 of the remembered choices opens; a damaged or newer file is only a warning', async () => {
  const desk = await importDesk();
  const path = join(desk.dataDir, 'import-choices.json');
  copyFileSync(join(import.meta.dirname, '../../../fixtures/imports/choices-v1.json'), path);
  expect((await desk.take(spanish)).summary).toMatch(/^1 team added/);

  writeFileSync(path, '{"version":3}');
  expect((await desk.take(spanish, choices)).warnings).toEqual([
    expect.stringContaining('newer version'),
  ]);
  expect(readFileSync(path, 'utf8')).toBe('{"version":3}');
  writeFileSync(path, '{"vers');
  expect((await desk.take(spanish, choices)).warnings).toEqual([
    expect.stringContaining('cannot be read'),
  ]);
  expect(await desk.preview(spanish)).toMatchObject({ isRemembered: true, warnings: [] });
});

test('an import is refused if it would no longer do what its preview showed', async () => {
  const desk = await importDesk();
  const { fingerprint } = await desk.preview(['Team,Division', 'Loons,Tomcat']);
  const outcome = await desk.send('import', {
    ...desk.file('Team,Division\nOwls,Tomcat'),
    fingerprint,
  });
  expect([outcome.message, desk.teams()]).toEqual([expect.stringContaining('has changed'), []]);
});
