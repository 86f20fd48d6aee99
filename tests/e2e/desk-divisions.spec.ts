import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { teamName, tournaments } from '../support/tournaments';
import { expect, staffAt, test } from './support/staff';

test('42 teams in four divisions are imported, drawn and played to four champions @slow', async ({
  launch,
  tempDir,
}) => {
  test.slow();
  const dataDir = tempDir();
  const write = (name, text) => writeFileSync(join(dataDir, name), text);
  const rows = Object.entries({ Heron: 12, Lynx: 14, Bison: 12, Masters: 4 })
    .flatMap(([division, count]) => Array(count).fill(division))
    .map((division, index) => `${teamName(index)},${division}`);
  write('tournament.yaml', tournaments.fourDivisions);
  write('teams.csv', ['Team,Division', ...rows].join('\n'));
  const args = ['--route', '/admin', '--now', '2027-02-06T08:30'];
  const staff = await staffAt(await launch({ dataDir, args }));
  const { page, tap, answer, act, dialog, region } = staff;
  await staff.skipLogin();

  await act({ type: 'import', file: join(dataDir, 'teams.csv') });
  await tap('Team Management', 'Lynx');
  await expect(region('Lynx: 14 of 14')).toBeVisible();
  await expect(region('Heron: 12 of 12')).toBeHidden();

  const changeSettings = async (yaml, isFollowed) => {
    write('tournament.yaml', yaml);
    await expect.poll(async () => isFollowed((await staff.snapshot()).content)).toBe(true);
  };
  await changeSettings(
    tournaments.fourDivisions.replace('start: 9:00 AM', 'days: [{ start: 9:00 AM, end: 1:00 PM }]'),
    ({ schedule }) => schedule.days.length === 1,
  );
  await tap('Dashboard', 'Scores', 'Make a draw');
  await expect(dialog).toContainText(/its hours end at 1:00 PM.*It would fit with/s);
  await answer('OK');
  await changeSettings(tournaments.fourDivisions, ({ schedule }) => schedule.days.length === 0);

  await tap('Make a draw', 'Masters');
  const masters = region('Masters').getByRole('button');
  const first = await masters.first().locator('span').first().innerText();
  await tap(masters.first(), masters.last());
  await expect(masters.last()).toContainText(first);
  await tap('Publish this draw');
  await expect(staff.lastSave).toContainText('Publish the draw');
  await staff.enterScore((await staff.day()).games[0], 5, 2);

  // The organizer renames a division by hand, after the first score.
  write('tournament.yaml', tournaments.fourDivisions.replace('Masters', 'Legends'));
  await tap('Dashboard', 'Move its teams');
  await answer('Legends');
  await expect(dialog).toContainText('Their games, times and results go with them.');
  await answer('Move them');
  await expect(page.getByRole('alert')).toBeHidden();

  let played = 0;
  for (let day = await staff.day(); !day.finished; day = await staff.day()) {
    const [order] = day.divisions.flatMap(({ tossesNeeded }) => tossesNeeded);
    const ready = day.games.filter(({ status }) => status === 'ready');
    expect(order ?? ready[0]).toBeDefined();
    if (order) await act({ type: 'coin-toss', order });
    for (const { id } of ready) {
      played += 1;
      await act({ type: 'score', game: id, home: 1 + 2 * (played % 4), away: 2 * (played % 3) });
    }
  }

  await tap('Scores', /^Standings/);
  const { divisions } = await staff.day();
  expect(divisions.map(({ name }) => name)).toEqual(['Heron', 'Lynx', 'Bison', 'Legends']);
  for (const { name, champion } of divisions) {
    await expect(region(`${name} champions`)).toContainText(champion.name);
  }
});
