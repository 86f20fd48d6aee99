import { formatTime } from '../../src/tournament/calendar';
import { expect, GAME_DAY, test, tomcats, tugboats } from './support/staff';

test('the draw that is previewed is the one that is published', async ({ openDesk }) => {
  const staff = await openDesk({ now: `${GAME_DAY}T07:00` });
  const { tap, dialog, region } = staff;
  await staff.addTeams(tomcats.slice(0, 3));
  await tap('Schedule Management', 'Make a draw');
  await expect(dialog).toContainText('Too few teams: Tomcat has 3');
  await staff.answer('Draw with 3 teams');
  await expect(region(/^7 games, /)).toBeVisible();
  await tap('Shuffle again', 'Back');

  await staff.addTeams(tomcats.slice(3, 7));
  await tap('Make a draw');
  await expect(staff.page.getByText('plays an extra game')).toBeVisible();
  const firstAt = async (time) => (await staff.button(time).first().textContent()).split(/ (.*)/);
  const [late] = await firstAt(/ 8:00 AM$/);
  const [early, later] = await firstAt(/ (?!8:00)\d+:\d\d AM$/);
  await tap(`${late} 8:00 AM`, `${early} ${later}`);
  await expect(staff.button(`${late} ${later}`)).toBeVisible();
  const listed = await region(/games, /)
    .getByRole('listitem')
    .allTextContents();
  expect((await staff.snapshot()).desk.draw).toBeNull();
  await tap('Publish this draw');
  await expect(staff.lastSave).toContainText('Publish the draw');
  expect(listed).toEqual(
    (await staff.day()).games.map(({ home, away }) =>
      expect.stringContaining(`${home.name}vs ${away.name}`),
    ),
  );
  const extra = (await staff.day()).games.find(({ extraFor }) => extraFor);
  await expect(staff.card(extra)).toContainText('Extra game of');
  await tap('Standings & draw');
  await expect(staff.page.getByText(/extra game/i).first()).toBeVisible();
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
  await expect(staff.region('Round 1')).toContainText(`${second.away.name} 5Forfeit`);
  await tap(card(first), 'Clear result');
  await answer('Clear it');
  await expect(card(first)).toContainText('Score needed');

  await tap(card(first));
  await staff.tapGoals(first.home.name, 33);
  await staff.tapGoals(first.away.name, 2);
  await tap('Save 33–2');
  await expect(staff.dialog).toContainText('Is 33–2 right?');
});

test('a dropout is replaced with no new draw, or withdraws and returns @slow', async ({
  openDesk,
}) => {
  const staff = await openDesk();
  const { tap, answer, lastSave } = staff;
  const pairings = async () =>
    (await staff.day()).games.map(({ home, away, start }) => `${start} ${home.name} ${away.name}`);
  const statuses = async () => (await staff.day()).games.map(({ status }) => status);
  await staff.publish();
  const before = await pairings();

  await tap('Team Management', 'Ash', 'Not playing', /^Another team/, 'A new team');
  await tap('Back', 'Back', /^Another team/, 'A new team');
  await staff.keys('Zed');
  await tap('Add team');
  await answer('Replace');
  await expect(lastSave).toContainText('Replace Ash with Zed');
  expect(await pairings()).toEqual(before.map((line) => line.replace('Ash', 'Zed')));

  const game = (await staff.day()).games.find(({ home }) => home.name === 'Bay');
  await tap(
    'Dashboard',
    'Schedule Management',
    staff.card(game),
    'Forfeit',
    'Bay: not playing',
    /^It came/,
  );
  await answer('It forfeits them all');
  await answer('Withdraw');
  await expect(lastSave).toContainText('Withdraw Bay');
  expect((await statuses()).filter((status) => status === 'forfeit')).toHaveLength(3);
  await tap(staff.button(/Forfeit: Bay has left/).first(), 'Bring it back');
  await answer('Bring it back');
  await expect.poll(statuses).not.toContain('forfeit');
});

test('a toss, a shootout, and a correction that would upset them @slow', async ({ openDesk }) => {
  const staff = await openDesk();
  const { tap, answer, dialog, card } = staff;
  const semifinal = async () => (await staff.day()).games.find(({ label }) => label === 'SF1');
  const [opener] = (await staff.publish()).games;
  await staff.play('preliminary', () => ({ home: 2, away: 2 }));
  await expect(staff.page.getByRole('alert')).toContainText(/toss between \w+, \w+, \w+ and \w+\./);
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
  await tap(
    'Standings & draw',
    'Doe, then Cub, then Bay, then Ash',
    'Doe',
    'Ash',
    'Bay',
    'Save the toss',
  );
  await expect(dialog).toContainText(/SF1: Doe 3–3 Ash.* becomes Doe .* Cub/);
  await answer('Go back');
  await tap('Back', 'Games', card(opener));
  await staff.tapGoals(opener.home.name, goals[0]);
  await staff.tapGoals(opener.away.name, goals[1]);
  await tap(/^Save/);
  await expect(dialog).toContainText('a playoff game that has begun');
  expect(await staff.day()).toEqual(before);
  await answer('Change the teams');
  await expect.poll(semifinal).toMatchObject({ entered: false });

  await tap('Undo');
  await answer('Undo it');
  await expect.poll(staff.day).toEqual(before);

  staff.editContent({ rules: { win: 3 } });
  await tap('Dashboard');
  await expect(staff.page.getByRole('alert')).toContainText('The old ones still count');
  expect(await staff.day()).toEqual(before);
  await tap('Use the new rules');
  await answer('Use them');
  await expect.poll(staff.day).toMatchObject({ rules: { win: 3 } });

  staff.editContent({ date: '2027-02-20' });
  await expect(staff.page.getByRole('alert')).toContainText('still on February 13, 2027');
});

