import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { registration } from '../../../../src/tournament/registration';
import { sampleContent, testDesk } from './support';

const hogs = { name: 'Ice Hogs', division: 'tomcat', captain: 'Robin Vale', phone: '555-0100' };

test('teams are added, edited and removed, and the counters follow', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', { ...hogs, name: '  Ice \n Hogs ' });
  expect(desk.snapshot().counts).toMatchObject({ aDivisionRegistered: 1, bDivisionRegistered: 0 });
  await desk.must('edit-team', { team, division: 'tugboat', paid: true });
  expect(desk.team('Ice Hogs')).toMatchObject({ paid: true, captain: 'Robin Vale' });
  expect(desk.snapshot().counts).toMatchObject({ aDivisionRegistered: 0, bDivisionRegistered: 1 });
  await desk.must('remove-team', { team });
  expect(desk.snapshot().teams).toEqual([]);
  expect(desk.published).toBe(3);
  expect((await desk.must('add-team', hogs)).team).not.toBe(team);
});

test.each([
  [{ name: ' ' }, 'A team needs a name.'],
  [{ name: 'x'.repeat(41) }, 'A team name can have at most 40 characters.'],
  [{ name: 'ICE  hogs' }, 'There is already a team called Ice Hogs.'],
  [{ name: 'Loons', division: 'peewee' }, 'The desk does not know that action.'],
])('%j is refused', async (fields, message) => {
  const desk = testDesk();
  await desk.must('add-team', hogs);
  expect(await desk.send('add-team', { ...hogs, ...fields })).toMatchObject({ ok: false, message });
  expect(desk.published).toBe(1);
});

test('a public snapshot has no captain, contact, payment or waiting team', async () => {
  const desk = testDesk();
  await desk.must('add-team', { ...hogs, paid: true });
  await desk.draw(3, 5);
  const shown = JSON.stringify(desk.snapshot(false));
  expect(shown).toContain('Ice Hogs');
  expect(shown).not.toMatch(/Robin|555-0100|paid|Tug 5/);
});

test('a freed place is offered to the team that came first, and no newcomer takes it', async () => {
  const desk = testDesk();
  await desk.enter(0, 6);
  const offered = () =>
    registration(desk.snapshot().staff.teams, 'tugboat', sampleContent.divisions).offered;
  expect(desk.snapshot().counts).toMatchObject({ bDivisionWaitlist: 2, totalWaitlist: 2 });
  expect((await desk.send('accept-team', { team: desk.team('Tug 5').id })).message).toBe(
    'Tugboat has no free place.',
  );

  await desk.must('cancel-team', { team: desk.team('Tug 2').id });
  expect((await desk.must('add-team', { name: 'Late', division: 'tugboat' })).waitlisted).toBe(
    true,
  );
  expect(offered().map(({ name }) => name)).toEqual(['Tug 5']);
  expect((await desk.send('accept-team', { team: desk.team('Tug 6').id })).question.lines).toEqual([
    'Tug 5 came first and would stay on the waitlist.',
  ]);
  await desk.must('accept-team', { team: desk.team('Tug 5').id });
  expect(offered()).toEqual([]);
});

test('a team that changes division joins the back of that waitlist', async () => {
  const desk = testDesk();
  await desk.enter(1, 5);
  await desk.must('edit-team', { team: desk.team('Cat 1').id, division: 'tugboat' });
  const { waitlist } = registration(
    desk.snapshot().staff.teams,
    'tugboat',
    sampleContent.divisions,
  );
  expect(waitlist.map(({ name }) => name)).toEqual(['Tug 5', 'Cat 1']);
});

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

test('undo goes back step by step, also after a restart', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', hogs);
  await desk.must('edit-team', { team, name: 'Loons' });
  await desk.must('announce', { text: 'Cocoa!' });
  await desk.must('undo');
  desk.restart();
  expect(desk.snapshot()).toMatchObject({ announcement: null, staff: { undo: 'Edit Loons' } });
  await desk.must('undo');
  expect(desk.snapshot().teams[0].name).toBe('Ice Hogs');
  await desk.must('undo');
  expect(desk.snapshot().teams).toEqual([]);
  expect((await desk.send('undo')).message).toBe('There is nothing to undo.');
});

test('an announcement is posted and cleared, and the kiosk can be quit', async () => {
  const desk = testDesk();
  await desk.must('announce', { text: 'Cocoa!' });
  expect(desk.snapshot(false).announcement).toBe('Cocoa!');
  await desk.must('announce', { text: '' });
  expect(desk.snapshot(false).announcement).toBeNull();
  await desk.must('quit');
  expect(desk.hasQuit).toBe(true);
});

test('a ban can be lifted, also in a later season', async () => {
  const desk = testDesk();
  desk.now.date = '2027-02-10';
  await desk.must('cancel-team', { team: (await desk.must('add-team', hogs)).team });
  await desk.must('new-season');
  await desk.must('lift-ban', { season: 1, name: 'Ice Hogs' });
  expect(desk.snapshot().staff.bans).toEqual([]);
});

test('a team that canceled after the draw can come back, without its ban', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const before = desk.day();
  const team = desk.team('Cat 1').id;
  desk.now.date = '2027-02-10';
  await desk.must('cancel-team', { team });
  await desk.must('announce', { text: 'Cocoa!' });
  await desk.must('reinstate', { team });
  expect(desk.day()).toEqual(before);
  expect(desk.snapshot()).toMatchObject({
    counts: { aDivisionRegistered: 4 },
    staff: { bans: [] },
  });
});

test('after the draw too, a place given out of turn is asked about, and comes with games', async () => {
  const desk = testDesk();
  await desk.draw(4, 6);
  await desk.must('cancel-team', { team: desk.team('Tug 1').id });
  const team = desk.team('Tug 6').id;
  expect((await desk.send('accept-team', { team })).message).toMatch(/not next on the waitlist/);
  await desk.must('accept-team', { team });
  expect(desk.snapshot().draw.pools[1].teams).toContain(team);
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

test('the receipt says whether a team was marked paid or unpaid', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', { ...hogs, paid: true });
  await desk.must('edit-team', { team, paid: false });
  expect(desk.snapshot().staff.undo).toBe('Mark Ice Hogs unpaid');
});
