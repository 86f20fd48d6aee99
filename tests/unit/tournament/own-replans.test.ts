// Weather on two schedules that organizers made by hand.
import { describe, expect, test } from 'vitest';
import { formatTime } from '../../../src/tournament/calendar';
import { compareDays } from '../../../src/tournament/comparison';
import { finishPlans } from '../../../src/tournament/planning/finish-plans';
import { scheduleNews } from '../../../src/tournament/schedule-news';
import { at } from '../main/desk/support';
import { openDesk, scheduled } from '../own-schedule/support';
import { playTournament } from './mishaps';
import { randomSchedule } from './random-schedules';

async function deskAt(event, time) {
  const desk = await scheduled(event);
  desk.setClock(time);
  return Object.assign(desk, {
    resume: (until) => desk.must('resume-play', { at: at(until) }),
    plans: (by) => finishPlans({ ...desk.snapshot(), day: desk.day(), time: desk.now.time }, by),
    news: () => scheduleNews(desk.day(), desk.now.time, desk.content.date),
    lunch: () => desk.day().breaks.map(({ start, minutes }) => `${formatTime(start)} ${minutes}`),
  });
}

describe.each(['charity-cup', 'family-day'])('%s', (event) => {
  test('whatever is taken back leaves the schedule as it was published', async () => {
    const desk = await deskAt(event, '7:00');
    const published = desk.day();
    const expectPublished = () => {
      expect(desk.day().slots).toEqual(published.slots);
      expect(desk.day().breaks).toEqual(published.breaks);
    };
    const [{ start }] = published.games;
    for (const minutes of [10, 30, 200, 90, 0])
      await desk.must('resume-play', { at: start + minutes });
    expectPublished();
    for (const type of ['close-sheet', 'reopen-sheet']) await desk.must(type, { sheet: 2 });
    expectPublished();
    await desk.must('finish-by', { plan: desk.plans(published.end - 120).at(-1).plan });
    await desk.must('restore-plan');
    expectPublished();
  });

  test('a withdrawal moves nobody', async () => {
    const desk = await deskAt(event, '7:00');
    await desk.must('withdraw', { team: desk.day().games[0].home.team });
    expect(desk.day().games.filter(({ isMoved }) => isMoved)).toEqual([]);
  });
});

test('the organizer’s spare time takes up a short delay, and lunch stays at noon', async () => {
  const desk = await deskAt('charity-cup', '9:00');
  await desk.resume('9:40');
  expect(desk.news()).toBe('Running 10 minutes late. Games from 11:30 AM are on time.');
  expect(desk.lunch()).toEqual(['12:00 PM 60']);
});

test('lunch follows the games before it, unless it can be had during the wait', async () => {
  const desk = await deskAt('charity-cup', '9:00');
  const { question } = await desk.send('resume-play', { at: at('10:00') });
  expect(question.comparison.breaks).toEqual([
    { game: 'Lunch', from: '12:00 PM, 60 min', to: '12:15 PM, 60 min' },
  ]);
  await desk.resume('10:00');
  const later = await desk.send('resume-play', { at: at('12:30') });
  expect(later.question.lines).toEqual(['The first games start at 1:00 PM, after Lunch.']);
  await desk.resume('12:30');
  expect(desk.lunch()).toEqual(['12:00 PM 60']);
  expect(desk.list()[0]).toBe('1:00 PM 25 min 1: Canoes vs Counselors');
});

test('on one sheet the games keep their order and their own lengths, with no resurfacing added', async () => {
  const desk = await deskAt('charity-cup', '9:00');
  const order = () => desk.day().games.map(({ id, minutes }) => `${id} ${minutes}`);
  const published = order();
  await desk.must('close-sheet', { sheet: 2 });
  expect(order()).toEqual(published);
  expect(desk.lunch()).toEqual(['12:55 PM 60']);
  expect(desk.day().slots.map(({ kind }) => kind)).not.toContain('resurfacing');
  expect(desk.day().end).toBe(at('17:35'));
});

