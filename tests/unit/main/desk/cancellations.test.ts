import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { banWarnings } from '../../../../src/tournament/cancellation';
import { sampleContent, testDesk } from './support';

const hogs = { name: 'Ice Hogs', division: 'tomcat', captain: 'Robin Vale', paid: true };
const nonRefundable = { terms: 'non-refundable' };

test.each([
  ['2026-12-14', 0, /^Free/],
  ['2026-12-15', 0, /not refunded/],
  ['2027-01-12', 0, /No ban/],
  ['2027-01-13', 1, /following year, 2028/],
  ['2027-01-29', 1, /following year/],
  ['2027-01-30', 2, /2028 and 2029/],
  ['2027-02-13', 2, /2-year/],
  ['2027-02-15', 2, /2-year/],
  ['2027-10-01', 0, /set the new date/],
])('canceling on %s records a ban of %i years', async (date, years, text) => {
  const desk = testDesk();
  desk.content = {
    ...sampleContent,
    payment: nonRefundable,
    cancellation: { ...sampleContent.cancellation, freeBefore: '2026-12-15' },
  };
  const { team } = await desk.must('add-team', hogs);
  desk.now = { date, time: 23 * 60 };
  expect((await desk.must('cancel-team', { team })).text).toMatch(text);
  expect(desk.snapshot().staff.bans.map((ban) => ban.years)).toEqual(years ? [years] : []);
});

test('leaving the waitlist brings no ban', async () => {
  const desk = testDesk();
  await desk.enter(0, 5);
  desk.now.date = '2027-02-12';
  expect((await desk.must('cancel-team', { team: desk.team('Tug 5').id })).banYears).toBe(0);
});

test('a ban follows a corrected name, and removing the team lifts it, after asking', async () => {
  const desk = testDesk();
  desk.now.date = '2027-02-10';
  const { team } = await desk.must('add-team', hogs);
  await desk.must('cancel-team', { team });
  await desk.must('edit-team', { team, name: 'Loons' });
  expect(desk.snapshot().staff.bans).toMatchObject([{ team: 'Loons' }]);
  expect((await desk.send('remove-team', { team })).question.lines[1]).toMatch(
    /also lifts its ban/,
  );
  await desk.must('remove-team', { team, confirmed: true });
  expect(desk.snapshot().staff.bans).toEqual([]);
});

test('a new season keeps the old one, and warns of a banned team or captain until it ends', async () => {
  const desk = testDesk();
  desk.now.date = '2027-02-10';
  await desk.enter(1, 0);
  await desk.must('cancel-team', await desk.must('add-team', hogs).then(({ team }) => ({ team })));
  await desk.must('new-season');

  const kept = (name) => readFileSync(join(desk.dataDir, 'seasons/season-1', name), 'utf8');
  expect(kept('season.log')).toContain('Ice Hogs');
  expect(kept('teams.csv')).toContain('Cat 1');
  expect(desk.snapshot().staff).toMatchObject({ number: 2, teams: [] });

  const warningsFor = async (date, fields) => {
    desk.content = { ...sampleContent, date };
    const { warnings } = await desk.must('add-team', { division: 'tomcat', ...fields });
    await desk.must('undo');
    return warnings;
  };
  expect(await warningsFor('2028-02-12', { name: 'ice hogs' })).toEqual([
    'Ice Hogs is banned through 2029 for canceling late in 2027.',
  ]);
  expect(await warningsFor('2029-02-17', { name: 'New', captain: 'robin vale' })).toHaveLength(1);
  expect(await warningsFor('2029-02-17', { name: 'New' })).toEqual([]);
  expect(await warningsFor('2030-02-16', hogs)).toEqual([]);
});

test('a ban can be lifted, also in a later season', async () => {
  const desk = testDesk();
  desk.now.date = '2027-02-10';
  await desk.must('cancel-team', { team: (await desk.must('add-team', hogs)).team });
  await desk.must('new-season');
  await desk.must('lift-ban', { season: 1, name: 'Ice Hogs' });
  expect(desk.snapshot().staff.bans).toEqual([]);
});

