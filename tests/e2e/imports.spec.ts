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

test('staff settle a workbook, a form and a schedule by touch @slow', async ({ openDesk }) => {
  const staff = await openDesk({ now: '2027-02-13T07:00' });
  const { page, dataDir, tap, answer, button, dialog, region, teams } = staff;
  await staff.addTeams(['Ice Hgos'], 'tomcat', { captain: 'Robin Vale' });
  await staff.addTeams(['Owls'], 'tugboat', { paid: true });
  copyFileSync(workbook, join(dataDir, 'entries.xlsx'));
  writeFileSync(join(dataDir, 'form.csv'), form);
  writeFileSync(join(dataDir, 'old.numbers'), '');

  await tap('Files');
  await expect(region('Import')).toContainText('In Numbers, choose File, Export To, Excel.');
  await tap('form.csv');
  await expect(page.getByRole('alert')).toContainText('no Team column');
  await expect(button(/^Import/)).toHaveCount(0);
  await tap(/^We go by/);
  await tap('Team');
  await expect(page.getByRole('alert')).toContainText('does not know some words');
  await expect(region('What to fix')).toContainText('Row 2: "Gold" is not a division.');
  await tap(/^Gold/, 'Tomcat');
  await tap(/^Leave out: Row 5/, /^Venmo/, 'yes', 'Yes, call it Ice Hogs');
  await expect(region('What would change')).toContainText('Rename Ice Hgos to Ice Hogs');
  await expect(region('Questions')).toContainText('Owls. Paid: the desk has yes');
  await tap('Take the file’s for all 3');
  await expect(region('What would change')).toContainText('Owls is unpaid again.');
  await expect(button(/^Jersey color/)).toContainText('Not read');
  expect(await violationsOn(page)).toEqual([]);
  await tap('Leave out: Change Owls. Paid: yes to no');
  await expect(button(/^Put back/)).toHaveCount(2);
  await tap('Import these teams');
  await expect(dialog).toContainText('2 changes left out');
  await answer('OK');
  expect(await teams()).toMatchObject([
    { name: 'Ice Hogs', paid: true },
    { name: 'Owls', captain: 'Sam Reed', paid: true },
    { name: 'Yaks' },
  ]);
  await tap('form.csv');
  await expect(region('Columns')).toContainText('Choices from an earlier import are in use.');

  await tap('Back', 'entries.xlsx');
  await expect(page.getByRole('alert')).toContainText('Which sheet');
  await tap('Sign-ups');
  await expect(region('What would change')).toContainText('Add Café & Crème (Tomcat)');
  await tap('Back');

  await staff.act({ type: 'remove-team', team: 'team-2' });
  const [{ id, home, away }] = (await staff.publish(['Ash', 'Bay'])).games;
  writeFileSync(
    join(dataDir, 'times.csv'),
    `Start,Sheet,Home,Away,Score\n8:00 AM,3,${home.name},${away.name},`,
  );
  await tap('Look for a USB drive', 'times.csv');
  await expect(region('Worth a look')).toContainText('No game moves unless you ask');
  await tap('Move games as the file says');
  await expect(region('What would change')).toContainText('to 8:00 AM on Sheet 3');
  await tap('Import these changes');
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
