import { once } from 'node:events';
import { killGroup } from './support/processes';
import { expect, GAME_DAY, ownLogin, sampleLogin, test, tomcats, tugboats } from './support/staff';
import type { Staff } from './support/staff';

const names = [...tomcats, ...tugboats];

/** The team that was entered earlier wins, by a margin that leaves no ties. */
const goalsOf = (side, other) =>
  names.indexOf(side.name) < names.indexOf(other.name) ? 16 - names.indexOf(side.name) : 0;

async function logIn({ type, tap }: Staff, { email, password }) {
  await type('Email', email);
  await type('Password', password);
  await tap('LOGIN');
}

async function playRounds(staff: Staff, rounds: number[]) {
  for (const round of rounds) {
    for (const game of (await staff.day()).games.filter((one) => one.round === round)) {
      const tapsBefore = staff.tapsSoFar();
      await staff.enterScore(game, goalsOf(game.home, game.away), goalsOf(game.away, game.home));
      expect(staff.tapsSoFar() - tapsBefore).toBeLessThanOrEqual(6);
    }
  }
}

test('a whole day by touch, from the first team to two champions', async ({ openDesk }) => {
  test.setTimeout(600_000);
  let staff = await openDesk({ now: `${GAME_DAY}T07:30`, loggedIn: false });

  await test.step('the first login chooses its own pair', async () => {
    await logIn(staff, sampleLogin);
    await staff.type('New email', ownLogin.email);
    await staff.type('New password', ownLogin.password);
    await staff.type('Password again', ownLogin.password);
    await staff.tap('Save login');
  });

  await test.step('sixteen teams, and the draw', async () => {
    await staff.tap('Team Management', 'Add a Tomcat team');
    for (const name of names) {
      if (name === tugboats[0]) await staff.tap('Tugboat');
      await staff.keys(name);
      await staff.tap('Add team');
      await expect(staff.page.getByText(`${name} is registered.`)).toBeVisible();
    }
    await staff.tap('Back');
    await expect(staff.region('Tomcat: 12 of 12')).toBeVisible();
    await expect(staff.region('Tugboat: 4 of 4')).toBeVisible();
    await staff.tap('Dashboard', 'Schedule Management', 'Make a draw');
    await expect(staff.region(/^34 games, 8:00 AM.+4:20 PM$/)).toBeVisible();
    await staff.tap('Publish this draw');
    await expect(staff.lastSave).toContainText('Publish the draw');
  });

  await test.step('the morning, with a score entered the wrong way round', async () => {
    const [game] = (await staff.day()).games;
    const [home, away] = [goalsOf(game.home, game.away), goalsOf(game.away, game.home)];
    await playRounds(staff, [1]);
    await staff.tap('Results');
    await staff.enterScore(game, away, home);
    await staff.tap('Scores');
    await playRounds(staff, [2, 3, 4]);
    await staff.tap('Results');
    await staff.enterScore(game, home, away);
    await expect(staff.lastSave).toContainText('Correct to');
    await expect(staff.card(game), 'the list stays scrolled').toBeInViewport();
  });

  await test.step('a delay', async () => {
    await staff.tap('Delay & ice', '+15', '+5', 'Delay by 20 minutes');
    await expect(staff.region('Delay: running 20 minutes late')).toBeVisible();
  });

  await test.step('a kill loses nothing', async () => {
    const before = await staff.day();
    const child = staff.app.process();
    killGroup(child.pid);
    await once(child, 'exit');
    staff = await openDesk({ dataDir: staff.dataDir, now: `${GAME_DAY}T11:00`, loggedIn: false });
    await logIn(staff, ownLogin);
    await staff.tap('Schedule Management');
    expect(await staff.day()).toEqual(before);
    await expect(staff.region('Round 5')).toContainText('11:10');
  });

  await playRounds(staff, [5, 6, 7, 8, 9, 10, 11, 12]);
  await expect(staff.region('Tomcat champions')).toContainText(tomcats[0]);
  await expect(staff.region('Tugboat champions')).toContainText(tugboats[0]);

  await staff.tap('Dashboard', staff.page.getByRole('link', { name: 'Back to the tournament' }));
  const lobby = staff.page.locator('section', { hasText: 'Tomcat champions' }).first();
  await expect(lobby).toContainText(new RegExp(`${tomcats[0]}.*${tugboats[0]}`));
});
