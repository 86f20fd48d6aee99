import { expect, test } from 'vitest';
import { asked, deciding, importDesk, textsOf } from './support';

const header = 'Timestamp,Team,Division,Captain,Email,Paid';
const namesAt = (desk) => desk.teams().map(({ name }) => name);

test('places go by the time of signing up, however the sheet is sorted', async () => {
  const desk = await importDesk();
  const days = { Anchors: 5, Barges: 2, Canoes: 9, Dinghies: 4, Ferries: 1 };
  const rows = Object.entries(days).map(([name, day]) => `11/${day}/2026 9:00:00,${name},Tugboat`);
  const report = await desk.take([header, ',By hand,Tugboat', ...rows]);
  expect(namesAt(desk).join()).toBe('Ferries,Barges,Dinghies,Anchors,Canoes,By hand');
  expect(desk.team('Canoes').status).toBe('waitlisted');
  expect([report.warnings, asked(report)]).toEqual([
    [expect.stringMatching(/taken last.*row 2/)],
    [],
  ]);
});

test.each([
  ['they have lost their format', ['46331.5', '46331.25'], {}, 'BA', 0],
  ['they name a zone', ['2026/11/20 9:00:00 PM AST', '2026/11/20 9:30:00 AM AST'], {}, 'BA', 0],
  ['only day first is a date', ['13/11/2026', '1/11/2026'], {}, 'BA', 0],
  ['month first is after the tournament', ['12/01/2027', '01/02/2027'], {}, 'AB', 0],
  ['either could be meant', ['12/10/2026', '11/12/2026'], {}, 'BA', 1],
  ['staff say', ['12/10/2026', '11/12/2026'], deciding('day first', 'dates'), 'AB', 0],
  [
    'they are in words',
    ['"Tuesday, November 3rd, 2026 at 9:05pm"', '3 Nov 2026 9:05 a.m.'],
    {},
    'BA',
    0,
  ],
  ['a newest-first sheet has no times', ['11/20/26', '11/15/26', '11/15/26'], {}, 'CBA', 0],
])('the order of dates where %s', async (_, stamps, choices, order, questions) => {
  const desk = await importDesk();
  const rows = stamps.map((stamp, index) => `${stamp},${'ABC'[index]},Tomcat`);
  expect(asked(await desk.take([header, ...rows], choices))).toHaveLength(questions);
  expect(namesAt(desk).join('')).toBe(order);
});

const overfull = (header, stamps) => [
  header,
  ...stamps.map((stamp, index) => `${stamp},${'EDCBA'[index]},Tugboat`),
];
const newestFirst = [
  '12/5/26 9:00',
  '12/4/26 9:00',
  '12/3/26 9:00',
  '11/30/26 8:05',
  '11/29/26 22:28',
];

test.each([
  ['a column with another name', 'Order Date', newestFirst, ['None', 'None', 'Order Date']],
  [
    'times that cannot be read',
    'Timestamp',
    ['today', 'today', 'yesterday', 'Monday', 'last week'],
    ['The file’s bottom row first'],
  ],
  [
    'the order of day and month',
    'Timestamp',
    ['3/12/26', '6/11/26', '4/10/26', '5/9/26', '7/8/26'],
    ['The day'],
  ],
])(
  'where %s decides a place, the import waits for an answer',
  async (_, heading, stamps, answers) => {
    const desk = await importDesk();
    const file = overfull(`${heading},Team,Division`, stamps);
    expect((await desk.preview(file.slice(0, 5))).isReady).toBe(true);
    expect((await desk.preview(file)).isReady).toBe(false);
    await desk.take(file, await desk.answering(file, ...answers));
    expect([namesAt(desk).join(''), desk.team('E').status]).toEqual(['ABCDE', 'waitlisted']);
    expect(asked(await desk.preview(file))).toEqual([]);
  },
);

