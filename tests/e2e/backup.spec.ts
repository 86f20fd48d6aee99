import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { smallTargetsOn, violationsOn } from './support/accessibility';
import { plugIn } from './support/drive';
import { expect, test } from './support/staff';

test('staff back up to a USB drive and restore from it, by touch alone @slow', async ({
  openDesk,
  tempDir,
}) => {
  test.skip(process.platform !== 'linux', "Adds a drive to Linux's table of mounts.");
  const staff = await openDesk({ yaml: { title: 'Nederland Cup' } });
  const stick = join(tempDir(), 'STICK');
  mkdirSync(stick);
  const { page, tap, region } = staff;
  const teams = async () => (await staff.teams()).map(({ name }) => name);
  await staff.addTeams(['Ash', 'Bay']);

  await tap('Settings', 'Backup');
  await expect(page.getByRole('heading', { name: 'Restore', exact: true })).toBeVisible();
  await plugIn(staff.app, stick);
  await tap('Back up to STICK');
  await expect(
    page.getByText('Backed up to STICK and checked: the settings and 2 teams.'),
  ).toBeVisible();
  await staff.addTeams(['Cub']);
  await tap(region('On STICK').getByRole('button'));
  await expect(page.getByRole('row', { name: 'Teams' })).toHaveText('Teams32');
  expect([await violationsOn(page), await smallTargetsOn(page)]).toEqual([[], []]);
  await tap('Restore');
  await expect(page.getByText(/^Restored the backup of Feb 13, 2027, 8:3\d AM/)).toBeVisible();
  await expect.poll(teams).toEqual(['Ash', 'Bay']);
  expect([await violationsOn(page), await smallTargetsOn(page)]).toEqual([[], []]);

  await tap(region(/^Set aside/).getByRole('button'), 'Restore');
  await expect.poll(teams).toEqual(['Ash', 'Bay', 'Cub']);
  expect((await staff.snapshot()).desk.staff.storageProblem).toBeNull();
});

test('Setup restores on a new PC beside a running kiosk, which then outlives its folder @slow', async ({
  launch,
  tempDir,
}) => {
  const backup = join(tempDir(), 'backup');
  cpSync(join(import.meta.dirname, '../fixtures/backup-v1'), backup, { recursive: true });
  const kiosk = await launch({ args: ['--windowed'] });
  const { dataDir } = kiosk;
  const setup = await launch({ dataDir, args: ['--setup'] });
  const press = (name) => setup.page.getByRole('button', { name }).last().click();
  const shown = () => kiosk.page.evaluate(() => window.kiosk.getSnapshot());
  await setup.app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ filePaths: [folder] });
  }, backup);

  await press('Backup');
  await press('Choose a folder');
  await press('Fixture Cup');
  await expect(setup.page.getByText('The login becomes desk@example.com')).toBeVisible();
  await press(/^Restore$/);
  await expect(setup.page.getByText('the settings, 9 teams, 14 results and 1 image')).toBeVisible();
  await expect(kiosk.page.locator('#hero')).toContainText('Fixture Cup');
  await expect.poll(async () => (await shown()).desk?.teams.length).toBe(9);
  await press('Tournament');
  await expect(setup.page.getByRole('textbox', { name: 'Title', exact: true })).toHaveValue(
    'Fixture Cup',
  );
  await setup.close();

  rmSync(dataDir, { recursive: true });
  const kept = ['tournament.yaml', 'admin.json', 'season.log'];
  await expect.poll(() => kept.filter((name) => existsSync(join(dataDir, name)))).toEqual(kept);
  await kiosk.close();
  const restarted = await launch({ dataDir });
  await expect(restarted.page.locator('#hero')).toContainText('Fixture Cup');
});

test('any start, even with no display, first finishes a restore that was killed', async ({
  runFlags,
  tempDir,
}) => {
  const dataDir = tempDir();
  mkdirSync(join(dataDir, '.restore-ready/files'), { recursive: true });
  writeFileSync(join(dataDir, '.restore-ready/files/tournament.yaml'), 'title: Restored Cup\n');
  const { stdout, stderr } = await runFlags(['--check'], { dataDir, yaml: { title: 'Old Cup' } });
  expect(stdout).toContain('Restored Cup');
  expect(stderr).toContain('A restore was interrupted, and is now finished.');
  expect(readdirSync(dataDir)).not.toContain('.restore-ready');
});
