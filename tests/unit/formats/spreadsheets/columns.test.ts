import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importDesk, meaningsOf } from './support';

const _ = 'Not read';

test.each([
  ['Team #,Team Name,Division', '1,Loons,Tomcat', [_, 'Team', 'Division']],
  ['Team,Team name,Div', '7,Loons,Tomcat', [_, 'Team', 'Division']],
  ['Team name,Division,City', '1980,Tomcat,Fraser', ['Team', 'Division', _]],
  ['Teams,Division', 'May 5 Club,Tomcat', ['Team', 'Division']],
  ['name,division', 'Loons,Tomcat', ['Team', 'Division']],
  ['Name,Club,Level', 'Sam Reed,Loons,Rec', ['Captain', 'Team', 'Division']],
  ['team_name,captainEmail,Group', 'Loons,s@a.org,Tomcat', ['Team', 'Email', 'Division']],
  [
    'Name of your team,Tomcat or Tugboat?,Your name,Best number to reach you',
    'Loons,Tugboat,Sam,970 555 0101',
    ['Team', 'Division', 'Captain', 'Phone'],
  ],
  [
    "Team,Division,Captain's full name,Cell phone,Have you paid?",
    'Loons,Tomcat,Sam,555-0101,Yes',
    ['Team', 'Division', 'Captain', 'Phone', 'Paid'],
  ],
  [
    'Team,Division,Captain (e-mail),Captain (phone),Captain full name',
    'Loons,Tomcat,kim@a.org,970-555-0101,Kim Alder',
    ['Team', 'Division', 'Email', 'Phone', 'Captain'],
  ],
  ['Team,Division,Phone or email', 'Loons,Tomcat,s@a.org', ['Team', 'Division', 'Contact']],
  [
    'Team,Q2,Q3,Q4,Q5',
    'Loons,s@a.org,Tomcat,(970) 555-0101,Unpaid',
    ['Team', 'Email', 'Division', 'Phone', 'Paid'],
  ],
  [
    'Team,Division,Captain First Name,Captain Last Name,Player 2 Name,Player 2 Email',
    'Loons,Tomcat,Sam,Reed,Al,al@a.org',
    ['Team', 'Division', 'First name', 'Last name', _, _],
  ],
  [
    'Team,Division,Alternate email,Captain e-mail address,Emergency phone',
    'Loons,Tomcat,b@a.org,c@a.org,970-555-0101',
    ['Team', 'Division', _, 'Email', _],
  ],
  [
    'ID,Start time,Completion time,Email,Name,What should we call your team?,Division,Your email',
    '1,1/4/27 9:00,1/4/27 9:02,anonymous,,Loons,Tomcat,s@a.org',
    [_, _, 'Signed up', _, 'Captain', 'Team', 'Division', 'Email'],
  ],
  [
    'Team,Division,How will you pay?,Fee,Amount due,I agree to pay',
    'Loons,Tomcat,Venmo,$250,250,Yes',
    ['Team', 'Division', _, _, _, _],
  ],
  [
    'Team,Division,Contact,Email',
    'Loons,Tomcat,Sam Reed,s@a.org',
    ['Team', 'Division', 'Captain', 'Email'],
  ],
  [
    'Team,Division,Home town,Away jersey,Team color,Notes',
    'Loons,Tomcat,Fraser,Red,Red,Not Loons vs Owls',
    ['Team', 'Division', _, _, _, 'Note'],
  ],
  [
    'Team name (as on your jerseys),Division,Team name last year,Status',
    'Loons,Tomcat,Ducks,Wait list',
    ['Team', 'Division', _, 'Entry status'],
  ],
])('teams: %s', async (header, row, meanings) => {
  const report = await (await importDesk()).preview([header, row]);
  expect([report.kind, report.questions, report.badRows]).toEqual(['teams', [], []]);
  expect(meaningsOf(report)).toEqual(meanings);
});

test('the names that the desk knows give a column away, and then no division is needed', async () => {
  const desk = await importDesk(4);
  await desk.take(['Who,Fee paid', 'Cat 1,Yes', 'Tug 2,$250']);
  expect(desk.teams().filter(({ paid }) => paid)).toMatchObject([
    { name: 'Cat 1' },
    { name: 'Tug 2' },
  ]);
});

