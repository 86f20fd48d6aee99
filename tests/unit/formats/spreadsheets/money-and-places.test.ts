import { expect, test } from 'vitest';
import { asked, deciding, importDesk, linesOf, textsOf } from './support';

const paidAt = (desk) => desk.teams().flatMap(({ name, paid }) => (paid ? name : []));
const statusesAt = (desk) => desk.teams().map(({ status }) => status);

test.each([
  'Fees paid are non-refundable. Do you accept?',
  'Amount to be paid',
  'Do you need a receipt once you have paid?',
  'Paid (deposit only)',
  'Have you paid?',
])('"%s" marks no team as paid, and the teams are named', async (heading) => {
  const desk = await importDesk();
  const report = await desk.take([
    `Team,Division,${heading}`,
    'Gulls,Tomcat,Yes',
    'Kites,Tomcat,250',
  ]);
  expect(paidAt(desk)).toEqual([]);
  expect(report.warnings).toEqual(['Unpaid, since no column is read as Paid: Gulls and Kites.']);
  expect(report.questions.find(({ id }) => id === 'column: Paid').options).toMatchObject([
    { label: 'None' },
    { label: heading, cells: 'Yes · 250' },
  ]);
});

test('a form takes three taps the first time, and none the next', async () => {
  const desk = await importDesk();
  const row = (day, team, payment) =>
    `2026/12/0${day} 1:10:05 PM MST,${team},Tomcat (competitive),Yes,${payment}`;
  const form = [
    'Timestamp,Team name,Division,Fees paid are non-refundable. Do you accept?,Payment',
    row(1, 'Gulls', 'Paid'),
    row(2, 'Herons', "Haven't paid"),
  ];
  const first = await desk.take(form, await desk.answering(form, 'Payment', 'None', 'Not paid'));
  expect([linesOf(first), asked(first)]).toEqual([
    ['Add Gulls (Tomcat, paid)', 'Add Herons (Tomcat)'],
    [],
  ]);
  desk.restart();
  const next = await desk.take([...form, row(3, 'Kites', "Haven't paid"), row(4, 'Owls', 'Paid')]);
  expect([asked(next), next.warnings, paidAt(desk)]).toEqual([[], [], ['Gulls', 'Owls']]);
});

test.each([
  ...[
    '$250',
    '250.00',
    '"1,250"',
    '"1 250,50 €"',
    '2.50E+02',
    '２５０',
    'Paid in full',
    'TRUE',
    '✓',
  ].map((text) => [text, true, 0]),
  ...['USD 0', '$ -', 'Not paid', 'Unpaid', 'FALSE'].map((text) => [text, false, 0]),
  ...['$100', '-250', '12.01.2026', 'Venmo', 'To be paid', 'Yes (soon)', 'Yes?'].map((text) => [
    text,
    false,
    1,
  ]),
])('under Paid, %s is plain or is asked about', async (text, paid, questions) => {
  const desk = await importDesk();
  desk.content = { ...desk.content, payment: { ...desk.content.payment, fee: '$250 a team' } };
  const report = await desk.take(['Team,Division,Paid', `Loons,Tomcat,${text}`]);
  expect([desk.team('Loons').paid, asked(report).length]).toEqual([paid, questions]);
});

test("an unclear word takes back the sheet's own yes, but not a payment that staff marked", async () => {
  const desk = await importDesk();
  await desk.take(['Team,Division,Paid', 'Gulls,Tomcat,Paid', 'Kites,Tomcat,No']);
  await desk.must('edit-team', { team: desk.team('Kites').id, paid: true });
  const report = await desk.take([
    'Team,Division,Paid',
    "Gulls,Tomcat,Haven't paid",
    'Kites,Tomcat,Venmo',
  ]);
  expect(asked(report)[0]).toBe('What does "Haven\'t paid" mean under "Paid"?');
  expect(linesOf(report)).toEqual([
    'Change Gulls. Paid: yes to no',
    'Gulls is unpaid again.',
    'Unpaid, since Paid is "Haven\'t paid": Gulls.',
  ]);
  expect(paidAt(desk)).toEqual(['Kites']);
});

test('one answer is offered for many words only if they differ in nothing but numbers', async () => {
  const desk = await importDesk();
  const sheet = (...words) => [
    'Team,Division,Paid',
    ...words.map((word, index) => `T${index},Tomcat,${word}`),
  ];
  const { questions } = await desk.preview(sheet('Venmo', "Haven't paid", 'Refused'));
  expect(JSON.stringify(questions)).not.toContain('for all');
  const checks = sheet('Check 101', 'Check 2040', 'Check 33', 'Will pay');
  await desk.take(checks, await desk.answering(checks, 'Paid, for all 3 like this'));
  expect(paidAt(desk)).toEqual(['T0', 'T1', 'T2']);
});

