import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { deciding, importDesk, linesOf, textsOf } from './support';

test('a team keeps an address, a phone and notes, and no public snapshot has them', async () => {
  const desk = await importDesk();
  const { warnings } = await desk.take([
    'Team,Division,Email,Phone,Any notes for us?,Comments',
    'Loons,Tomcat,s@a.org,555-0101,No,Not before 9',
    `Owls,Tomcat,,555-0102,,${'x'.repeat(301)}`,
  ]);
  expect(desk.teams()).toMatchObject([
    { email: 's@a.org', phone: '555-0101', note: 'Any notes for us: No; Not before 9' },
    { email: '', phone: '555-0102', note: `${'x'.repeat(299)}…` },
  ]);
  expect(warnings).toEqual(['Row 3: The note is cut to 300 characters.']);
  expect(JSON.stringify(desk.snapshot(false))).not.toMatch(/a\.org|555|before 9/);
});

test('an export keeps the released columns first, and any of its three contacts can be edited', async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division,Contact', 'Loons,Tomcat,"s@a.org, 555-0101"']);
  const csv = await desk.exported('teams.csv');
  expect(csv.split('\r\n').slice(0, 2)).toEqual([
    expect.stringMatching(
      /^\ufeffTeam,Division,Pool,Captain,Contact,Paid,Waitlisted,Email,Phone,Note/,
    ),
    expect.stringMatching(/^Loons,Tomcat,,,"s@a.org, 555-0101",no,no,s@a.org,555-0101,/),
  ]);
  expect(linesOf(await desk.preview(csv.replace('"s@', '"t@')))).toEqual([
    'Change Loons. Email: "s@a.org" to "t@a.org"',
  ]);
  expect(linesOf(await desk.preview(csv.replace(',555-0101,', ',555-0199,')))).toEqual([
    'Change Loons. Phone: "555-0101" to "555-0199"',
  ]);
  expect((await desk.preview(csv.replace('"s@', '"t@').replace(',s@', ',u@'))).warnings).toEqual([
    expect.stringContaining('is left out'),
  ]);
});

test('a new "No" is shown as unpaid again, and can be left out while the rest goes in', async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division,Captain,Paid', 'Loons,Tomcat,,Yes']);
  const file = [
    'Team,Division,Captain,Paid',
    'Loons,Tomcat,Sam,No',
    'Owls,Tomcat,,',
    'Test,Tomcat,,',
  ];
  const { changes } = await desk.preview(file);
  expect(changes[1]).toMatchObject({
    text: 'Change Loons. Paid: yes to no',
    consequences: ['Loons is unpaid again.'],
  });
  const { summary } = await desk.take(file, deciding('leave out', changes[1].id, changes[3].id));
  expect(summary).toBe('1 team added, 1 changed, 1 unchanged. 2 changes left out.');
  expect(desk.teams()).toMatchObject([{ captain: 'Sam', paid: true }, { name: 'Owls' }]);

  expect((await desk.take(file)).summary).toBe(
    '0 teams added, 0 changed, 3 unchanged. 1 change left out.',
  );
  await desk.take(file, deciding('put back', 'Test'));
  expect(desk.teams()).toMatchObject([{ paid: true }, { name: 'Owls' }, { name: 'Test' }]);
});

test('a phone number that the spreadsheet rounded is pointed out, and not kept', async () => {
  const desk = await importDesk();
  const { warnings } = await desk.take(['Team,Division,Phone', 'Loons,Tomcat,4.47701E+11']);
  expect(warnings).toEqual([expect.stringMatching(/^Row 2: .* has lost digits/)]);
  expect(desk.team('Loons').phone).toBe('');
});

test('a move to a full division says that the place is lost', async () => {
  const desk = await importDesk();
  await desk.enter(4, 4);
  expect(linesOf(await desk.preview(['Team,Division', 'Cat 1,Tugboat']))).toEqual([
    'Change Cat 1. Division: Tomcat to Tugboat',
    'Cat 1 loses its place, and goes to the end of the Tugboat waitlist.',
  ]);
});

