import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { announcementOn, seasonDate } from '../../../../src/tournament/season-date';
import { sampleContent, testDesk } from './support';

const dateOn = (desk, today) => seasonDate(desk.snapshot(), desk.content, today);
const withDate = (desk, date) => (desk.content = { ...sampleContent, date });

test('a season follows the date until its first result, and then keeps it', async () => {
  const desk = testDesk();
  await desk.draw(4);
  withDate(desk, '2027-02-20');
  expect(dateOn(desk, '2027-02-14')).toBe('2027-02-20');
  await desk.play(({ round }) => round === 1);
  withDate(desk, '2028-02-12');
  desk.restart();
  expect(dateOn(desk, '2027-10-01')).toBe('2027-02-20');
  await desk.must('new-season');
  expect(dateOn(desk, '2027-10-01')).toBe('2028-02-12');
});

test('with no date it does not slip a year at midnight, so a no-show is banned on the Sunday', async () => {
  const desk = testDesk();
  withDate(desk, undefined);
  await desk.enter(4);
  desk.now.date = '2027-02-14';
  expect((await desk.must('cancel-team', { team: desk.team('Cat 1').id })).banYears).toBe(2);
  expect(dateOn(desk, '2027-02-15')).toBe('2027-02-13');
  // A season that was never played does not stay "over" for good.
  expect(dateOn(desk, '2027-10-01')).toBe('2028-02-12');
});

test.each([
  ['2026-12-01', '2027-02-13'],
  ['2027-02-13', '2028-02-12'],
  ['2027-02-14', '2028-02-12'],
])('a new season begun on %s with no date is for %s', async (today, date) => {
  const desk = testDesk();
  withDate(desk, undefined);
  await desk.draw(4);
  await desk.play();
  desk.now.date = today;
  await desk.must('new-season');
  await desk.enter(1, 0);
  expect(dateOn(desk, today)).toBe(date);
});

test("Saturday's announcement is gone on the Sunday, but one made after the day stays", async () => {
  const desk = testDesk();
  const shown = () => announcementOn(desk.snapshot(), '2027-02-13', desk.now.date);
  desk.now.date = '2027-02-13';
  await desk.must('announce', { text: 'Cocoa!' });
  expect(shown()).toBe('Cocoa!');
  desk.now.date = '2027-02-14';
  expect(shown()).toBeNull();
  await desk.must('announce', { text: 'Found: one mitten' });
  expect(shown()).toBe('Found: one mitten');
});

test('a past season can be read and saved, and its champions are public', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.play();
  await desk.must('new-season');
  const champions = [
    { division: 'tomcat', name: 'Cat 1' },
    { division: 'tugboat', name: 'Tug 1' },
  ];
  expect(desk.snapshot(false).pastChampions).toEqual([{ year: 2027, champions }]);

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

test('with no date, a rehearsal on the morning itself does not move the day to next year', async () => {
  const desk = testDesk();
  desk.content = { ...desk.content, date: undefined };
  desk.now = { date: '2027-02-13', time: 7 * 60 };
  await desk.draw(4);
  await desk.must('score', { game: 'game-1', home: 1, away: 0 });
  await desk.must('new-season');
  await desk.draw(4);
  expect(desk.snapshot().expectedDate).toBe('2027-02-13');
});

test.each(['2027-02-13', '2027-02-14'])(
  'with no date, a new season in a rehearsal of %s does not skip the real day',
  async (date) => {
    const desk = testDesk();
    withDate(desk, undefined);
    await desk.draw(4);
    desk.now = { date, time: 17 * 60 };
    desk.restart(24 * 60 * 60_000);
    await desk.play();
    await desk.must('new-season');

    desk.restart();
    desk.now = { date: '2027-02-13', time: 7 * 60 };
    expect(dateOn(desk, '2027-02-13')).toBe('2027-02-13');
    await desk.draw(4);
    await desk.play();
    expect(dateOn(desk, '2027-02-14')).toBe('2027-02-13');
  },
);
