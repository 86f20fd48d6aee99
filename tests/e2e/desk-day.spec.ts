import { once } from 'node:events';
import { bigEvent, playedFolder, tournaments } from '../support/tournaments';
import { killGroup } from './support/processes';
import {
  expect,
  GAME_DAY,
  ownLogin,
  staffAt,
  storeOwnLogin,
  test,
  tomcats,
  tugboats,
} from './support/staff';
import type { Staff } from './support/staff';

const names = [...tomcats, ...tugboats];

/** The team that was entered earlier wins, by a margin that leaves no ties. 11–0 would be queried. */
const winningGoals = [16, 15, 14, 13, 12, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
const goalsOf = (side, other) =>
  names.indexOf(side.name) < names.indexOf(other.name) ? winningGoals[names.indexOf(side.name)] : 0;

async function logIn({ type, tap }: Staff, { email, password }) {
  await type('Email', email);
  await type('Password', password);
  await tap('LOGIN');
}

const scoreOf = ({ home, away }) => ({ home: goalsOf(home, away), away: goalsOf(away, home) });

/** The first game of each round is scored by touch. */
async function playRounds(staff: Staff, first: number, last: number) {
  for (let round = first; round <= last; round += 1) {
    const [game, ...others] = (await staff.day()).games.filter((one) => one.round === round);
    for (const other of others)
      await staff.act({ type: 'score', game: other.id, ...scoreOf(other) });
    await staff.enterScore(game, scoreOf(game).home, scoreOf(game).away);
  }
}

test('a whole day by touch: a sheet is lost at 8:25, and two champions are crowned by 5:30 PM @slow', async ({
  openDesk,
}) => {
  let staff = await openDesk({ now: `${GAME_DAY}T07:30`, loggedIn: false });

  /** A kill, which must lose nothing, and a start at a later time of day. */
  async function returnAt(time: number) {
    const before = await staff.day();
    const child = staff.app.process();
    killGroup(child);
    await once(child, 'exit');
    const clock = new Date(time * 60_000).toISOString().slice(11, 16);
    staff = await openDesk({ dataDir: staff.dataDir, now: `${GAME_DAY}T${clock}` });
    await staff.tap('Schedule Management');
    expect(await staff.day()).toEqual(before);
  }

  storeOwnLogin(staff.dataDir);
  await logIn(staff, ownLogin);
  await expect(staff.button('Team Management')).toBeVisible();

  await test.step('sixteen teams, and the draw', async () => {
    await staff.addTeams(tomcats);
    await staff.addTeams(tugboats, 'tugboat');
    await staff.tap('Schedule Management', 'Make a draw');
    await expect(staff.region(/^34 games, 8:00 AM.+4:20 PM$/)).toBeVisible();
    await staff.tap('Publish this draw');
    await expect(staff.lastSave).toContainText('Publish the draw');
  });

  await test.step('sheet 3 is lost, and the day is shortened', async () => {
    const stopped = (await staff.day()).games[2];
    await returnAt(8 * 60 + 25);
    await staff.tap('Delay & ice', 'Close sheet 3');
    await staff.answer('No, play it next');
    await expect(staff.dialog).toContainText('The day ends at 7:50 PM instead of 4:20 PM');
    await expect(staff.region(/^Tell \d+ teams$/)).toContainText(stopped.home.name);
    await staff.answer('Close it, then finish sooner');
    await staff.tap('+1 hour');
    await expect(staff.page.getByRole('group', { name: 'It must end by' })).toContainText(
      '5:30 PM',
    );
    await staff.tap('Choose plan 1');
    await staff.answer('Shorten it');
    await expect(staff.lastSave).toContainText('Shorten the day');

    const replay = (await staff.day()).games.find(({ id }) => id === stopped.id);
    expect(replay.round).toBe(2);
    await staff.tap('Games');
    await expect(staff.card(replay)).toContainText('Moved from 8:00 AM · Sheet 3');
  });

  const { games, end } = await staff.day();
  const lastPreliminary = games.findLast(({ stage }) => stage === 'preliminary');
  expect(end).toBeLessThanOrEqual(17 * 60 + 30);
  expect(games.map(({ sheet }) => sheet)).not.toContain(3);

  await test.step('the preliminary scores, one of them the wrong way round', async () => {
    const [game] = games;
    const [home, away] = [goalsOf(game.home, game.away), goalsOf(game.away, game.home)];
    await returnAt(lastPreliminary.end);
    await playRounds(staff, 1, 1);
    await staff.enterScore(game, away, home);
    await playRounds(staff, 2, 4);
    await expect(staff.region('Round 5'), 'the list moves on').toBeInViewport({ ratio: 0.99 });
    await staff.enterScore(game, home, away);
    await expect(staff.lastSave).toContainText('Correct to');
    await expect(staff.card(game), 'the list stays scrolled').toBeInViewport();
    await playRounds(staff, 5, lastPreliminary.round);
  });

  const next = lastPreliminary.round + 1;
  await test.step('the playoffs, whose scores are all entered in the evening', async () => {
    await returnAt(end);
    await expect(staff.region(`Round ${next}`), 'the list opens there').toBeInViewport();
    for (const stage of ['quarterfinal', 'semifinal']) await staff.play(stage, scoreOf);
    await playRounds(staff, games.at(-1).round, games.at(-1).round);
  });
  await expect(staff.region('Tomcat champions')).toContainText(tomcats[0]);
  await expect(staff.region('Tugboat champions')).toContainText(tugboats[0]);
  await expect(staff.region('Tomcat champions')).toBeInViewport();
  expect(await staff.day()).toMatchObject({ finished: true, end });

  await staff.tap('Dashboard', staff.page.getByRole('link', { name: 'Back to the tournament' }));
  const lobby = staff.page.locator('section', { hasText: 'Tomcat champions' }).first();
  await expect(lobby).toContainText(new RegExp(`${tomcats[0]}.*${tugboats[0]}`));
});

test('a weekend of 96 teams: a delay spills into Saturday, and a game moves back to Friday @slow', async ({
  launch,
  tempDir,
}) => {
  const { dataDir, args } = playedFolder(tempDir(), tournaments.eightDivisions, '2027-02-19T15:35');
  const staff = await staffAt(await launch({ dataDir, args: [...args, '--route', '/admin'] }));
  await staff.skipLogin();
  await staff.tap('Schedule Management');
  await expect(staff.region('Round 12'), 'the list opens at the next round').toBeInViewport();
  await staff.tap('Delay & ice', '+60', '+60', '−5', /^Play resumes at/);
  await expect(staff.dialog).toContainText('Friday would run until 6:05 PM.');
  await staff.answer('Move 8 games to Saturday');
  await expect(staff.dialog).toContainText('Saturday ends at 5:00 PM instead of 4:10 PM');
  await staff.answer('Go ahead');

  await staff.tap('Saturday', 'Not on Saturday');
  await staff.answer('Play late');
  await expect(staff.dialog).toContainText('Saturday has no games');
  await staff.answer('Go back');
  await staff.tap('Games', 'Saturday');
  const game = (await staff.day()).games.find(({ round }) => round === 12);
  await staff.tap(staff.card(game), 'Move game', 'Friday');
  await staff.tap(staff.button(/Empty ice/).first());
  await expect(staff.dialog).toContainText('8:00 AM Saturday, Sheet 1');
  await staff.answer('Go ahead');
  await expect(staff.lastSave).toContainText(`Move ${game.home.name} vs ${game.away.name}`);

  const [first] = (await staff.day()).games;
  await staff.act({ type: 'clear-result', game: first.id });
  await staff.tap('Scores needed: 1');
  await expect(staff.region(`Round ${first.round}`)).toContainText('Friday 8:00');
});

test('a missing score holds up the semifinals, and staff say that they were not played', async ({
  openDesk,
}) => {
  const staff = await openDesk({ now: `${GAME_DAY}T15:00` });
  const [missing, ...others] = (await staff.publish()).games.filter(
    ({ stage }) => stage === 'preliminary',
  );
  for (const game of others) await staff.act({ type: 'score', game: game.id, ...scoreOf(game) });
  await expect(staff.page.getByRole('alert')).toContainText('3 games cannot start without');
  await staff.tap('Schedule Management');
  await expect(staff.button(/semifinal 1.*Held up/)).toBeVisible();
  await staff.tap('Enter the score');
  const { home, away } = scoreOf(missing);
  await staff.tapGoals(missing.home.name, home);
  await staff.tapGoals(missing.away.name, away);
  await staff.tap(`Save ${home}–${away}`);
  await expect(staff.dialog).toContainText(/Were the 2 games at .* played\?/);
  await staff.answer('No, give them new times');
  await staff.answer('Go ahead');
  await expect(staff.button(/semifinal 1.*To come/)).toBeVisible();
  await expect(staff.page.getByRole('alert')).toBeHidden();
});

test('a lost morning, and then a lost Sunday, each take one answer and a choice of plans', async ({
  launch,
  tempDir,
}) => {
  const { dataDir } = playedFolder(tempDir(), tournaments.threeCups, '2027-01-29T20:00');
  const args = ['--now', '2027-01-30T11:00', '--route', '/admin'];
  const staff = await staffAt(await launch({ dataDir, args }));
  const { tap, answer, dialog } = staff;
  await staff.skipLogin();
  await tap('Schedule Management', 'Delay & ice', '+60', '+60', '−15');
  await tap('Play resumes at 1:00 PM');
  await expect(dialog).toContainText('Were these 12 games played?');
  await answer('No, play them first');
  await expect(dialog).toContainText('Saturday would run until 5:30 PM.');
  await answer('Plan 1: end at 4:25 PM');
  await expect(dialog).toContainText('Play is shortened: 30-minute games');
  await answer('Go ahead');
  await expect(staff.region('When does play resume?')).toContainText('set for 1:00 PM');

  await tap('Finish sooner', 'Sunday', '−1 hour', '−1 hour', '−1 hour');
  await expect(staff.region(/^Plan 3/)).toContainText('12 teams lose their playoff game.');
  await tap('Back', 'Sunday', 'Not on Sunday');
  await answer('Decide on the standings');
  await expect(dialog.getByText('24 teams lose a game.')).toBeInViewport();
  await answer('Go back');

  await tap('Saturday', 'Not today');
  await expect(dialog).toContainText('Sunday would run until');
  await answer('Play late');
  await answer('Call it off');
  await expect(staff.region('Days')).toContainText('Saturday is called off');
});

test('after games move to Sunday, Finish sooner opens on Sunday and its published end @slow', async ({
  launch,
  tempDir,
}) => {
  const { dataDir, args } = playedFolder(tempDir(), bigEvent, '2027-02-06T11:35');
  const size = { width: 800, height: 450 };
  const staff = await staffAt(
    await launch({ dataDir, size, args: [...args, '--route', '/admin'] }),
  );
  await staff.skipLogin();
  await staff.tap('Schedule Management', 'Delay & ice', '+60', '+60', 'Play resumes at 1:50 PM');
  await staff.answer('Move 18 games to Sunday');
  await staff.answer('Go ahead, then finish sooner');
  await expect(staff.region(/^As it stands, Sunday/)).toContainText('2:30 PM');
  await expect(staff.button('Choose plan 1')).toBeInViewport();
});
