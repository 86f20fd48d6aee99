import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { violationsOn } from './support/accessibility';
import { expect, test } from './support/staff';

const workbook = join(import.meta.dirname, '../fixtures/imports/libreoffice.xlsx');
const form = [
  'Timestamp,We go by,Which division are you entering?,Your name,Have you paid?,Jersey color',
  '1/4/2027 9:00,Ice Hogs,Gold,Robin Vale,Venmo,Red',
  '1/5/2027 9:00,Owls,Rec,Sam Reed,No,Blue',
  '1/6/2027 9:00,Yaks,Tomcat,Kit Lowe,,Green',
  '1/7/2027 9:00,,Tomcat,Nobody,,',
].join('\n');

test('staff answer for a form, a workbook and new times by touch, on a small screen @slow', async ({
  openDesk,
}) => {
  const staff = await openDesk({ now: '2027-02-13T07:00', size: { width: 800, height: 450 } });
  const { page, dataDir, tap, answer, button, dialog, region, teams } = staff;
  await staff.addTeams(['Ice Hgos'], 'tomcat', { captain: 'Robin Vale' });
  await staff.addTeams(['Owls'], 'tugboat', { paid: true });
  copyFileSync(workbook, join(dataDir, 'entries.xlsx'));
  writeFileSync(join(dataDir, 'form.csv'), form);

  /** Every answer is large, and in view with no scrolling. */
  async function reply(question, label) {
    const answers = page.getByRole('group', { name: question }).getByRole('button');
    await expect(answers.first()).toBeVisible();
    for (const one of await answers.all()) {
      await expect(one).toBeInViewport({ ratio: 1 });
      expect((await one.boundingBox()).height).toBeGreaterThanOrEqual(44);
    }
    await tap(label);
  }

  await tap('Files', 'form.csv');
  await expect(button(/^We go by/)).toContainText('Ice Hogs · Owls · Yaks');
  await reply('teams’ names', /^We go by/);
  await reply('has paid', /^Jersey color/);
  await tap('Back');
  await reply('has paid', /^Have you paid/);
  await reply('canceled or waitlisted', 'None');
  expect(await violationsOn(page)).toEqual([]);
  await reply('"Gold"', 'Tomcat');
  await reply('"Venmo"', 'Paid');
  await reply('Is it that team?', 'Yes, call it Ice Hogs');
  await reply('Ice Hogs. Paid: the desk has no', 'Take the file’s, for all 3 like this');
  await expect(page.getByRole('alert')).toContainText('1 bad row');
  await expect(button(/^Import/)).toHaveCount(0);
  await tap(/^Leave out: Row 5/);
  await expect(region('What would change')).toContainText('Rename Ice Hgos to Ice Hogs');
  await expect(region('What would change')).toContainText('Owls is unpaid again.');
  await expect(button('Teams')).toHaveAttribute('aria-pressed', 'true');
  await tap(/^Jersey color/);
  await reply('What is in “Jersey color”?', 'Note');
  await tap('Skip to the preview');
  expect(await violationsOn(page)).toEqual([]);
  await tap('Leave out: Change Owls. Paid: yes to no');
  await expect(button(/^Put back/)).toHaveCount(2);
  await tap('Import these teams');
  await expect(dialog).toContainText('2 changes left out');
  await answer('OK');
  expect(await teams()).toMatchObject([
    { name: 'Ice Hogs', paid: true },
    { name: 'Owls', captain: 'Sam Reed', paid: true },
    { name: 'Yaks', note: 'Green' },
  ]);

  await tap('entries.xlsx');
  await reply('Which sheet', /^Sign-ups/);
  await tap('Skip to the preview');
  await tap(/^Café & Crème .* the same captain as Ice Hogs/);
  await reply('Is it that team?', 'No, add it');
  await expect(region('What would change')).toContainText('Add Café & Crème (Tomcat)');
  await tap('Back');

  await staff.act({ type: 'remove-team', team: 'team-2' });
  const [{ id, home, away }, played] = (await staff.publish(['Ash', 'Bay'])).games;
  writeFileSync(
    join(dataDir, 'times.csv'),
    `Start,Sheet,Home,Away,Score\n8:00 AM,3,${home.name},${away.name},\n,,${played.home.name},${played.away.name},4-1`,
  );
  await tap('Look for a USB drive', 'times.csv');
  await reply('another time or sheet for 1 game', 'Move games as the file says');
  await expect(region('What would change')).toContainText('to 8:00 AM on Sheet 3');
  await tap('Import these results');
  await expect(dialog).toContainText('Tell 2 teams');
  await answer('Go ahead');
  await expect(dialog).toContainText('1 game moved');
  expect((await staff.day()).games.find((game) => game.id === id).sheet).toBe(3);
});

test('the command line prints its reading and takes choices, with no display', async ({
  runFlags,
  tempDir,
}) => {
  const folder = tempDir();
  writeFileSync(join(folder, 'form.csv'), form);
  const importing = ['--import', join(folder, 'form.csv')];
  const yaml = { desk: 'on', date: '2027-02-13', look: { logo: 'lost.png' } };
  const { code, stderr, dataDir } = await runFlags(importing, { yaml });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/We go by +Not read +Ice Hogs.*--column/s),
  ]);

  const run = async (...flags) => {
    const outcome = await runFlags([...flags, '--now', '2027-02-13T07:00'], { dataDir });
    expect(outcome.code, outcome.stderr).toBe(0);
    return outcome.stdout;
  };
  expect(
    await run(
      ...importing,
      '--column',
      'Team=We go by',
      '--column',
      'Paid=Have you paid?',
      '--value',
      'Gold=Tomcat',
      '--value',
      'Row 5=leave out',
      '--value',
      'Rec=Tomcat',
    ),
  ).toMatch(
    /Warning: tournament.yaml.*lost.png.*Jersey color +Not read.*"Venmo": Ice Hogs.*3 teams added/s,
  );
  expect(
    await run(
      '--import',
      workbook,
      '--sheet',
      'Sign-ups',
      ...['Café & Crème', '1980', 'Loons'].flatMap((team) => ['--value', `${team}=new team`]),
      '--value',
      'Rec=Tomcat',
      '--draw',
      '--export',
      folder,
    ),
  ).toMatch(/Cell phone +Phone +\(970\) 555-0101.*3 teams added/s);

  const schedule = join(folder, 'schedule.csv');
  writeFileSync(
    schedule,
    readFileSync(schedule, 'utf8').replace(/8:00 AM,8:30 AM,1,/, '7:10 AM,,1,'),
  );
  expect(await run('--import', schedule, '--times')).toMatch(
    /to 7:10 AM on Sheet 1.*1 game moved/s,
  );
});
