import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './support/content';
import { setupForm } from './support/setup';
import { expect, test } from './support/staff';

test('Setup starts a new season, and a running kiosk follows with no alarm @slow', async ({
  openDesk,
  launch,
}) => {
  const staff = await openDesk({
    args: ['--windowed', '--route', '/admin', '--now', '2027-02-13T08:35'],
  });
  const [game] = (await staff.publish()).games;
  await staff.act({ type: 'score', game: game.id, home: 2, away: 1 });
  const { dataDir } = staff;
  const { page } = await launch({ dataDir, args: ['--setup', '--now', '2027-10-05T12:00'] });
  const { goTo, press } = setupForm(page);

  await goTo('Desk and login');
  await press('New season');
  await expect(page.getByRole('dialog')).toContainText('4 teams, the draw and every score leave');
  await press('Go back');
  expect(await staff.teams()).toHaveLength(4);
  await press('New season');
  await press('Start it');
  await expect(page.getByText('The new season has started.')).toBeVisible();

  await expect
    .poll(async () => (await staff.snapshot()).desk.staff)
    .toMatchObject({ number: 2, teams: [], storageProblem: null, pastSeasons: [{ teams: 4 }] });
  expect(readdirSync(dataDir).join()).not.toContain('replaced');
});

test('a folder of the last release keeps its terms, and a file with only a title has none', async ({
  launch,
  tempDir,
}) => {
  const dataDir = tempDir();
  cpSync(join(projectRoot, 'tests/fixtures/release-3/data'), dataDir, { recursive: true });
  const used = await launch({ dataDir, args: ['--windowed', '--now', '2026-11-01T12:00'] });
  await expect(used.page.locator('#policy')).toContainText(/Payment is non-refundable.*2-year ban/);
  expect(readFileSync(join(dataDir, 'tournament.yaml'), 'utf8')).toContain('terms: non-refundable');
  await used.close();

  const { page } = await launch({ yaml: 'title: Cup', env: { TZ: 'Europe/Oslo' } });
  await expect(page.locator('#contact')).toBeAttached();
  await expect(page.locator('#policy')).toHaveCount(0);
  await expect(page.locator('body')).not.toContainText(/December|refund|\bban\b|payment app/i);
  expect((await page.evaluate(() => window.kiosk.getSnapshot())).content.timeZone).toBe(
    'Europe/Oslo',
  );
});

test('what Setup saves goes by --now @slow', async ({ launch }) => {
  const { page, dataDir } = await launch({ args: ['--setup', '--now', '2031-10-05T12:00'] });
  const saved = await page.evaluate(
    (place) =>
      window.kiosk.send({ type: 'website', action: { type: 'save', item: 'site', place } }),
    dataDir,
  );
  expect(readFileSync(join(saved.value.path, 'index.html'), 'utf8')).toContain('February 14, 2032');
});
