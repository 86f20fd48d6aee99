import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../../../src/main/store';
import { quietLog, sampleContent, tempDir, testDesk } from './support';

const withDate = (desk, date) => (desk.content = { ...sampleContent, date });

test('a past season can be read and saved, and its champions are public', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play();
  await desk.must('new-season');
  const champions = [
    { division: 'tomcat', name: 'Cat 1' },
    { division: 'tugboat', name: 'Tug 1' },
  ];
  expect(desk.snapshot(false).pastChampions).toMatchObject([{ year: 2027, champions }]);

  const [{ id: archive }] = desk.snapshot().staff.pastSeasons;
  expect((await desk.must('read-season', { archive })).teams).toHaveLength(8);
  withDate(desk, '2028-02-12');
  const { folder } = await desk.must('export', { archive });
  expect(readFileSync(join(folder, 'standings.csv'), 'utf8')).toContain('Cat 1');
  const { file } = await desk.must('save-pdf', { archive, document: 'standings' });
  expect(readFileSync(file, 'utf8')).toContain('February 13, 2027');
  expect((await desk.send('read-season', { archive: '..' })).message).toMatch(/no longer/);

  await desk.must('undo');
  expect(desk.snapshot(false).pastChampions).toEqual([]);
});

test('an archive is never overwritten, even when the log starts again at season 1', async () => {
  const desk = testDesk();
  const archived = (name) =>
    readFileSync(join(desk.dataDir, 'seasons', name, 'season.log'), 'utf8');
  await desk.enter(2, 0);
  await desk.must('new-season');
  const first = archived('season-1');
  for (const name of ['season.log', 'backups'])
    rmSync(join(desk.dataDir, name), { recursive: true });
  desk.restart();
  await desk.enter(0, 1);
  await desk.must('new-season');
  expect(archived('season-1')).toBe(first);
  expect(archived('season-1-2')).toContain('Tug 1');
  expect(desk.snapshot().staff.pastSeasons).toHaveLength(2);
});

test('a log of version 2 is read', () => {
  const desk = testDesk();
  copyFileSync(join(import.meta.dirname, '../../../fixtures/season-v2.log'), desk.logPath);
  desk.restart();
  expect(desk.snapshot()).toMatchObject({ date: '2027-02-13', staff: { storageProblem: null } });
  expect(desk.team('Cat 1')).toMatchObject({
    email: 'cat@example.com',
    phone: '555-0100',
    note: 'Not before 9',
  });
  expect(desk.day()).toMatchObject({
    format: { gameMinutes: 25 },
    sheets: { 2: { closed: true } },
  });
  expect(desk.day().divisions[0].champion).toMatchObject({ name: 'Cat 1', onStandings: true });
  expect(desk.game('game-3')).toMatchObject({ start: 8 * 60 + 40, minutes: 25, isMoved: true });
});

test('a season that is filed, brought back and filed again is listed once, as it was last', async () => {
  const desk = testDesk();
  await desk.enter(2, 0);
  await desk.must('new-season');
  await desk.must('undo');
  expect(desk.snapshot().staff.pastSeasons).toEqual([]);
  await desk.enter(3, 0);
  await desk.must('new-season');
  expect(desk.snapshot().staff.pastSeasons).toMatchObject([{ id: 'season-1-2', teams: 3 }]);
});

test('a past season keeps the names of the day that it was filed', async () => {
  const desk = testDesk();
  const [first, second] = sampleContent.divisions;
  await desk.draw(4, 0);
  await desk.play();
  desk.content = { ...sampleContent, divisions: [{ ...first, name: 'Elk' }, second] };
  await desk.must('new-season');
  desk.content = { ...sampleContent, divisions: [{ ...first, name: 'Open' }] };
  desk.restart();
  const [{ id: archive, champions }] = desk.snapshot().staff.pastSeasons;
  expect(champions).toMatchObject([{ divisionName: 'Elk', name: 'Cat 1' }]);
  const { folder } = await desk.must('export', { archive });
  const standings = readFileSync(join(folder, 'standings.csv'), 'utf8');
  expect(standings).toContain('Elk');
  expect(standings).not.toMatch(/Open|Tomcat/i);
});

test('past seasons that are restored into a running kiosk are listed', async () => {
  const dataDir = tempDir();
  writeFileSync(join(dataDir, 'tournament.yaml'), 'title: Cup\ndesk: on\n');
  const store = await Store.open({ dataDir, log: quietLog });
  onTestFinished(() => store.close());
  let published = [];
  store.on('change', () => (published = store.snapshot('staff', 'in').desk.staff.pastSeasons));
  const seasons = join(import.meta.dirname, '../../../fixtures/release-1/data/seasons');
  cpSync(seasons, join(dataDir, 'seasons'), { recursive: true });
  await expect.poll(() => published, { timeout: 20_000 }).toMatchObject([{ year: 2026 }]);
});
