import { expect, test } from 'vitest';
import { nowAndNext } from '../../../../src/tournament/game-state';
import { finishPlans } from '../../../../src/tournament/planning/finish-plans';
import { scheduleNews } from '../../../../src/tournament/schedule-news';
import { roundsOf } from '../../../../src/tournament/timetable';
import { at, saturday } from './support';

const DATE = '2027-02-13';
const starts = (desk) => roundsOf(desk.day().slots).map(({ start }) => start);
const plansFor = (desk, by) =>
  finishPlans({ ...desk.snapshot(), day: desk.day(), time: desk.now.time }, at(by));

test('a delay starts with the next round, says what it does, and can be taken back', async () => {
  const desk = await saturday('9:30');
  const before = starts(desk);
  const { question } = await desk.answer('delay', { minutes: 25 }, 'were');
  expect(question.comparison).toMatchObject({
    moves: { length: 25 },
    ends: [{ from: '4:20 PM', to: '4:45 PM' }],
  });
  expect(starts(desk)).toEqual(before);

  await desk.must('delay', { minutes: 25 });
  expect(starts(desk)).toEqual(before.map((start, index) => start + (index < 3 ? 0 : 25)));
  expect(nowAndNext(desk.day(), at('9:30'))[0]).toMatchObject({
    now: { round: 3 },
    next: { round: 4 },
  });
  expect(scheduleNews(desk.day(), at('9:30'), DATE)).toBe('Running 25 minutes late.');
  expect(desk.snapshot().staff.undo).toMatch(/25 games move. The day ends at 4:45 PM, not 4:20 PM/);

  const tooSoon = await desk.answer('resume-play', { at: at('9:55') }, 'were');
  expect(tooSoon.question.lines).toEqual(['The first games start at 10:00 AM.']);
  await desk.must('resume-play', { at: at('9:55') });
  expect(starts(desk)).toEqual(before);
  expect(scheduleNews(desk.day(), at('9:30'), DATE)).toBeNull();
});

test('a delay is not taken back at short notice, nor pushed past midnight', async () => {
  const desk = await saturday('9:55');
  await desk.must('delay', { minutes: 40 });
  await desk.must('delay', { minutes: -20 });
  expect(starts(desk)[3]).toBe(at('10:25'));
  await desk.must('delay', { minutes: 240 });
  expect((await desk.send('delay', { minutes: 240 })).question.heading).toMatch(/by midnight/);
});

test('a delay of the finals alone is told as that, and outlasts a closed sheet', async () => {
  const desk = await saturday('11:40');
  await desk.must('delay', { minutes: 30, fromRound: 12 });
  expect(scheduleNews(desk.day(), at('11:40'), DATE)).toBe(
    'The finals start 30 minutes late, from 4:20 PM.',
  );
  await desk.goTo('14:55');
  await desk.interrupt('close-sheet', { sheet: 1 });
  expect(desk.game('tomcat-final').start).toBe(at('16:20'));
});

test('reopening a sheet does not undo a delay that was called while it was closed', async () => {
  const desk = await saturday('8:25');
  await desk.interrupt('close-sheet', { sheet: 3 });
  await desk.goTo('9:00');
  await desk.must('delay', { minutes: 60, fromRound: 5 });
  await desk.must('reopen-sheet', { sheet: 3 });
  expect(desk.day().end).toBeLessThan(at('19:00'));
  expect(starts(desk).find((start) => start > at('10:30'))).toBe(at('11:50'));
});

test('a delay can be taken back whole on a day that runs ahead of its published times', async () => {
  const desk = await saturday('9:00');
  await desk.must('finish-by', { plan: plansFor(desk, '15:00')[0].plan });
  const before = starts(desk);
  await desk.must('delay', { minutes: 60, fromRound: 5 });
  await desk.must('delay', { minutes: -90, fromRound: 5 });
  expect(starts(desk)).toEqual(before);
});

test('minutes taken off a later round leave it its resurfacing, and nothing overlaps after a closure', async () => {
  const desk = await saturday('13:00');
  await desk.must('delay', { minutes: 25, fromRound: 9 });
  await desk.goTo('14:55');
  await desk.must('delay', { minutes: -20, fromRound: 12 });
  expect(desk.game('tomcat-final').start - desk.game('tomcat-sf1').end).toBe(20);
  await desk.interrupt('close-sheet', { sheet: 1 });
  expect(desk.game('tomcat-sf2').start).toBeGreaterThanOrEqual(desk.game('tomcat-qf4').end);
  expect(desk.game('tomcat-final').start).toBeGreaterThan(desk.game('tomcat-sf2').end);
});