test('a resubmitted form means the later row, in the place of the first', async () => {
  const rows = [
    '1/4/2027 9:00,Loons,Tugboat,Sam,s@a.ogr,yes',
    '1/4/2027 9:02,Owls,Tugboat',
    '1/13/2027 9:05,loons,Tugboat,Sam,s@a.org,',
  ];
  for (const order of [rows, rows.toReversed()]) {
    const desk = await importDesk();
    const { warnings } = await desk.take([header, ...order]);
    expect(desk.teams()).toMatchObject([
      { name: 'Loons', email: 's@a.org', paid: true },
      { name: 'Owls' },
    ]);
    expect(warnings).toEqual([
      expect.stringContaining(`Where they differ, row ${order.indexOf(rows[2]) + 2} counts.`),
    ]);
  }
});

test.each([
  ['one team', [{ name: 'Pucks', captain: 'Cy', paid: true }]],
  ['first team', [{ name: 'Pucks', captain: 'Al', paid: true }]],
  [
    'two teams',
    [
      { name: 'Pucks', captain: 'Al', paid: true },
      { name: 'Pucks 2', captain: 'Cy', paid: false },
    ],
  ],
])('two captains with one name are a question, and "%s" is remembered', async (choice, teams) => {
  const desk = await importDesk();
  const file = [
    header,
    '11/1/2026 9:00,Pucks,Tomcat,Al,a@a.org,Yes',
    '11/3/2026 9:00,Pucks,Tugboat,Cy,c@a.org,',
  ];
  expect(await desk.refusal(file)).toContain('Pucks is entered by Al (row 2) and by Cy (row 3).');
  await desk.take(file, deciding(choice, 'Pucks'));
  expect((await desk.take(file)).changes).toEqual([]);
  expect(desk.teams()).toMatchObject(teams);
});

test.each([
  ['leave out', [{ name: 'Back', paid: false }]],
  [
    'import unpaid',
    [
      { name: 'Back', paid: false },
      { name: 'Old', paid: false },
    ],
  ],
  [
    'import',
    [
      { name: 'Old', paid: true },
      { name: 'Back', paid: true },
    ],
  ],
])('rows from an earlier season are a question: %s', async (choice, teams) => {
  const desk = await importDesk();
  const file = [
    header,
    '11/1/2025,Old,Tomcat,Al,,Yes',
    '11/2/2025,Back,Tomcat,Bo,,Yes',
    '11/3/2026,Back,Tomcat,Bo,,',
  ];
  expect(await desk.refusal(file)).toContain('(rows 2 and 3) signed up before February 13, 2026');
  await desk.take(file, deciding(choice, 'earlier season'));
  expect((await desk.take(file)).changes).toEqual([]);
  expect(desk.teams()).toMatchObject(teams);
});

test('a row for each player takes one answer', async () => {
  const desk = await importDesk();
  const rows = ['Pucks,Al', 'Pucks,Bo', 'Owls,Cy', 'Owls,Di', 'Owls,Ed'];
  const file = ['Division,Team,Name', ...rows.map((row) => `Tomcat,${row}`)];
  await desk.take(file, await desk.answering(file, 'Leave out row 3, for all 3 like this'));
  expect(desk.teams()).toMatchObject([
    { name: 'Pucks', captain: 'Al' },
    { name: 'Owls', captain: 'Cy' },
  ]);
});

test('any bad row can be left out, and stays out until it is mended', async () => {
  const desk = await importDesk(4);
  const rows = [
    ',Tomcat',
    `${'x'.repeat(41)},Tomcat`,
    'Cat 1,Tugboat',
    'Yaks,Tomcat,extra',
    'Owls,Tomcat',
  ];
  const file = ['Team,Division', ...rows];
  const { badRows } = await desk.preview(file);
  expect(badRows).toHaveLength(4);
  await desk.take(file, deciding('leave out', ...badRows.map(({ id }) => id)));
  const { changes } = await desk.take(file.with(4, 'Yaks,Tomcat'));
  expect(textsOf(changes.filter(({ isLeftOut }) => !isLeftOut))).toEqual(['Add Yaks (Tomcat)']);
  expect(namesAt(desk).slice(8)).toEqual(['Owls', 'Yaks']);
});