test('a question about canceling that was left open past midnight is asked again', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', hogs);
  desk.now = { date: '2027-01-12', time: 23 * 60 + 59 };
  const { question } = await desk.send('cancel-team', { team });
  desk.now = { date: '2027-01-13', time: 1 };
  const again = await desk.send('cancel-team', { team, answers: { [question.key]: 'yes' } });
  expect([question.lines[0], again.question.lines[0]]).toEqual([
    expect.stringContaining('No ban'),
    expect.stringContaining('A ban for the following year'),
  ]);
});

const noBans = { oneYearWithinMonths: 0, twoYearsWithinWeeks: 0 };

test.each([
  [noBans, {}, 0, ''],
  [noBans, nonRefundable, 0, 'A payment is not refunded.'],
  [noBans, { terms: 'Pay by check.' }, 0, ''],
  [{ ...noBans, terms: 'Fees carry over.' }, {}, 0, ''],
  [{ ...noBans, freeBefore: '2027-02-14' }, {}, 0, 'Free cancellation.'],
  [{ twoYearsWithinWeeks: 0 }, {}, 1, 'A ban for the following year, 2028.'],
  [{ terms: 'Call us.' }, {}, 2, 'A 2-year ban, for 2028 and 2029.'],
])(
  'on the day, the policy %j with payment %j claims only what is set',
  async (policy, payment, banYears, text) => {
    const desk = testDesk();
    desk.content = {
      ...sampleContent,
      payment,
      cancellation: { ...sampleContent.cancellation, ...policy },
    };
    const { team } = await desk.must('add-team', hogs);
    desk.now.date = '2027-02-13';
    const { lines } = (await desk.send('cancel-team', { team })).question;
    expect(lines.join()).toContain(policy.terms ?? (text || payment.terms) ?? '');
    expect(await desk.must('cancel-team', { team })).toEqual({ banYears, text });
  },
);

test('a cancellation that is recorded late counts from the day that it was made', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', hogs);
  desk.now.date = '2027-01-30';
  expect((await desk.send('cancel-team', { team, on: '2027-01-31' })).message).toMatch(
    /after today/,
  );
  expect((await desk.send('cancel-team', { team, on: '2027-02-30' })).ok).toBe(false);
  await desk.must('cancel-team', { team, on: '2027-01-29' });
  expect(desk.snapshot().staff.bans).toMatchObject([{ years: 1 }]);
});

test.each([
  ['The Ice Hogs', 'Ice Hogs', 1],
  ['Ice Hogs', 'the IceHogs!', 1],
  ['Les Élans', 'Les Elans', 1],
  ['Ice Hogs', 'Ice Hogs 2', 0],
  ['Theodores', 'Odores', 0],
  ['🏒', '🥅', 0],
])('a ban on %s gives %s this many warnings: %i', (team, name, count) => {
  const bans = [{ team, captain: '', season: 1, year: 2027, years: 1 }];
  expect(banWarnings({ name, captain: '' }, { number: 2, bans }, '2028-02-12')).toHaveLength(count);
});

test('a banned team at the head of the waitlist gets its place only after a warning', async () => {
  const desk = testDesk();
  await desk.enter(0, 5);
  desk.now.date = '2027-02-10';
  await desk.must('edit-team', { team: desk.team('Tug 5').id, name: 'Gone' });
  await desk.must('edit-team', { team: desk.team('Tug 1').id, name: 'The Tug5' });
  await desk.must('cancel-team', { team: desk.team('The Tug5').id });
  await desk.must('new-season');
  desk.content = { ...sampleContent, date: '2028-02-12' };
  await desk.enter(0, 5);
  await desk.must('cancel-team', { team: desk.team('Tug 1').id });
  expect((await desk.send('accept-team', { team: desk.team('Tug 5').id })).question.lines).toEqual([
    'The Tug5 is banned through 2029 for canceling late in 2027.',
  ]);
});