test('weather: a late start, a closed sheet and an announcement @slow', async ({ openDesk }) => {
  const staff = await openDesk({ now: `${GAME_DAY}T08:45` });
  const { tap, answer, lastSave } = staff;
  const announcement = async () => (await staff.snapshot()).desk.announcement;
  await staff.addTeams(tugboats, 'tugboat');
  await staff.publish(tomcats);

  const question = staff.region('When does play resume?');
  await tap('Schedule Management', 'Delay & ice');
  await expect(question, 'not the round on the ice').toContainText('set for 9:20 AM');
  await tap('+5', '+5', 'Play resumes at 9:30 AM');
  await expect(staff.dialog).toContainText('Were these 6 games played?');
  await answer('No, play them first');
  await expect(staff.dialog).toContainText('The day ends at 5:50 PM instead of 4:20 PM');
  await answer('Go ahead');
  await expect(question).toContainText('set for 9:30 AM');
  // No game is called to within 30 minutes of now.
  await tap('−15', '−15', 'Play resumes at 9:00 AM');
  await expect(staff.dialog).toContainText('The first games start at 9:15 AM.');
  await answer('Go ahead');
  await expect(question).toContainText('set for 9:15 AM');

  await tap('Delay only later games', 'Later', '+5', 'Delay by 5 minutes');
  await answer('Go ahead');
  await expect(lastSave).toContainText('Delay the day by 5 minutes, from round 3');

  await tap('Close sheet 2');
  await answer('Close it');
  await expect(staff.region('Sheets')).toContainText('Sheet 2 is closed');
  const { games } = await staff.day();
  expect(games).toHaveLength(34);
  expect(games.map(({ sheet }) => sheet)).not.toContain(2);
  await tap('Reopen sheet 2');
  await answer('Reopen it');
  await expect(lastSave).toContainText('Reopen Sheet 2');

  await tap('Dashboard', 'Announce');
  await staff.keys('Hot chili');
  await tap('Post it');
  await expect.poll(announcement).toBe('Hot chili');
  await expect(staff.page.getByText('Showing: Hot chili')).toBeVisible();
  await tap('Announce', 'Clear');
  await answer('Clear it');
  await expect.poll(announcement).toBeNull();
});

test('a game moves in four taps, and the day ends on the standings and goes on', async ({
  openDesk,
}) => {
  const yaml = { schedule: { sheetNames: ['North', 'South', 'Cove'] } };
  const staff = await openDesk({ yaml });
  const { tap, answer, button } = staff;
  const { games } = await staff.publish();
  const [first, second] = games.slice(2);
  const time = formatTime(first.start);
  const cardOf = ({ home, away }) => button(new RegExp(`${home.name} ${away.name}`));
  await tap('Schedule Management');

  const tapsBefore = staff.tapsSoFar();
  await tap(cardOf(first), 'Move game', button('Cove Empty ice', staff.region(time)));
  await answer('Go ahead');
  expect(staff.tapsSoFar() - tapsBefore).toBe(4);
  await expect(cardOf(first)).toContainText(/^Cove.*Moved from North/);

  await tap(cardOf(second), 'Move game');
  await expect(
    staff.region(formatTime(games[4].start)),
    'its teams play other games then',
  ).toBeHidden();
  await tap(`Cove Swap with ${first.home.name} vs ${first.away.name}`);
  await answer('Go ahead');
  await expect(cardOf(first)).toContainText(/^South/);
  await expect(cardOf(second)).toContainText(/^Cove/);

  await staff.act({ type: 'score', game: games[0].id, home: 5, away: 0 });
  await staff.act({ type: 'score', game: games[1].id, home: 2, away: 1 });
  await tap('Delay & ice', 'Finish sooner', /^The ice is gone/);
  await expect(staff.dialog).toContainText(`Tomcat champions: ${games[0].home.name}`);
  await answer('End the day');
  await tap('Games');
  await expect(staff.region('Tomcat champions')).toContainText('On the standings');
  await expect(cardOf(first)).toContainText('Called off');
  await tap(cardOf(second));
  await staff.tapGoals(second.home.name, 2);
  await staff.tapGoals(second.away.name, 1);
  await tap('Save 2–1');
  await expect(staff.lastSave).toContainText(`${second.home.name} 2–1 ${second.away.name}`);

  await tap('Delay & ice', 'Play on');
  await answer('Play on');
  await tap('Games');
  await expect(cardOf(first)).toContainText('To come');
});
