import { expect, test } from 'vitest';
import { MIDNIGHT } from '../../../../src/tournament/calendar';
import { dateAt } from '../../../../src/tournament/days';
import { conflictsIn } from '../../../../src/tournament/planning/conflicts';
import { scheduleNews } from '../../../../src/tournament/schedule-news';
import {
  hasOldDatesDelays,
  isClockBehind,
  seasonDate,
} from '../../../../src/tournament/season-date';
import { at, sampleContent, saturday, testDesk } from './support';

const dateOf = (desk) => seasonDate(desk.snapshot(), desk.content, desk.now.date);
const withDate = (desk, date) => (desk.content = { ...sampleContent, date });
const datesOf = (desk, status) => [
  ...new Set(
    desk
      .day()
      .games.filter((game) => game.status === status)
      .map(({ start }) => dateAt(dateOf(desk), start)),
  ),
];
const times = (desk) =>
  desk.day().games.map(({ id, start, sheet, round }) => [id, start, sheet, round]);

async function moveTo(desk, date) {
  withDate(desk, date);
  await desk.must('postpone');
  expect(dateOf(desk)).toBe(date ?? '2027-02-13');
  const day = desk.day();
  const viewpoint = { content: desk.content, tournament: dateOf(desk), time: -Infinity };
  expect(
    conflictsIn(
      day,
      day.games.map(({ id }) => id),
      viewpoint,
    ),
  ).toEqual([]);
}

test('after a delay and a postponement, played games keep their date and nothing is late', async () => {
  const desk = await saturday('9:15');
  const { resurfacings } = desk.snapshot().draw;
  const published = times(desk).slice(6);
  await desk.must('delay', { minutes: 45 });
  await desk.must('close-sheet', { sheet: 3 });
  await moveTo(desk, '2027-02-27');
  desk.restart();

  expect(datesOf(desk, 'played')).toEqual(['2027-02-13']);
  expect(datesOf(desk, 'ready')).toEqual(['2027-02-27']);
  expect(times(desk).slice(6)).toEqual(published);
  expect(desk.snapshot().draw.closedSheets).toEqual([]);
  expect(desk.snapshot().draw.resurfacings.length).toBeLessThanOrEqual(resurfacings.length + 1);
  expect(scheduleNews(desk.day(), at('9:15') - 14 * MIDNIGHT, '2027-02-27')).toBeNull();
  expect(await desk.exported('schedule.csv')).toMatch(/^1,8:00 AM,8:30 AM,.*2027-02-13/m);

  desk.now = { date: '2027-02-27', time: at('9:00') };
  await desk.must('delay', { minutes: 10 });
  await desk.must('close-sheet', { sheet: 1 });
  await desk.play();
  expect(datesOf(desk, 'played')).toEqual(['2027-02-13', '2027-02-27']);
});

test('a postponement can be corrected, and taken back', async () => {
  const desk = await saturday('9:15');
  const published = times(desk);
  await desk.must('delay', { minutes: 45 });
  await desk.goTo('10:40');
  await moveTo(desk, '2027-02-27');
  await moveTo(desk, '2027-02-20');
  expect([datesOf(desk, 'played'), datesOf(desk, 'ready')]).toEqual([
    ['2027-02-13'],
    ['2027-02-20'],
  ]);
  await moveTo(desk, undefined);
  expect(times(desk)).toEqual(published);
  await moveTo(desk, '2027-02-06');
  expect([datesOf(desk, 'played'), datesOf(desk, 'ready')]).toEqual([
    ['2027-02-06'],
    ['2027-02-06'],
  ]);
});

test('staff can say that the old date was a mistake, and then all games move', async () => {
  const desk = await saturday('9:15');
  withDate(desk, '2027-02-20');
  expect((await desk.send('postpone')).message).toBe('Did play begin on February 13, 2027?');
  expect((await desk.answer('postpone', {}, 'move', 'yes')).ok).toBe(true);
  expect(datesOf(desk, 'played')).toEqual(['2027-02-20']);
  await desk.must('undo');
  expect(dateOf(desk)).toBe('2027-02-13');
});

test.each([0, 1])(
  'a season drawn in 2020 by a wrong clock moves whole, with %i rounds scored',
  async (rounds) => {
    const desk = testDesk();
    withDate(desk, undefined);
    desk.now = { date: '2020-01-01', time: 0 };
    await desk.draw(4);
    await desk.play(({ round }) => round <= rounds);
    const { draw } = desk.snapshot();
    desk.now = { date: '2027-01-10', time: 600 };
    expect(dateOf(desk)).toBe('2020-02-15');
    await moveTo(desk, '2027-02-06');
    await desk.must('announce', { text: 'Cocoa!' });
    expect([dateOf(desk), desk.snapshot().draw]).toEqual(['2027-02-06', draw]);
  },
);