test('a changed Waitlisted is applied, or says why not', async () => {
  const desk = await importDesk();
  await desk.enter(4, 6);
  const header = 'Team,Waitlisted';
  expect(linesOf(await desk.preview([header, 'Tug 5,no']))).toEqual([
    'Row 2: Tug 5 stays on the waitlist. Tugboat is full.',
  ]);
  expect(linesOf(await desk.take([header, 'Tug 6,no', 'Tug 1,yes']))).toEqual([
    'Change Tug 1. Waitlisted: no to yes',
    'Tug 1 loses its place.',
    'Change Tug 6. Waitlisted: yes to no',
    'Tug 6 gets a place, ahead of 1 team that waited longer.',
  ]);
  await desk.must('publish-draw', { shuffle: 1 });
  expect(linesOf(await desk.take([header, 'Tug 2,yes']))).toEqual([
    'Row 2: Tug 2 keeps its place, since it is in the published draw.',
  ]);
});

test('a new name that may be a known team’s is a question, however alike the two are', async () => {
  const desk = await importDesk();
  const sheet = (...rows) => ['Team,Division,Captain', ...rows];
  await desk.take(sheet('Ice Hgos,Tomcat,Robin', 'Hawks A,Tomcat,Sam'));
  const texts = async (...args) => textsOf((await desk.preview(...args)).changes);
  const added = ['Add Ice Hogs (Tomcat)'];
  expect(await texts(sheet('Ice Hogs,Tomcat,Robin'), deciding('new team', 'Ice Hogs'))).toEqual(
    added,
  );
  expect(await texts(sheet('Ice Hogs,Tomcat,Kit'))).toEqual(added);
  expect(await texts(sheet('Ice Hgos,Tomcat,Robin', 'Ice Hogs,Tomcat,Robin'))).toEqual(added);
  expect(await desk.refusal(sheet('Ice Hogs,Tomcat,Robin'))).toContain(
    'nearly the same name and the same captain as Ice Hgos',
  );
  // One captain may enter a second team, or may have renamed the first.
  expect(await desk.refusal(sheet('Hawks B,Tomcat,Sam'))).toContain('the same captain as Hawks A');
  expect(await texts(sheet('Hawks A,Tomcat,Sam', 'Hawks B,Tomcat,Sam'))).toEqual([
    'Add Hawks B (Tomcat)',
  ]);

  await desk.take(
    sheet('Ice Hogs,Tomcat,Robin', 'Falcons,Tomcat,Sam'),
    deciding('rename', 'Ice Hogs', 'Falcons'),
  );
  expect(desk.teams()).toMatchObject([
    { id: 'team-1', name: 'Ice Hogs' },
    { id: 'team-2', name: 'Falcons' },
  ]);
});

test('an archive lists canceled teams and imports back; a banned captain is pointed out', async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division,Captain', 'Gone,Tomcat,Robin', 'Loons,Tomcat,']);
  desk.now = { date: '2027-02-10', time: 600 };
  await desk.must('cancel-team', { team: desk.team('Gone').id });
  expect(await desk.preview(await desk.exported('teams.csv'))).toMatchObject({
    changes: [],
    warnings: [],
    isReady: true,
  });
  await desk.must('new-season');
  const archived = readFileSync(join(desk.dataDir, 'seasons/season-1/teams.csv'));

  const other = await importDesk();
  await other.take(archived);
  expect(other.teams()).toMatchObject([
    { name: 'Loons', status: 'registered' },
    { name: 'Gone', status: 'cancelled' },
  ]);
  expect(linesOf(await other.take(archived))).toEqual([]);

  await desk.take(['Team,Division', 'Loons,Tomcat']);
  expect(linesOf(await desk.preview(['Team,Captain', 'Loons,Robin']))[1]).toMatch(
    /^Robin, captain of Gone, is banned/,
  );
  expect(linesOf(await desk.take(['Team,Status', 'Loons,Cancelled']))).toEqual([
    expect.stringContaining('Do it at the desk'),
  ]);
});

test('garbled letters are pointed out', async () => {
  const desk = await importDesk();
  expect((await desk.preview('Team,Division\nCafÃ©,Tomcat')).warnings).toEqual([
    expect.stringMatching(/garbled.*row 2/),
  ]);
});

test('rows keep their numbers across a million empty lines, and a stray one is named', async () => {
  const desk = await importDesk();
  const file = `Team,Division,Remark by,Note\n${'\n'.repeat(990_000)},,,\n,Tomcat,,"a\n\n\nb"\n\n,,Typed by Sam`;
  expect(await desk.preview(file)).toMatchObject({
    badRows: [{ text: expect.stringMatching(/^Row 990003: A team needs a name/) }],
    warnings: ['Left out, with no team: row 990005.'],
  });
});
