import { formatTime } from '../../src/tournament/calendar';
import { expect, GAME_DAY, test, tomcats, tugboats } from './support/staff';

test('the draw that is previewed is the one that is published', async ({ openDesk }) => {
  const staff = await openDesk();
  const { tap, dialog, region } = staff;
  await staff.addTeams(tomcats.slice(0, 3));
  await tap('Schedule Management', 'Make a draw');
  await expect(dialog).toContainText('Too few teams: Tomcat has 3');
  await staff.answer('OK');

  await staff.addTeams(tomcats.slice(3, 7));
  await tap('Make a draw');
  await expect(staff.page.getByText('plays a fourth game')).toBeVisible();
  const rows = await region(/games, /)
    .getByRole('row')
    .allTextContents();
  expect((await staff.snapshot()).desk.draw).toBeNull();
  await tap('Publish this draw');
  await expect(staff.lastSave).toContainText('Publish the draw');
  for (const { start, home, away } of (await staff.day()).games) {
    const row = rows.find((text) => text.startsWith(formatTime(start)));
    expect(row).toContain(`${home.name}vs ${away.name}`);
  }
});

test('a score takes at most six taps, and a forfeit stands in for one', async ({ openDesk }) => {
  const staff = await openDesk();
  const { tap, answer, card } = staff;
  const [first, second] = (await staff.publish()).games;
  await tap('Schedule Management');
  const tapsBefore = staff.tapsSoFar();
  await staff.enterScore(first, 11, 10);
  expect(staff.tapsSoFar() - tapsBefore).toBe(6);

  await tap(
    card(second),
    'Forfeit',
    'Back',
    'Forfeit',
    new RegExp(`^${second.home.name} forfeits`),
  );
  await answer('Save forfeit');
  await tap('Results');
  await expect(card(second)).toContainText(`${second.away.name} 5Forfeit`);
  await tap(card(first), 'Clear result');
  await answer('Clear it');
  await tap('Scores');
  await expect(card(first)).toContainText('Enter score');
});

test('a dropout is replaced with no new draw, or withdraws and returns', async ({ openDesk }) => {
  const staff = await openDesk();
  const { tap, answer, lastSave } = staff;
  const pairings = async () =>
    (await staff.day()).games.map(({ home, away, start }) => `${start} ${home.name} ${away.name}`);
  const statuses = async () => (await staff.day()).games.map(({ status }) => status);
  await staff.publish();
  const before = await pairings();

  await tap('Schedule Management', 'Draw', 'Ash', 'Replace', 'A new team');
  await tap('Back', 'Back', 'Replace', 'A new team');
  await staff.keys('Zed');
  await tap('Add team');
  await answer('Replace');
  await expect(lastSave).toContainText('Replace Ash with Zed');
  expect(await pairings()).toEqual(before.map((line) => line.replace('Ash', 'Zed')));

  await tap('Bay', 'Withdraw');
  await answer('Withdraw');
  await expect(lastSave).toContainText('Withdraw Bay');
  expect((await statuses()).filter((status) => status === 'forfeit')).toHaveLength(3);
  await tap('Bay Withdrawn', 'Reinstate');
  await expect.poll(statuses).not.toContain('forfeit');
});

test('a toss, a shootout, and a correction that would upset them', async ({ openDesk }) => {
  const staff = await openDesk();
  const { tap, answer, dialog, card } = staff;
  const semifinal = async () => (await staff.day()).games.find(({ label }) => label === 'SF1');
  const [opener] = (await staff.publish()).games;
  await staff.play('preliminary', () => ({ home: 2, away: 2 }));
  await tap('Schedule Management', 'Record the toss', 'Doe', 'Cub', 'Bay', 'Save the toss');
  await expect.poll(semifinal).toMatchObject({ home: { name: 'Doe' }, away: { name: 'Ash' } });

  await tap(card(await semifinal()));
  await staff.tapGoals('Doe', 3);
  await staff.tapGoals('Ash', 3);
  await tap('Ash won the shootout');
  await expect(card(await semifinal())).toContainText('Shootout won by Ash');

  // The side that was lower in the toss now wins, and so the seeds change.
  const goals = opener.home.name < opener.away.name ? [9, 0] : [0, 9];
  const before = await staff.day();
  await tap('Standings', 'Doe, then Cub, then Bay, then Ash', 'Doe', 'Ash', 'Bay', 'Save the toss');
  await expect(dialog).toContainText(/SF1: Doe 3–3 Ash.* would become Doe .* Cub/);
  await answer('Go back');
  await tap('Back', 'Results', card(opener));
  await staff.tapGoals(opener.home.name, goals[0]);
  await staff.tapGoals(opener.away.name, goals[1]);
  await tap(/^Save/);
  await expect(dialog).toContainText('playoff game already played');
  expect(await staff.day()).toEqual(before);
  await answer('Go ahead');
  await expect.poll(semifinal).toMatchObject({ entered: false });

  await tap('Undo');
  await answer('Undo it');
  await expect.poll(staff.day).toEqual(before);

  staff.editContent({ rules: { win: 3 } });
  await expect(staff.page.getByRole('alert')).toContainText('change to the rules');
  expect(await staff.day()).toEqual(before);
});

test('weather: a late start, a closed sheet and an announcement', async ({ openDesk }) => {
  const staff = await openDesk({ now: `${GAME_DAY}T08:45` });
  const { tap, answer, lastSave } = staff;
  const announcement = async () => (await staff.snapshot()).desk.announcement;
  await staff.addTeams(tugboats, 'tugboat');
  await staff.publish(tomcats);

  await tap('Schedule Management', 'Delay & ice', /^Round 1,/, '+15', '+15', '+15', '+15');
  await tap('Delay by 60 minutes');
  await expect(staff.button(/^Round 1, 9:00/)).toBeVisible();
  await tap('−5', 'Take 5 minutes off the delay');
  await expect(staff.button(/^Round 1, 8:55/)).toBeVisible();

  await tap('Close sheet 2');
  await answer('Close it');
  await expect(staff.region('Sheets')).toContainText('Sheet 2 is closed');
  const { games } = await staff.day();
  expect(games).toHaveLength(34);
  expect(games.map(({ sheet }) => sheet)).not.toContain(2);
  await tap('Reopen sheet 2');
  await answer('Reopen it');
  await expect(lastSave).toContainText('Reopen sheet 2');

  await tap('Announce', 'Write an announcement');
  await staff.keys('Hot chili');
  await tap('Post it');
  await expect.poll(announcement).toBe('Hot chili');
  await tap('Clear');
  await answer('Clear it');
  await expect.poll(announcement).toBeNull();
});
