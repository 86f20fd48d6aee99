import { once } from 'node:events';
import { readdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/staff';

test('an import is previewed, and an open question stops all of it @slow', async ({ openDesk }) => {
  const { page, dataDir, tap, answer, button, dialog, region, teams } = await openDesk();
  writeFileSync(join(dataDir, 'bad.csv'), 'Team,Division\nAsh,Tomcat\nBay,Zamboni\n');
  await tap('Files', 'bad.csv');
  await expect(page.getByText('Row 3: Bay, Zamboni')).toBeVisible();
  await expect(button(/^Import/)).toHaveCount(0);

  await tap('Back');
  await expect(button('bad.csv')).toBeVisible();
  writeFileSync(join(dataDir, 'good.csv'), 'Division;Team\nTomcat;<b>Ash</b>\nTugboat;Mud\n');
  await tap('Look for a USB drive', 'good.csv');
  await expect(region('What would change')).toContainText('Add <b>Ash</b>');
  expect(await teams()).toEqual([]);
  await tap('Import these teams');
  await expect(dialog).toContainText('2 teams added');
  await answer('OK');
  expect(await teams()).toMatchObject([{ name: '<b>Ash</b>' }, { name: 'Mud' }]);
  await tap('good.csv');
  await expect(page.getByText('0 teams added, 0 changed, 2 unchanged')).toBeVisible();
});

test('results come in, and spreadsheets and PDFs go out @slow', async ({ openDesk }) => {
  const staff = await openDesk();
  const { dataDir, tap, answer, dialog } = staff;
  const [{ home, away }] = (await staff.publish()).games;
  const results = `Home,Away,Home score,Away score\n${away.name},${home.name},2,7\n`;
  writeFileSync(join(dataDir, 'results.csv'), results);
  await tap('Files', 'results.csv', 'Import these results');
  await answer('OK');
  expect((await staff.day()).games[0]).toMatchObject({ home: { goals: 7 }, away: { goals: 2 } });

  const folder = join(dataDir, 'private-exports');
  await tap('Save spreadsheets');
  await expect(dialog).toContainText(folder);
  await answer('OK');
  expect(readdirSync(folder).sort()).toEqual(['schedule.csv', 'standings.csv', 'teams.csv']);

  await tap('Dashboard', 'Print');
  const pdfs = { Schedule: 'schedule', 'Blank score cards': 'score-cards', Standings: 'standings' };
  for (const [name, file] of Object.entries(pdfs)) {
    await tap(staff.button(name, staff.region('PDFs to print')));
    const pdf = join(dataDir, 'exports', `${file}.pdf`);
    await expect(dialog).toContainText(pdf);
    await answer('OK');
    expect(readFileSync(pdf, 'latin1')).toMatch(/^%PDF.*\/Font.*%%EOF/s);
  }

  for (const stage of ['preliminary', 'semifinal', 'final']) await staff.play(stage);
  await expect(staff.region('PDFs to print')).toContainText(
    'No game is left that needs a score card',
  );
  await expect(staff.button('Blank score cards')).toBeHidden();
});

test('staff quit by touch, and undo still works after the restart @slow', async ({ openDesk }) => {
  const before = await openDesk();
  const [game] = (await before.publish()).games;
  await before.act({ type: 'score', game: game.id, home: 4, away: 1 });
  const exited = once(before.app.process(), 'exit');
  await before.tap('Quit the kiosk');
  // The window may be gone before it has acknowledged the touch.
  await before.answer('Quit').catch(() => {});
  expect(await exited).toEqual([0, null]);

  const { tap, answer, dialog, card } = await openDesk({ dataDir: before.dataDir });
  await tap('Schedule Management', 'Undo');
  await expect(dialog).toContainText(`${game.home.name} 4–1 ${game.away.name}`);
  await answer('Undo it');
  await expect(card(game)).toContainText('Score needed');
});

test('a full disk says so, and the score can be saved later', async ({ openDesk }) => {
  test.skip(process.platform !== 'linux', 'Needs /dev/full.');
  const staff = await openDesk();
  const { tap, dialog } = staff;
  const log = join(staff.dataDir, 'season.log');
  const [game] = (await staff.publish()).games;
  await tap('Schedule Management', staff.card(game));
  await staff.tapGoals(game.home.name, 4);
  await staff.tapGoals(game.away.name, 1);

  // Every write to this device fails as it does on a full disk.
  renameSync(log, `${log}.aside`);
  symlinkSync('/dev/full', log);
  await tap('Save 4–1');
  await expect(dialog).toContainText(/Not saved.*the disk is full/);
  expect((await staff.day()).games[0].status).toBe('ready');

  renameSync(`${log}.aside`, log);
  await staff.answer('OK');
  await tap('Save 4–1');
  await expect(staff.card(game)).toContainText('Saved');
  await expect(staff.page.getByRole('alert')).toBeHidden();
});

test('a damaged log locks the desk until staff restore the backup @slow', async ({ openDesk }) => {
  const before = await openDesk();
  await before.addTeams(['Ash']);
  await before.close();
  writeFileSync(join(before.dataDir, 'season.log'), 'Zamboni');

  const { page, tap, answer, lastSave } = await openDesk({ dataDir: before.dataDir });
  await expect(page.getByRole('alert')).toContainText('season.log is damaged');
  await tap('Restore a backup');
  await answer('Restore');
  await expect(page.getByRole('alert')).toBeHidden();
  await tap('Team Management', 'Paid: Ash');
  await expect(lastSave).toContainText('Mark Ash paid');
});
