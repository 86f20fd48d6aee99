import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { formatTime } from '../../src/tournament/calendar';
import { violationsOn } from './support/accessibility';
import { untilWhole } from './support/landing';
import { expect, staffAt, test as base, type Staff } from './support/staff';
import { textOfPages } from './support/website';

const folderOf = (event: string) => join(import.meta.dirname, '../fixtures/schedules', event);
const read = (event: string, name: string) => readFileSync(join(folderOf(event), name), 'utf8');

/** Starts the kiosk at that time of the event's day. Every start of one test has the same folder. */
const test = base.extend<{
  at: (event: string, time: string, route?: string) => Promise<Staff>;
}>({
  at: async ({ launch, tempDir }, provide) => {
    const dataDir = tempDir();
    await provide(async (event, time, route = '/admin') => {
      cpSync(folderOf(event), dataDir, { recursive: true });
      const settings = read(event, 'tournament.yaml');
      const yaml = `${settings}loop:\n  idleSeconds: 600\n`;
      const args = ['--route', route, '--now', `${parse(settings).date}T${time}`];
      const staff = await staffAt(await launch({ dataDir, yaml, args }));
      await (route === '/admin' ? staff.skipLogin() : untilWhole(staff.page));
      return staff;
    });
  },
});

const listOf = async (staff: Staff) =>
  (await staff.day()).games.map(
    ({ start, end, sheet, home, away }) => `${start}-${end} ${sheet} ${home.name} ${away.name}`,
  );

const importFile = (staff: Staff, name: string, kind?: string) =>
  staff.act({ type: 'import', file: join(staff.dataDir, name), choices: { kind } });

async function printed(staff: Staff, document: string) {
  return textOfPages((await staff.act({ type: 'save-pdf', document })).file).join('\n');
}

/** Taps a stepper's buttons, largest first, until it has moved by that much. */
async function step(staff: Staff, label: RegExp, by: number, sizes: number[]) {
  const stepper = staff.page.getByRole('group', { name: label });
  let left = by;
  for (const size of sizes) {
    const count = Math.round(left / size);
    left -= count * size;
    for (let tap = 0; tap < Math.abs(count); tap += 1)
      await staff.tap(staff.button(`${count < 0 ? '−' : '+'}${size}`, stepper));
  }
}

/** Taps a button that saves, agrees if the desk asks, and waits to be back at the list. */
async function save(staff: Staff, name: string) {
  await staff.tap(name);
  const list = staff.button('Add a break');
  for (;;) {
    await expect(staff.dialog.or(list).filter({ visible: true }).first()).toBeVisible();
    if (!(await staff.dialog.isVisible())) return;
    await staff.tap(staff.dialog.getByRole('button').nth(1));
    await expect(staff.page.getByText('Working…')).toHaveCount(0);
  }
}

test('a charity cup runs from its files to its champions @slow', async ({ at }) => {
  let staff = await at('charity-cup', '09:00');
  await staff.tap('Files', 'teams.csv', 'Import these teams');
  await staff.answer('OK');
  await staff.tap('schedule.csv');
  await expect(staff.page.getByText('The schedule has 14 games and 1 break.')).toBeVisible();
  await expect(staff.region(/^Games and rest/)).toContainText('3 games, shortest rest 35 minutes');
  await staff.tap('Make this the schedule');
  await staff.answer('OK');
  await staff.tap('Dashboard', 'Schedule Management');
  await expect(staff.region('Lunch')).toContainText('12:00 – 1:00 PM');
  await staff.tap(/Pool A Canoes Counselors/);
  await staff.tapGoals('Canoes', 14);
  await staff.tapGoals('Counselors', 2);
  await staff.tap('Save 14–2');
  await expect(staff.lastSave).toContainText('Canoes 14–2 Counselors');
  expect(await printed(staff, 'schedule')).toMatch(/Lunch[^]*Campers[^]*1st Pool A/);
  await staff.close();

  staff = await at('charity-cup', '12:15', '/');
  await expect(staff.page.locator('body')).toContainText('Lunch');
  await expect(staff.page.locator('body')).toContainText(/\b10 goals/);
  await staff.close();

  staff = await at('charity-cup', '16:15');
  const merit = ['Canoes', 'Alumni', 'Cooks', 'Counselors', 'Trail Crew', 'Wagons'];
  const byMerit = ({ home, away }) => ({
    home: 6 - merit.indexOf(home.name),
    away: 6 - merit.indexOf(away.name),
  });
  for (const stage of ['preliminary', 'semifinal', 'bronze game', 'final'])
    await staff.play(stage, byMerit);
  await staff.tap('Schedule Management');
  await expect(staff.region('Champions')).toContainText(/Canoes.*Alumni.*Bronze: Cooks/);
  await staff.close();

  staff = await at('charity-cup', '16:20', '/');
  await expect(staff.page.locator('body')).toContainText('Beat Alumni 6–5 in the final');
});