test('a title that has the words of a header is passed over', async () => {
  const rows = [
    'Team sign-ups,Tomcat division first',
    'Updated,1/4/2027',
    '',
    'Your team,Which division?,E-mail',
    'Loons,Rec,s@a.org',
  ];
  expect(meaningsOf(await (await importDesk()).preview(rows))).toEqual([
    'Team',
    'Division',
    'Email',
  ]);
});

test.each([
  [
    'Team,Division,Email,Email',
    'Loons,Tomcat,a@a.org,b@a.org',
    'Which column is Email: "Email" (C) or "Email" (D)?',
  ],
  [
    'Name,Division,We go by',
    'Sam,Tomcat,Loons',
    'Which column is Team: "Name" (A) or "We go by" (C)?',
  ],
  ['Name,Email,Division', 'Sam Reed,sam.reed@a.org,Tomcat', '"Name" (A) seems to hold people.'],
  ['Team #,Division', '1,Tomcat', 'no Team column in row 1'],
  ['Equipo,Nivel', 'Loons,Oro', 'no Team column in row 1'],
  ['Home,Home score,Away score', 'Cat 1,4,1', 'no Away column'],
  ['Home,Away,Shots,Shots', 'Cat 1,Cat 2,20,11', 'no Home score or Away score column'],
  ['Home,Away,Score,Score,Score', 'Cat 1,Cat 2,2,1,3', 'no Home score or Away score column'],
])('a doubt is a question, and nothing is imported: %s', async (header, row, question) => {
  const desk = await importDesk(4);
  expect(await desk.refusal([header, row])).toContain(question);
  expect(desk.snapshot().staff.undo).toMatch(/draw/i);
});

const spanish = ['Equipo,Nivel', 'Loons,Oro'];
const choices = {
  columns: [
    { column: 'equipo', meaning: 'team' },
    { column: 'B', meaning: 'Division' },
  ],
  values: [{ text: 'oro', reading: 'tomcat' }],
};

test("staff's choices are remembered for those headers once they import, until forgotten", async () => {
  const desk = await importDesk();
  expect((await desk.preview(spanish, { columns: choices.columns })).values).toEqual([
    { meaning: 'Division', text: 'Oro', reading: null, options: ['Tomcat', 'Tugboat'] },
  ]);
  expect((await desk.preview(spanish)).isRemembered).toBe(false);
  await desk.take(spanish, choices);
  desk.restart();
  expect(await desk.take(['EQUIPO;Nivel', 'Owls;ORO'])).toMatchObject({ isRemembered: true });
  expect(desk.teams()).toMatchObject([{ name: 'Loons' }, { name: 'Owls', division: 'tomcat' }]);
  expect(await desk.refusal(['Equipo,Nivel,Pago', 'Yaks,Oro,si'])).toContain('no Team column');

  await desk.take(spanish, { isFresh: true });
  expect((await desk.preview(spanish)).isRemembered).toBe(false);
});

test('a choice overrules a guess, and a later choice an earlier one', async () => {
  const desk = await importDesk();
  const columns = [
    { column: 2, meaning: 'Team' },
    { column: 0, meaning: 'Team' },
    { column: 3, meaning: 'Note' },
    { column: 4, meaning: _ },
  ];
  await desk.take(['Club,Division,Team,Ice,Paid', 'Loons,Rec,Ducks,Late,yes'], {
    columns,
    values: [{ text: 'Rec', reading: 'Tomcat' }],
  });
  expect(desk.teams()).toMatchObject([
    { name: 'Loons', division: 'tomcat', note: 'Late', paid: false },
  ]);
  expect(await desk.refusal(spanish, { columns: [{ column: 'Club', meaning: 'Team' }] })).toBe(
    'There is no column "Club". The file has "Equipo" (A) and "Nivel" (B).',
  );
  expect(await desk.refusal(spanish, { columns: [{ column: 0, meaning: 'Squad' }] })).toContain(
    'cannot be taken for "Squad"',
  );
});

test('version 1 of the remembered choices opens; a damaged or newer file is only a warning', async () => {
  const desk = await importDesk();
  const path = join(desk.dataDir, 'import-choices.json');
  copyFileSync(join(import.meta.dirname, '../../../fixtures/imports/choices-v1.json'), path);
  expect((await desk.take(spanish)).summary).toMatch(/^1 team added/);

  writeFileSync(path, '{"version":2}');
  expect((await desk.take(spanish, choices)).warnings).toEqual([
    expect.stringContaining('newer version'),
  ]);
  expect(readFileSync(path, 'utf8')).toBe('{"version":2}');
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
