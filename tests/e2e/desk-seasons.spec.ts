import { smallTargetsOn, violationsOn } from './support/accessibility';
import { expect, test, tomcats } from './support/staff';

test('a season with scores is postponed, and the date is then corrected', async ({ openDesk }) => {
  const staff = await openDesk();
  const { page, tap, answer, dialog } = staff;
  const { games } = await staff.publish();
  for (const { id } of games.filter(({ round }) => round === 1))
    await staff.act({ type: 'score', game: id, home: 3, away: 1 });
  await staff.act({ type: 'close-sheet', sheet: 1 });

  for (const [date, day] of [
    ['2027-02-27', 'February 27'],
    ['2027-02-20', 'February 20'],
  ]) {
    staff.editContent({ date });
    await expect(page.getByRole('alert')).toContainText(`The settings give ${day}, 2027.`);
    await tap('Move the season');
    await expect(dialog).toContainText('Did play begin on February 13, 2027?');
    await answer('Yes, played games keep their date');
    await expect(dialog).toContainText(`The next game is on Saturday, ${day}, 2027, at 9:20 AM.`);
    await answer('Move it');
    await expect(page.getByRole('alert')).toBeHidden();
  }
  await tap(page.getByRole('link'));
  await expect(page.locator('#hero')).toContainText('February 20, 2027');
  await expect(page.locator('body')).not.toContainText(/minutes late|have moved/);
});

test('a new season asks for each date that has passed', async ({ openDesk }) => {
  const yaml = {
    cancellation: { freeBefore: '2026-12-15' },
    registration: { deadline: '2027-01-15' },
  };
  const staff = await openDesk({ now: '2027-10-01T10:00', yaml });
  const { page, tap, button } = staff;
  const picker = page.getByRole('dialog');
  await staff.addTeams(['Ash']);
  await tap('Team Management', /^Seasons/, 'Start a new season');
  await staff.answer('Start it');

  await expect(page.getByRole('alert')).toContainText('December 15, 2026, has passed');
  await tap('Set the new dates');
  await expect(picker).toContainText('The tournament’s date for this season');
  expect([await violationsOn(page), await smallTargetsOn(page)]).toEqual([[], []]);
  await tap(button('Saturday, February 5, 2028', picker));
  await expect(picker).toContainText('The entry deadline for this season');
  await tap(button('Set no date', picker));
  await expect(picker).toContainText('The end of free cancellation for this season');
  await tap(button('Previous month', picker), button('Saturday, January 1, 2028', picker));
  await expect(page.getByRole('alert')).toBeHidden();
  const { content } = await staff.snapshot();
  expect([content.date, content.registration.deadline, content.cancellation.freeBefore]).toEqual([
    '2028-02-05',
    undefined,
    '2028-01-01',
  ]);
});

test('staff are told of a clock that is before the last save @slow', async ({ openDesk }) => {
  const first = await openDesk();
  await first.addTeams(['Ash']);
  await first.close();

  const staff = await openDesk({ dataDir: first.dataDir, now: '2020-01-01T00:10' });
  const notice = staff.page.getByRole('alert');
  await staff.addTeams(['Bay']);
  await expect(notice).toContainText(/Jan 1, 2020.*before the last save, Feb 13, 2027, 8:3\d AM/);
  await staff.tap('The clock is right');
  await staff.answer('It is right');
  await expect(notice).toBeHidden();
});

test('two quick taps give one place, and a canceled team shows its refund @slow', async ({
  openDesk,
}) => {
  const yaml = { cancellation: { freeBefore: '2026-12-15' } };
  const staff = await openDesk({ now: '2026-12-01T10:00', yaml });
  const { page, tap, button } = staff;
  await staff.addTeams([...tomcats, 'Yak', 'Zed'], 'tomcat', { paid: true });
  for (const team of ['team-1', 'team-2']) await staff.act({ type: 'cancel-team', team });
  await tap('Team Management');

  const { x, y, width, height } = await button('They accept').boundingBox();
  await tap('They accept');
  await expect(page.getByRole('alert')).toContainText('Offer it to Zed');
  await expect(button('They accept')).toBeDisabled();
  // Far enough from the first tap not to count as a bounce.
  await staff.finger.tapAt(x + width - 10, y + height / 2);
  await expect(button('They accept')).toBeEnabled();
  expect((await staff.teams()).at(-1)).toMatchObject({ name: 'Zed', status: 'waitlisted' });

  await expect(button(/^Ash/)).toContainText('Dec 1, 2026 · Refund owed');
  await tap(/^Ash/, 'No refund', 'Back');
  await expect(button(/^Ash/)).toContainText('No refund');
});
