import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from './support/content';
import { hasX } from './support/display';
import { plugIn } from './support/drive';
import { setupForm } from './support/setup';
import { expect, ownLogin, sampleLogin, staffAt, test } from './support/staff';

const picture = join(projectRoot, 'resources/icon.png');
const sample = readFileSync(join(projectRoot, 'resources/tournament.yaml'), 'utf8');
const notesIn = (text: string) => text.match(/^ *#.*/gm);

test("Setup alone turns the sample into a rink's own tournament, beside a running kiosk @slow", async ({
  launch,
}) => {
  test.slow();
  const kiosk = await launch({ args: ['--windowed'] });
  const { dataDir } = kiosk;
  const file = join(dataDir, 'tournament.yaml');
  const { page, app } = await launch({ dataDir, args: ['--setup', '--now', '2026-10-05T12:00'] });
  const preview = page.frameLocator('iframe');
  const { field, group, region, press, fill, pickDate, status, goTo } = setupForm(page);
  const ticks = region('Make it yours').getByLabel('Done:');
  const chooseImage = (name: string, path) =>
    group(name).locator('[type=file]').setInputFiles(path);

  await test.step('the preview follows the form, and the lobby waits for a save', async () => {
    await expect(field('Title')).toHaveValue('Timberline Pond Hockey Classic');
    await field('Title').fill('Nederland Cup: Year #5');
    await expect(preview.locator('#hero')).toContainText('Nederland Cup: Year #5');
    await pickDate('Date', '2027-02-20');
    await press('Mountain (Denver)');
    await press('Central (Chicago)');
    await fill({
      Subtitle: '',
      'Rink or pond': 'Barker Pond',
      'Town and state': '',
      Phone: '',
      'Small print': '',
    });
    await field('Email').fill('cup at example.org');
    await expect(preview.locator('#contact')).toBeInViewport();
  });

  await test.step('a mistake is shown at its field, and nothing is written', async () => {
    await press('Towns');
    await press('Remove all');
    await press('Save');
    await expect(group('Email').getByRole('alert')).toContainText('not an email address');
    expect(readFileSync(file, 'utf8')).toBe(sample);
    await field('Email').fill('cup@example.org');
  });

  await test.step('its own divisions, policy, days and ranking', async () => {
    await goTo('Divisions');
    await field('Players a side').fill('4');
    await press('Remove Tugboat');
    await press('Tomcat');
    await fill({ Name: 'Lynx', Description: 'Fast.', 'Most teams': 8 });
    await press('4', group('Teams in the playoffs'));
    await press('On', group('Bronze game'));
    for (const [index, cup] of ['Gold', 'Tin'].entries()) {
      await press('Add a cup');
      await field(`Cup ${index + 1}`).fill(cup);
    }
    await press('Add a division');
    await fill({ Name: 'Kits', 'Most teams': 4 });
    await press('None', group('Teams in the playoffs'));
    await press('Move Kits up');
    await expect(region('Games and hours')).toContainText('26 games');
    await press(/^Keep what/, region('Divisions'));

    await goTo('Schedule');
    await press('2 days');
    await fill({ 'Sheets of ice': 1, 'Sunday: over by': '10:00 AM' });
    await expect(region('Games and hours')).toContainText(/would end at .* It would fit with/);
    await fill({ 'Sheets of ice': 3, 'Sunday: over by': '3:00 PM' });
    await expect(region('Games and hours')).not.toContainText('would');
    await press(/^Keep/, region('Timetable'));

    await goTo('Sign-up and fees');
    await field('Fee').fill('250');
    await expect(group('Fee').getByRole('note')).toContainText('no currency');
    await fill({ Fee: '$250', 'Payment terms': 'Pay at the pond.' });
    await field('Paid through').fill('');
    await press(/^Keep/, region('Cancellation'));

    await goTo('Points and ranking');
    await press('Remove head to head');
    await press('Move goal difference up');
    await goTo('Look');
    await press('Team counts: shown');
    await expect(preview.locator('body')).toContainText('Lynx');
  });

  await test.step('images, a sponsor, a slide, the desk and the login', async () => {
    await chooseImage('Logo', {
      name: 'notes.png',
      mimeType: 'image/png',
      buffer: Buffer.from('words'),
    });
    await expect(group('Logo').getByRole('alert')).toContainText('is not an image');
    await chooseImage('Logo', picture);
    await expect(group('Logo').locator('img')).toBeVisible();
    await press('Sponsors');
    await press('Add a sponsor');
    await expect(field('Name')).toBeFocused();
    await page.keyboard.type('Happy Trails Bakery');
    await expect(preview.locator('#sponsors')).toBeInViewport();
    await press('Slides');
    await press('Add a slide');
    await field('Title').fill('Parking');
    await field('Text').fill('North lot only.\nNo trailers.');
    await expect(preview.getByText('No trailers.')).toBeInViewport();
    await press('Desk and login');
    await group('The desk').getByRole('button', { name: 'On' }).click();
    await press('Save');
    await expect(group('The desk').getByRole('alert')).toContainText('needs your own login');
    await field('New email').fill(ownLogin.email);
    await page.getByLabel('New password').fill(ownLogin.password);
    await page.getByLabel('Password again').fill(ownLogin.password);
    await press('Store this login');
    await expect(page.getByText('The login is stored.')).toBeVisible();
    await goTo('Points and ranking');
    await press(/^Keep/);
  });

  await test.step('an edit by hand meanwhile is kept', async () => {
    writeFileSync(file, sample.replace('due: December 1', 'due: December 9'));
    await expect(status).toContainText('changed elsewhere');
    await press('Save');
    await expect(status).toHaveText('Saved.');
  });

  await expect(ticks).toHaveCount(11);
  await expect(page.getByText('sample', { exact: true })).toHaveCount(0);
  await expect(kiosk.page.locator('#hero')).toContainText('Nederland Cup: Year #5');
  const { content, imageUrls } = await kiosk.page.evaluate(() => window.kiosk.getSnapshot());
  expect(content).toMatchObject({
    date: '2027-02-20',
    timeZone: 'America/Chicago',
    venue: { name: 'Barker Pond' },
    contact: { email: 'cup@example.org' },
    payment: { due: 'December 9', terms: 'Pay at the pond.' },
    subtitle: 'A 4v4 pond hockey tournament',
    hide: ['counters'],
    divisions: [
      { id: 'kits', name: 'Kits', maxTeams: 4, playoffTeams: 0 },
      { id: 'tomcat', name: 'Lynx', playoffTeams: 4, bronzeGame: true, cups: ['Gold', 'Tin'] },
    ],
    schedule: {
      days: [
        { start: 480, end: 1020 },
        { start: 480, end: 900 },
      ],
    },
    rules: { ranking: ['goal difference', 'points', 'goals for'] },
    towns: [],
    sponsors: [{ name: 'Happy Trails Bakery' }],
    slides: [{ title: 'Parking', text: 'North lot only.\nNo trailers.' }],
    desk: true,
  });
  await expect(kiosk.page.locator('body')).not.toContainText(
    /Tomcat|Tugboat|Colorado|Alder|3v3|refundable|555/,
  );
  expect(Object.keys(imageUrls)).toEqual(['logo']);
  expect(notesIn(readFileSync(file, 'utf8'))).toEqual(notesIn(sample));
  const logIn = (login) =>
    kiosk.page.evaluate((sent) => window.kiosk.send(sent), { type: 'log-in', ...login });
  expect(await logIn(ownLogin)).toMatchObject({ ok: true });

  if (hasX) {
    await press('This PC');
    await press('On');
    await expect(page.getByText('Autostart is on.')).toBeVisible();
    const config = await app.evaluate((electron) => electron.app.getPath('appData'));
    expect(existsSync(join(config, 'autostart/pond-hockey-kiosk.desktop'))).toBe(true);
  }

  await press('Undo last save');
  await press('Undo last save');
  await expect(kiosk.page.locator('#hero')).toContainText('Timberline');
  expect(readFileSync(file, 'utf8')).toBe(sample.replace('December 1\n', 'December 9\n'));
});

test('a typed login is a change like any other: kept, asked about, and stored by Save', async ({
  launch,
}) => {
  const { page, app, dataDir } = await launch({ args: ['--setup'] });
  const { press, status } = setupForm(page);
  const stored = (name: string) => readFileSync(join(dataDir, name), 'utf8');

  await press('Desk and login');
  await page.getByLabel('New email').fill('discarded@example.org');
  await expect(status).toHaveText('Not saved yet: Staff login');
  await press('Discard changes');
  await press('Discard changes');
  await expect(page.getByLabel('New email')).toHaveValue('');

  await page.getByLabel('New email').fill(ownLogin.email);
  await page.getByLabel('New password').fill(ownLogin.password);
  await press('Start the kiosk');
  await expect(page.getByText('Save first.')).toBeVisible();
  const question = await app.evaluate(
    ({ BrowserWindow, dialog }) =>
      new Promise((resolve) => {
        dialog.showMessageBox = async (_, { message }) => {
          resolve(message);
          return { response: 0 };
        };
        BrowserWindow.getAllWindows()[0].close();
      }),
  );
  expect(question).toBe('Your changes are not saved.');

  await press('Tournament');
  await page.getByRole('textbox', { name: 'Title', exact: true }).fill('Nederland Cup');
  await press('Save');
  await expect(status).toHaveText('Nothing was saved. The two passwords do not match.');
  await expect(page.getByLabel('New email')).toHaveValue(ownLogin.email);
  expect(stored('tournament.yaml')).not.toContain('Nederland Cup');

  await page.getByLabel('Password again').fill(ownLogin.password);
  await press('Save');
  await expect(status).toHaveText('Saved. Use the new login from now on.');
  await expect(page.getByLabel('New password')).toHaveValue('');
  expect(stored('tournament.yaml')).toContain('Nederland Cup');
  await expect(page.getByText('Save first.')).toBeHidden();
  expect(stored('admin.json')).toContain(ownLogin.email);
});

test('by touch alone, staff postpone the date and add a sponsor @slow', async ({
  launch,
  tempDir,
}) => {
  test.slow();
  const yaml = { date: '2027-02-13', loop: { idleSeconds: 600 } };
  const staff = await staffAt(await launch({ yaml, args: ['--route', '/admin'] }));
  const { page, tap, button } = staff;
  const picker = page.getByRole('dialog');

  await test.step('the sample login only points to Setup', async () => {
    await expect(page.getByLabel('Password')).toBeVisible();
    await staff.send({ type: 'log-in', ...sampleLogin });
    await expect(page.getByText('Pond Hockey Kiosk Setup')).toBeVisible();
    await expect(button('Settings')).toHaveCount(0);
    expect(await staff.send({ type: 'settings', action: { type: 'open' } })).toMatchObject({
      ok: false,
    });
  });

  staff.editContent({ desk: 'on' });
  await staff.skipLogin();
  const drive = hasX ? tempDir() : staff.dataDir;
  copyFileSync(picture, join(drive, 'bank logo.png'));
  await plugIn(staff.app, drive);

  await tap('Settings');
  await tap('Tournament');
  await tap('Saturday, February 13, 2027');
  await tap(button('Saturday, February 27, 2027', picker), 'Settings', 'Sponsors', 'Add a sponsor');
  await staff.keys('Bank');
  await tap('Choose an image');
  await expect(picker.locator('img')).toBeVisible();
  await tap(button('bank logo.png', picker));
  await expect(page.getByRole('group', { name: 'Logo' }).locator('img')).toBeVisible();
  await tap('Save');
  await expect(page.getByRole('status')).toHaveText('Saved.');

  await expect.poll(staff.snapshot).toMatchObject({
    content: { date: '2027-02-27', sponsors: [{ name: 'Bank' }] },
    imageUrls: { 'sponsor-0': expect.any(String) },
  });

  await tap('Settings', 'Desk and login', page.getByLabel('New email'));
  await staff.keys('ab');
  await expect(page.getByLabel('New email')).toHaveValue('ab');
  await tap('Settings', 'Dashboard');
  await expect(picker).toContainText('would be lost: Staff login');
  await tap(button('Leave', picker), page.getByRole('link'));
  await expect(page.locator('#hero')).toContainText('February 27');
});
