import { expect, test } from 'vitest';
import { whyOutdated } from '../../../../src/tournament/outdated-draw';
import { announcementOn, lastDayOf, seasonDate } from '../../../../src/tournament/season-date';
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

test.each([
  [undefined, undefined],
  ['2027-02-13', '2027-02-13'],
  ['2027-02-13', '2028-02-12'],
])(
  'with no score, a season for %s is still 2027’s in October, with the date then %s',
  async (first, later) => {
    const desk = testDesk();
    withDate(desk, first);
    await desk.draw(4);
    desk.now.date = '2027-10-01';
    withDate(desk, later);
    await desk.must('edit-team', { team: desk.team('Cat 1').id, paid: true });
    expect(dateOn(desk, '2027-10-01')).toBe('2027-02-13');
    await desk.must('new-season');
    expect(desk.snapshot().staff.pastSeasons).toMatchObject([{ year: 2027 }]);
    expect(dateOn(desk, '2027-10-01')).toBe(later ?? '2028-02-12');
  },
);

test('the teams of a season that was never played can be kept for the next date', async () => {
  const desk = testDesk();
  await desk.draw(4);
  await desk.must('announce', { text: 'No ice this year' });
  desk.now.date = '2027-02-20';
  expect((await desk.send('carry-over')).message).toMatch(/Set the new date/);
  withDate(desk, '2028-01-15');
  await desk.must('carry-over');
  expect(dateOn(desk, '2027-02-20')).toBe('2028-01-15');
  expect(desk.snapshot()).toMatchObject({ draw: null, announcement: null, teams: { length: 8 } });
});

test.each([0, 60_000])(
  'a team entered after a new season on the day is next year’s, with a clock %i ms ahead',
  async (offsetMs) => {
    const desk = testDesk();
    await desk.draw(4);
    desk.now = { date: '2027-02-13', time: 17 * 60 };
    desk.restart(offsetMs);
    await desk.must('new-season');
    await desk.enter(2, 0);
    desk.now.date = '2027-03-01';
    expect((await desk.must('cancel-team', { team: desk.team('Cat 1').id })).banYears).toBe(0);
    withDate(desk, '2028-02-12');
    expect(dateOn(desk, '2027-03-01')).toBe('2028-02-12');
  },
);

test('a weekend is postponed whole, and its announcement lasts to its last day', async () => {
  const desk = testDesk();
  const day = { start: 8 * 60, end: 18 * 60 };
  desk.content = { ...sampleContent, schedule: { ...sampleContent.schedule, days: [day, day] } };
  const undated = { ...desk.content, date: undefined };
  expect(seasonDate({ draw: null }, undated, '2027-02-14')).toBe('2027-02-13');
  await desk.draw(4);
  desk.now.date = '2027-02-15';
  desk.content = { ...desk.content, date: '2027-02-27' };
  await desk.must('announce', { text: 'Cocoa!' });
  const lastDay = lastDayOf(desk.snapshot(), desk.content, dateOn(desk, '2027-02-15'));
  expect(lastDay).toBe('2027-02-28');
  expect(announcementOn(desk.snapshot(), lastDay, '2027-02-28')).toBe('Cocoa!');
  expect(announcementOn(desk.snapshot(), lastDay, '2027-03-01')).toBeNull();
});

test('staff are told when new times leave an unplayed draw behind', async () => {
  const desk = testDesk();
  await desk.draw(4);
  const why = (changes = {}, today = desk.now.date) =>
    whyOutdated(
      desk.snapshot(),
      { ...sampleContent.schedule, ...changes },
      dateOn(desk, today),
      today,
    );
  expect(why()).toBeUndefined();
  expect(why({ sheets: 2 })).toMatch(/times or sheets/);
  expect(why({ start: 600 })).toMatch(/times or sheets/);
  expect(why({ start: 600 }, '2027-02-13')).toBeUndefined();
});