test('a closed sheet’s game takes empty ice at its own time, and no other game moves', async () => {
  const desk = await deskAt('charity-cup', '14:40');
  const { question } = await desk.answer('close-sheet', { sheet: 2 }, 'were');
  expect(question.comparison.moves).toEqual([
    { game: 'Bronze', from: '3:00 PM, Creek Rink', to: '3:00 PM, Main Rink' },
  ]);
});

test('finishing sooner keeps lunch whole, and can go straight to a final of the pool winners', async () => {
  const desk = await deskAt('charity-cup', '9:00');
  const [shorter, smaller] = desk.plans(at('14:10'));
  expect(shorter.changes).toEqual(['20-minute games']);
  expect(smaller).toMatchObject({ loss: '2 teams lose their playoff game' });
  await desk.must('finish-by', { plan: smaller.plan });
  expect(desk.lunch()).toEqual(['11:25 AM 60']);
  expect(desk.list().at(-1)).toBe('1:25 PM 40 min 1: Seed 1 vs Seed 2');
});

test('with no scores kept, staff say where play stopped, and no word is said of scores', async () => {
  const desk = await deskAt('family-day', '9:10');
  const fields = { at: at('10:00') };
  const { question } = await desk.send('resume-play', fields);
  expect(question.heading).toBe('Were these 7 games played?');
  expect(JSON.stringify(question)).not.toMatch(/score/);
  await desk.answer('resume-play', fields, 'some', 'were', 'were', 'none-from-here', 'yes');
  expect(desk.list().slice(2, 6)).toEqual([
    '8:21 AM 20 min 1: Acorns vs Kits',
    '10:00 AM 20 min 1: Snow Peas vs Chickadees',
    '10:00 AM 20 min 2: Mittens vs Sprouts',
    '10:21 AM 20 min 1: Kits vs Pine Cones',
  ]);

  const ending = await desk.send('close-day', { day: 0 });
  expect(JSON.stringify(ending.question.key)).not.toMatch(/score|standings|champions would/i);
  await desk.must('close-day', { day: 0 });
  expect(desk.day().games.filter(({ status }) => status === 'called-off')).toHaveLength(12);
  expect(desk.news()).toBe('Play has ended early.');
});

test.each([
  ['a delay of tomorrow leaves today’s break alone', [172]],
  ['a playoff game that already overlaps a game between divisions can stay', [511, 1347, 1417]],
])('%s', (_, seeds) => {
  for (const seed of seeds) expect(() => playTournament(randomSchedule(seed), seed)).not.toThrow();
});

test('a change of which pool places meet is listed', async () => {
  const desk = await deskAt('charity-cup', '9:00');
  const before = desk.day();
  await desk.take(
    desk.schedule.replace(/2nd Pool ([AB])/g, (_, pool) => `2nd Pool ${pool === 'A' ? 'B' : 'A'}`),
  );
  const viewpoint = { content: desk.content, tournament: desk.content.date, time: at('9:00') };
  expect(compareDays(before, desk.day(), viewpoint).outcomes).toEqual([
    { game: 'SF1', from: '1st Pool A vs 2nd Pool B', to: '1st Pool A vs 2nd Pool A' },
    { game: 'SF2', from: '1st Pool B vs 2nd Pool A', to: '1st Pool B vs 2nd Pool B' },
  ]);
});

test('a day of playoffs alone has no standings to decide it', async () => {
  const desk = openDesk();
  await desk.mustImport('Team\nAsh\nBay\nCub\nDoe');
  await desk.take([
    'Start,Sheet,Stage,Game,Home,Away',
    '9:00 AM,1,Semifinal,SF1,Ash,Bay',
    '9:00 AM,2,Semifinal,SF2,Cub,Doe',
    '11:00 AM,1,Final,Final,Winner SF1,Winner SF2',
  ]);
  desk.setClock('10:00');
  for (const label of ['SF1', 'SF2']) await desk.score(desk.labeled(label), 2, 1);
  const { question } = await desk.send('end-day');
  expect(question.heading).toBe('End the day?');
  expect(question.lines).toContain('No team went further than all others, so nobody is champion.');
  await desk.must('end-day');
  expect(scheduleNews(desk.day(), desk.now.time, desk.content.date)).toBe('Play has ended early.');
});
