import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, tugboats } from './support/staff';

test('a team is added, edited and removed, and the counters follow', async ({ openDesk }) => {
  const staff = await openDesk();
  const { tap, type, keys, answer, dialog, region, teams, snapshot } = staff;
  await tap('Team Management', 'Add team to Tugboat');
  await keys('Mud');
  await type('Captain', 'Al');
  await type('Phone', '555');
  await type('Email', 'a@b');
  await type('Note for staff', 'Late');
  await tap('Paid', 'Add team');
  const entry = {
    name: 'Mud',
    division: 'tugboat',
    captain: 'Al',
    phone: '555',
    email: 'a@b',
    note: 'Late',
    paid: true,
  };
  await expect.poll(teams).toMatchObject([entry]);

  await keys('Mud');
  await tap('Add team');
  await expect(dialog).toContainText('There is already a team called Mud.');
  await answer('OK');

  await tap('Back');
  await answer('Leave');
  await tap(/^Mud/, 'Division: Tugboat');
  await answer('Tomcat');
  await type('Team name', 'dy');
  await tap('Back');
  await expect(dialog).toContainText('Your changes to Mud are not saved.');
  await answer('Keep editing');
  await tap('Save changes');
  await expect(region('Tomcat: 1 of 12')).toContainText('Muddy');
  // A finger that bounces saves once.
  const paid = staff.button('Paid: Muddy');
  await staff.doubleTap(paid, () => expect(paid).toHaveAttribute('aria-pressed', 'false'));
  await expect.poll(teams).toMatchObject([{ name: 'Muddy', paid: false }]);
  const { counts } = (await snapshot()).desk;
  expect(counts).toMatchObject({ divisions: [{ registered: 1 }, { registered: 0 }] });

  await tap(/^Muddy/, 'Not playing', /^It was entered by mistake/);
  await answer('Remove');
  await expect(region('Tomcat: 0 of 12')).toBeVisible();
});

test('a freed place is offered down the waitlist, in order @slow', async ({ openDesk }) => {
  const staff = await openDesk({ now: '2026-12-20T10:00' });
  const { page, tap, answer } = staff;
  await staff.addTeams([...tugboats, 'Ram', 'Sky'], 'tugboat', { phone: '555-0100' });
  await tap('Team Management', 'Add team to Tugboat');
  await staff.keys('Tor');
  await expect(page.getByText('this team joins the waitlist')).toBeVisible();
  await tap('Add team');
  await expect(page.getByText('Tor is on the waitlist.')).toBeVisible();

  await tap('Back', 'Mud', 'Not playing', /^It canceled/);
  await expect(staff.dialog).toContainText('December 20, 2026: No ban.');
  await answer('Cancel the entry');
  await expect(page.getByRole('alert')).toContainText(/Offer it to Ram.*555-0100/);
  await staff.button(/^Mud/).scrollIntoViewIfNeeded();
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await tap('They decline');
  await answer('Cancel the entry');
  await expect(page.getByRole('alert')).toContainText('Offer it to Sky');
  await tap('They accept');
  await expect(staff.region('Tugboat: 4 of 4')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Waitlist' })).toHaveText(/^1\. Tor\s*Paid$/);

  await tap(/^Mud/, 'Bring it back');
  await answer('Bring it back');
  await staff.act({ type: 'cancel-team', team: 'team-2' });
  await tap('2. Mud');
  await staff.type('Captain', 'Al');
  await tap('Give it a place');
  await expect(staff.dialog).toContainText('Mud is not next on the waitlist');
  await answer('Go ahead');
  await expect
    .poll(staff.teams)
    .toContainEqual(expect.objectContaining({ name: 'Mud', captain: 'Al', status: 'registered' }));
});

test('a late cancellation is a ban, which warns in the next season @slow', async ({ openDesk }) => {
  const staff = await openDesk({ now: '2027-02-05T10:00' });
  const { page, tap, keys, answer, dialog } = staff;
  await staff.addTeams(['Ash'], 'tomcat', { captain: 'Al' });
  await tap('Team Management', /^Ash/, 'Not playing', '−1 week');
  await expect(staff.button(/^It canceled/)).toContainText('A ban for the following year');
  await tap('+1 day', /^It canceled/);
  await expect(dialog).toContainText('January 30, 2027: A 2-year ban, for 2028 and 2029.');
  await answer('Cancel the entry');

  await tap('Seasons & bans', 'Start a new season');
  await answer('Start it');
  await tap('Team Management', 'Seasons & bans');
  await expect(staff.region('Bans')).toContainText('Ash, captain Al Banned through 2029');
  expect(await staff.teams()).toEqual([]);
  expect(readFileSync(join(staff.dataDir, 'seasons/season-1/season.log'), 'utf8')).toContain('Ash');

  staff.editContent({ date: '2028-02-12' });
  await tap('Teams', 'Add team to Tomcat');
  await keys('Ash');
  await expect(page.getByRole('alert')).toContainText('Ash is banned through 2029');
  await keys('y');
  await expect(page.getByRole('alert')).toBeHidden();
  await staff.type('Captain', 'Al');
  await expect(staff.button('Add team')).toBeInViewport({ ratio: 0.99 });
  await tap('Add team');
  await expect(dialog).toContainText('Al, captain of Ash, is banned through 2029');
  await answer('Enter it anyway');
  await expect(page.getByText('Ashy is registered.')).toBeVisible();
  await tap('Back');
  await expect(staff.button(/^Ashy/)).toContainText('Banned');

  staff.editContent({ date: '2030-02-16' });
  await tap('Seasons & bans');
  await expect(staff.region('Bans')).toContainText('Expired after 2029');
  await expect(staff.button('Lift the ban on Ash')).toBeHidden();
  staff.editContent({ date: '2028-02-12' });
  await tap('Lift the ban on Ash');
  await answer('Lift it');
  await expect(staff.region('Bans')).toContainText('No team is banned.');
});

test('a past season is read, and saved to a drive whole @slow', async ({ openDesk }) => {
  const staff = await openDesk({ now: '2027-02-14T10:00' });
  const { tap, region, page } = staff;
  await staff.addTeams(['Zed']);
  await staff.act({ type: 'cancel-team', team: 'team-1' });
  await staff.publish();
  for (const stage of ['preliminary', 'semifinal', 'final']) await staff.play(stage);
  await staff.act({ type: 'new-season' });
  await expect(page.getByRole('alert')).toContainText('February 13, 2027, has passed');

  await tap('Team Management', 'Seasons & bans', '2027: season 1, 4 teams Tomcat: Ash');
  await expect(region('Tomcat champions')).toContainText('Ash');
  await expect(page.getByRole('row', { name: 'Ash' })).toContainText('3-0-0');
  await tap('Games');
  await expect(page.getByRole('row', { name: 'Tomcat final' })).toContainText('Ash 3–1 Bay');
  await tap('Teams');
  await expect(region('Tomcat')).toContainText('Zed Canceled');
  await tap('Save to a drive', 'Save spreadsheets');
  const folder = join(staff.dataDir, 'private-exports/season-1');
  await expect(staff.dialog).toContainText(folder);
  expect(readFileSync(join(folder, 'teams.csv'), 'utf8')).toMatch(/^Zed,.*,yes,2027-02-14,/m);
});