test('a canceled order gets no place', async () => {
  const desk = await importDesk();
  const file = ['Team,Division,Order Status', 'Ash,Tomcat,Completed', 'Bay,Tomcat,Cancelled'];
  expect(await desk.refusal(file)).toContain('whether an entry is canceled');
  await desk.take(file, await desk.answering(file, 'None', 'Order Status', 'Registered'));
  expect(statusesAt(desk)).toEqual(['registered', 'cancelled']);
});

test.each([
  ['Status,Amount paid', 'Confirmed,$250', 'Refunded,$250', ['Canceled']],
  [
    'Status,Amount paid,Payment status',
    'Confirmed,$250,OK',
    'Confirmed,$250,Refunded',
    ['None', 'Canceled'],
  ],
  ['Paid,Notes', 'yes,', 'yes,Withdrew by phone', ['Canceled']],
  [
    'Paid,Notes',
    'yes,',
    'yes,We have to cancel this year so please give our place away',
    ['Canceled'],
  ],
  ['Paid,Refunded', 'yes,no', 'yes,yes', ['Refunded', 'Registered', 'Canceled']],
])('a refunded order under "%s" waits for staff', async (headings, kept, refunded, answers) => {
  const desk = await importDesk();
  const file = [`Team,Division,${headings}`, `Ash,Tomcat,${kept}`, `Bay,Tomcat,${refunded}`];
  expect((await desk.preview(file)).isReady).toBe(false);
  await desk.take(file, await desk.answering(file, ...answers));
  expect(statusesAt(desk)).toEqual(['registered', 'cancelled']);
  const again = await desk.take(file);
  expect([again.changes, asked(again)]).toEqual([[], []]);
});

test('saying that no column holds the status gives a refunded order no place', async () => {
  const desk = await importDesk();
  const columns = [{ column: null, meaning: 'Entry status' }];
  const file = ['Team,Division,Order', 'Ash,Tomcat,OK', 'Bay,Tomcat,Refunded'];
  expect(await desk.refusal(file, { columns })).toContain('"Refunded" mean under "Order"?');
  await desk.take(file, { columns, ...deciding('canceled', 'Refunded') });
  await desk.take([...file, 'Cub,Tomcat,Refunded'], { columns });
  expect(statusesAt(desk)).toEqual(['registered', 'cancelled', 'cancelled']);
});

test("a refund in a team's later row is asked about, and so is an order after a refund", async () => {
  const desk = await importDesk();
  const [header, ...rows] = [
    'Team,Division,Paid,Order',
    'Ash,Tomcat,yes,OK',
    'Ash,Tomcat,yes,Refunded',
  ];
  const columns = [{ column: null, meaning: 'Entry status' }];
  expect(await desk.refusal([header, ...rows], { columns })).toContain('"Refunded" mean');
  expect(
    await desk.refusal([header, ...rows.toReversed()], {
      columns,
      ...deciding('canceled', 'Refunded'),
    }),
  ).toContain('Ash is canceled in row 2, and signs up again in row 3');
});

test('with no fee in the settings, an amount below the largest is asked about', async () => {
  const desk = await importDesk();
  desk.content = { ...desk.content, payment: { ...desk.content.payment, fee: undefined } };
  const report = await desk.take([
    'Team,Division,Amount paid',
    'Ash,Tomcat,$25',
    'Bay,Tomcat,250',
    'Total,,275',
  ]);
  expect([paidAt(desk), asked(report)]).toEqual([
    ['Bay'],
    ['What does "$25" mean under "Amount paid"?'],
  ]);
});

test('equal amounts are payments, unless the settings state a higher fee', async () => {
  const file = ['Team,Division,Amount paid', 'Ash,Tomcat,$50', 'Bay,Tomcat,$50'];
  const [plain, withFee] = [await importDesk(), await importDesk()];
  withFee.content = { ...withFee.content, payment: { ...withFee.content.payment, fee: '$250' } };
  expect([asked(await plain.take(file)), paidAt(plain)]).toEqual([[], ['Ash', 'Bay']]);
  expect([asked(await withFee.take(file)).length, paidAt(withFee)]).toEqual([1, []]);
});

test('rows with a word that fits no division can be left out, and are named', async () => {
  const desk = await importDesk();
  const file = ['Team,Division', 'Ash,Div A', 'Bay,Peewee', 'Cub,Not Tomcat', 'Doe,Rec'];
  const report = await desk.take(file, deciding('leave out', 'Peewee', 'Not Tomcat'));
  expect(textsOf(report.changes)).toEqual(['Add Ash (Tomcat)', 'Add Doe (Tugboat)']);
  expect(report.warnings[0]).toBe('Left out, since Division is "Peewee": row 3.');
});