test('a family day runs from its files to its thanks, with no word of scores @slow', async ({
  at,
}) => {
  let staff = await at('family-day', '07:30');
  await importFile(staff, 'teams.csv');
  await importFile(staff, 'schedule.csv', 'schedule');
  await staff.close();

  const ofScores = /score|standings|champion|playoff/i;
  const textOf = async () =>
    (await staff.page.locator('body').innerText()).replaceAll('No scores, no prizes', '');
  for (const [time, words] of [
    ['08:30', /Acorns[^]*8:42/],
    ['12:00', /thank/i],
  ] as const) {
    staff = await at('family-day', time, '/');
    expect(await textOf()).toMatch(words);
    expect(await textOf()).not.toMatch(ofScores);
    await staff.close();
  }

  staff = await at('family-day', '10:55');
  expect(await textOf()).not.toMatch(ofScores);
  await staff.tap('Schedule Management');
  await expect(staff.region('10:50 AM')).toContainText(/Kits.*Icicles.*On the ice/);
  await expect(staff.region('8:21 AM')).toContainText('Over');
  expect(await textOf()).not.toMatch(ofScores);
  expect(await printed(staff, 'schedule')).toContain('9:56');
});

test('the family day can be made by touch from a draw @slow', async ({ at }) => {
  test.setTimeout(300_000);
  const staff = await at('family-day', '07:00');
  const { tap, button, region } = staff;
  await importFile(staff, 'teams.csv');
  await importFile(staff, 'schedule.csv', 'schedule');
  const [wanted, goal] = [(await staff.day()).games, await listOf(staff)];
  await staff.act({ type: 'undo' });
  await tap('Schedule Management', 'Make a draw', 'Publish this draw', 'Change games');

  const done = new Set<string>();
  const nextSpare = async () => (await staff.day()).games.find(({ id }) => !done.has(id));
  const open = ({ start, sheet }) =>
    tap(button(new RegExp(`^Pad ${sheet} `), region(formatTime(start))));
  for (const { start, sheet, home, away } of wanted) {
    const spare = await nextSpare();
    await open(spare);
    await tap(/^Home:/, home.name, /^Away:/, away.name, `Pad ${sheet}`);
    await step(staff, /^Start/, start - spare.start, [60, 10, 1]);
    await ((await button('Save game').isEnabled()) ? save(staff, 'Save game') : tap('Back'));
    done.add(spare.id);
  }
  for (let spare; (spare = await nextSpare());) {
    await open(spare);
    await save(staff, 'Remove game');
  }
  expect(await listOf(staff)).toEqual(goal);
});

test('staff add lunch, an exhibition and a longer final to a draw by touch @slow', async ({
  at,
}) => {
  const staff = await at('charity-cup', '07:00');
  const { page, tap, dialog, lastSave } = staff;
  await importFile(staff, 'teams.csv');
  await staff.act({ type: 'publish-draw', shuffle: 1 });
  const drawn = (await staff.day()).games;
  await tap('Schedule Management', 'Change games');
  expect(await violationsOn(page)).toEqual([]);

  await tap('Add a break');
  await step(staff, /^Start/, -120, [60]);
  expect(await violationsOn(page)).toEqual([]);
  await tap('Add Lunch');
  await expect(dialog).toContainText(/games move/);
  await staff.answer('Go ahead');
  await expect(lastSave).toContainText('Add Lunch');
  const {
    games,
    breaks: [lunch],
  } = await staff.day();
  expect(games.map(({ id }) => id)).toEqual(drawn.map(({ id }) => id));
  expect(games.filter(({ start, end }) => end > lunch.start && start < lunch.start + 60)).toEqual(
    [],
  );

  await tap(/Final Winner/i);
  await step(staff, /^Minutes/, 15, [5]);
  expect(await violationsOn(page)).toEqual([]);
  await save(staff, 'Save game');
  expect((await staff.day()).games.find(({ stage }) => stage === 'final').minutes).toBe(40);

  await tap('Add a game', /^Kind of game/);
  await staff.answer('Exhibition');
  await tap(/^Home:/, 'Cooks', /^Away:/);
  await staff.type('Any name, such as Parents', 'Dads');
  await tap('Use this name');
  await save(staff, 'Save game');
  await expect(lastSave).toContainText('Add Cooks vs Dads');
  await tap('Undo');
  await staff.answer('Undo it');
  await expect(lastSave).toContainText('Change Final');
});
