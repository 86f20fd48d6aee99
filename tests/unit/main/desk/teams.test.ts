import { expect, test } from 'vitest';
import { registration } from '../../../../src/tournament/registration';
import { sampleContent, testDesk } from './support';

const hogs = { name: 'Ice Hogs', division: 'tomcat', captain: 'Robin Vale', phone: '555-0100' };

test('teams are added, edited and removed, and the counters follow', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', { ...hogs, name: '  Ice \n Hogs ' });
  expect(desk.snapshot().counts).toMatchObject({
    divisions: [{ registered: 1 }, { registered: 0 }],
  });
  await desk.must('edit-team', { team, division: 'tugboat', paid: true });
  expect(desk.team('Ice Hogs')).toMatchObject({ paid: true, captain: 'Robin Vale' });
  expect(desk.snapshot().counts).toMatchObject({
    divisions: [{ registered: 0 }, { registered: 1 }],
  });
  await desk.must('remove-team', { team });
  expect(desk.snapshot().teams).toEqual([]);
  expect(desk.published).toBe(3);
  expect((await desk.must('add-team', hogs)).team).not.toBe(team);
});

test.each([
  [{ name: ' ' }, 'A team needs a name.'],
  [{ name: 'x'.repeat(41) }, 'A team name can have at most 40 characters.'],
  [{ name: 'ICE  hogs' }, 'There is already a team called Ice Hogs.'],
  [{ name: 'Loons', division: 'peewee' }, 'That division is no longer in the settings.'],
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
  expect(desk.snapshot().counts).toMatchObject({
    divisions: [{}, { waitlisted: 2 }],
    totalWaitlist: 2,
  });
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

test('a team that moves to a full division joins the back of its waitlist, after a question', async () => {
  const desk = testDesk();
  await desk.enter(1, 5);
  const move = { team: desk.team('Cat 1').id, division: 'tugboat' };
  expect((await desk.send('edit-team', move)).question.lines).toEqual([
    'Cat 1 would give up its place in Tomcat, and be number 2 on the Tugboat waitlist.',
  ]);
  await desk.must('edit-team', move);
  const { waitlist } = registration(
    desk.snapshot().staff.teams,
    'tugboat',
    sampleContent.divisions,
  );
  expect(waitlist.map(({ name }) => name)).toEqual(['Tug 5', 'Cat 1']);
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
    counts: { divisions: [{ registered: 4 }, {}] },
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

test('the receipt says whether a team was marked paid or unpaid', async () => {
  const desk = testDesk();
  const { team } = await desk.must('add-team', { ...hogs, paid: true });
  await desk.must('edit-team', { team, paid: false });
  expect(desk.snapshot().staff.undo).toBe('Mark Ice Hogs unpaid');
});

test('a right-to-left name cannot turn the score in the receipt around', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const { id, home, away } = desk.day().games[0];
  await desk.must('edit-team', { team: home.team, name: 'صقور' });
  await desk.must('score', { game: id, home: 7, away: 1 });
  expect(desk.snapshot().staff.undo).toBe(`Score \u2068صقور\u2069 7–1 ${away.name}`);
  expect(await desk.exported('schedule.csv')).toContain(',صقور,');
});