test('with no results the date follows the settings, and staff are asked about its delays', async () => {
  const desk = await saturday('7:00');
  const published = times(desk);
  const isAsked = () => hasOldDatesDelays(desk.snapshot(), dateOf(desk), desk.now.date);
  await desk.must('delay', { minutes: 45 });
  expect((await desk.send('postpone')).message).toMatch(/on February 13, 2027 already/);
  withDate(desk, '2027-02-27');
  await desk.must('announce', { text: 'Postponed' });
  expect(isAsked()).toBe(true);
  await desk.answer('postpone', {}, 'keep');
  expect(isAsked()).toBe(false);
  await desk.must('undo');
  await desk.answer('postpone', {}, 'clear');
  expect([isAsked(), times(desk)]).toEqual([false, published]);
});

test('with scores off, the games that staff said were played keep their date', async () => {
  const desk = testDesk();
  const divisions = sampleContent.divisions.map((division) => ({ ...division, scores: false }));
  desk.content = { ...sampleContent, divisions };
  await desk.draw(12);
  desk.now = { date: '2027-02-13', time: at('8:35') };
  const resume = { at: at('10:00') };
  const { question } = await desk.send('resume-play', resume);
  await desk.must('resume-play', { ...resume, answers: { [question.key]: 'were' } });
  desk.content = { ...desk.content, date: '2027-02-27' };
  await desk.must('postpone');
  expect(datesOf(desk, 'ready')).toEqual(['2027-02-13', '2027-02-27']);
});

test('a clock behind the last save is noticed until it is set, or staff say that it is right', async () => {
  const desk = await saturday('9:15');
  const isBehind = () => isClockBehind(desk.now, desk.snapshot().staff.latestClock);
  desk.now.time -= 2;
  expect(isBehind()).toBe(false);

  desk.now = { date: '2020-01-01', time: 0 };
  await desk.must('announce', { text: 'Cocoa!' });
  desk.restart();
  expect(isBehind()).toBe(true);
  desk.now = { date: '2027-02-13', time: at('9:30') };
  expect(isBehind()).toBe(false);

  desk.now.date = '2026-12-01';
  await desk.must('accept-clock');
  desk.restart();
  expect([isBehind(), desk.snapshot().staff.undo]).toEqual([false, 'Announce "Cocoa!"']);
});

test.each([
  ['delay', { minutes: 30 }],
  ['close-sheet', { sheet: 2 }],
  ['withdraw', { team: 'team-3' }],
  ['add-break', { name: 'Lunch', start: at('11:30'), minutes: 30 }],
])('on the new date, %s plans the rest as it would have on the old one', async (type, fields) => {
  const [postponed, usual] = [testDesk(), testDesk()];
  for (const desk of [postponed, usual]) {
    // Resurfacings would differ, since the new date starts on fresh ice.
    desk.content = {
      ...sampleContent,
      schedule: { ...sampleContent.schedule, resurfacingMinutes: 0 },
    };
    await desk.draw(12);
    await desk.goTo('9:15');
  }
  await moveTo(postponed, '2027-02-27');
  postponed.now.date = '2027-02-27';
  for (const desk of [postponed, usual]) await desk.must(type, fields);
  expect(times(postponed).slice(6)).toEqual(times(usual).slice(6));
  expect(datesOf(postponed, 'played')).toEqual(['2027-02-13']);
});

test('a weekend with a lunch break is postponed on its second day, and comes back', async () => {
  const desk = testDesk();
  const hours = { start: at('8:00'), end: at('13:30') };
  const schedule = { ...sampleContent.schedule, days: [hours, hours] };
  desk.content = { ...sampleContent, schedule };
  await desk.draw(12);
  await desk.must('add-break', { name: 'Lunch', start: at('11:30'), minutes: 30 });
  await desk.goTo('32:35');
  const before = [times(desk), desk.day().breaks.map(({ start }) => start)];

  desk.content = { ...desk.content, date: '2027-02-20' };
  await desk.must('postpone');
  expect(datesOf(desk, 'played')).toEqual(['2027-02-13', '2027-02-14']);
  expect(datesOf(desk, 'ready')).toEqual(['2027-02-21']);
  expect(desk.day().breaks.map(({ start }) => dateAt('2027-02-20', start))).toEqual(['2027-02-13']);

  desk.content = { ...desk.content, date: '2027-02-13' };
  await desk.must('postpone');
  expect([times(desk), desk.day().breaks.map(({ start }) => start)]).toEqual(before);
});
