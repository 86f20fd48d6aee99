import { utimesSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { instantAt } from '../../../src/tournament/calendar';
import { dateAt } from '../../../src/tournament/days';
import { seasonDate } from '../../../src/tournament/season-date';
import { at } from '../main/desk/support';
import { fixture, openDesk, openQuestions, scheduled } from './support';

const HEADER = 'Start,Sheet,Stage,Game,Home,Away';

async function playedUntil(time) {
  const desk = await scheduled('charity-cup');
  desk.setClock(time);
  const next = () =>
    desk
      .day()
      .games.find((one) => one.status === 'ready' && one.needsScore && one.end <= desk.now.time);
  for (let goals = 1, game = next(); game; goals += 1, game = next())
    await desk.score(game, 1 + (goals % 9), 0);
  return desk;
}

function turnScores(desk, scores) {
  desk.content = {
    ...desk.content,
    divisions: desk.content.divisions.map((one) => ({ ...one, scores })),
  };
}

describe('with scores turned off later', () => {
  test('an edit and an export keep the hidden playoff games and their scores', async () => {
    const desk = await playedUntil('14:40');
    const { fixtures, results } = desk.snapshot().draw;
    expect(desk.labeled('SF1').entered).toBe(true);
    turnScores(desk, false);
    await desk.must('add-break', { name: 'Flood', start: 890, minutes: 5 });
    await desk.take(await desk.exported('schedule.csv'));
    turnScores(desk, true);
    expect(desk.snapshot().draw).toMatchObject({ fixtures, results });
  });

  test('staff are asked before a game takes the ice of a hidden one', async () => {
    const desk = await playedUntil('14:40');
    turnScores(desk, false);
    const game = {
      stage: 'exhibition',
      division: 'open',
      label: '',
      home: 'Us',
      away: 'Them',
      start: 930,
      minutes: 20,
      sheet: 1,
    };
    const { question } = await desk.send('save-game', game);
    expect(question.lines.join(' ')).toMatch(
      /is erased.*is erased.*removed: SF1, SF2, Bronze, Final/,
    );
    const file = `${desk.schedule.replace(/^2:00 PM[^]*/m, '')}3:30 PM,3:50 PM,1,Exhibition,,Us,Them`;
    expect(openQuestions(await desk.preview(file)).join()).toContain('erase 2 scores');
  });

  test('a playoff game of named teams does not stop other edits', async () => {
    const desk = openDesk();
    await desk.take([HEADER, '9:00,1,Final,,Ants,Bears']);
    turnScores(desk, false);
    await desk.must('add-break', { name: 'Flood', start: 600, minutes: 5 });
    expect(desk.day().breaks).toHaveLength(1);
  });
});

describe('two teams that meet twice', () => {
  const file = (...times) => [HEADER, ...times.map((time) => `${time},1,,,Ants,Bears`)];
  const goals = (desk) => desk.day().games.map(({ home }) => home.goals);
  async function afterFirstMeeting() {
    const desk = openDesk();
    await desk.take(file('9:00', '10:00'));
    desk.setClock('10:35');
    await desk.score(desk.day().games[0], 5, 1);
    return desk;
  }

  test('keep their order when all is an hour later', async () => {
    const desk = await afterFirstMeeting();
    await desk.take(file('10:00', '11:00'));
    expect(goals(desk)).toEqual([5, null]);
  });

  test.each([
    ['keep', [5, null]],
    ['erase', [null, null]],
  ])('move a score into the future only as staff say: %s', async (choice, expected) => {
    const desk = await afterFirstMeeting();
    expect((await desk.attempt(file('11:00', '12:00'))).message).toContain('still to come');
    await desk.take(file('11:00', '12:00'), { 'moved scores': choice });
    expect(goals(desk)).toEqual(expected);
  });
});

test('a team that was renamed at the desk is asked about once, and keeps its scores', async () => {
  const desk = await playedUntil('11:00');
  await desk.must('edit-team', { team: desk.team('Cooks').id, name: 'Kitchen Crew' });
  const { draw, teams } = desk.snapshot();
  expect(openQuestions(await desk.preview(desk.schedule))).toEqual([
    'Is "Cooks" the team Kitchen Crew?',
  ]);
  await desk.take(desk.schedule, { Cooks: 'same team' });
  await desk.take(desk.schedule);
  expect(desk.snapshot()).toMatchObject({ draw, teams });
});

test.each(['2027-01-16', '2028-01-15'])(
  'next October, with the date %s, a schedule waits for a new season',
  async (date) => {
    const desk = await playedUntil('11:00');
    desk.now = { date: '2027-10-01', time: 600 };
    desk.content = { ...desk.content, date };
    expect((await desk.attempt(desk.schedule)).message).toMatch(/2027 season is over.*New season/);
    desk.content = { ...desk.content, date: '2028-01-15' };
    await desk.must('new-season');
    await desk.mustImport(fixture('charity-cup', 'teams.csv'));
    expect((await desk.attempt(desk.schedule)).ok).toBe(true);
  },
);

describe('a day with no scores that gets another date', () => {
  async function changedAt(time) {
    const desk = await scheduled('family-day');
    desk.setClock(time);
    desk.content = { ...desk.content, date: '2027-02-22' };
    await desk.must('list-files');
    return desk;
  }
  const dateOf = (desk) => seasonDate(desk.snapshot(), desk.content, desk.now.date);
  const gamesOn = (desk, date) =>
    desk.day().games.filter(({ start }) => dateAt(dateOf(desk), start) === date);

  test('follows it before play, and does not turn back when the old day comes', async () => {
    const desk = await changedAt('7:00');
    desk.now = { date: '2027-02-15', time: 600 };
    await desk.must('list-files');
    expect(dateOf(desk)).toBe('2027-02-22');
  });

  /** Saves the settings at that time of the old day, and starts the kiosk two days later. */
  function savedWhileOff(desk, time) {
    const seconds = (date, minutes) =>
      instantAt({ date, time: minutes }, desk.content.timeZone) / 1000;
    const [savedAt, editedAt] = [seconds('2027-02-14', 0), seconds('2027-02-15', at(time))];
    utimesSync(desk.logPath, savedAt, savedAt);
    utimesSync(desk.file('', 'tournament.yaml').file, editedAt, editedAt);
    desk.content = { ...desk.content, date: '2027-02-22' };
    desk.now = { date: '2027-02-17', time: 600 };
    desk.restart();
  }

  test('keeps its played games if the date was changed while the kiosk was off', async () => {
    const desk = await scheduled('family-day');
    savedWhileOff(desk, '10:00');
    expect(dateOf(desk)).toBe('2027-02-15');
    await desk.answer('postpone', {}, 'stay', 'yes');
    expect(gamesOn(desk, '2027-02-15')).toHaveLength(9);
    expect(gamesOn(desk, '2027-02-22')).toHaveLength(6);
  });

  test.each(['7:00', '20:00'])(
    'follows a date that was saved at %s, with the kiosk off',
    async (time) => {
      const desk = await scheduled('family-day');
      const { undo } = desk.snapshot().staff;
      savedWhileOff(desk, time);
      expect(gamesOn(desk, '2027-02-22')).toHaveLength(15);
      expect(desk.snapshot().staff.undo).toBe(undo);
    },
  );

  test('does not take a later edit of the settings for the change of date', async () => {
    const desk = await changedAt('7:00');
    savedWhileOff(desk, '10:00');
    expect(dateOf(desk)).toBe('2027-02-22');
  });

  test('keeps its date in mid-play, until staff move the games that are left', async () => {
    const desk = await changedAt('10:00');
    expect(dateOf(desk)).toBe('2027-02-15');
    await desk.answer('postpone', {}, 'stay', 'yes');
    expect(gamesOn(desk, '2027-02-15')).toHaveLength(9);
    expect(gamesOn(desk, '2027-02-22')).toHaveLength(6);
  });

  test('has every game still to play if staff say that play did not begin', async () => {
    const desk = await changedAt('10:00');
    await desk.answer('postpone', {}, 'move', 'yes');
    expect(gamesOn(desk, '2027-02-22').filter(({ isFinished }) => !isFinished)).toHaveLength(15);
  });
});
