// "When does play resume?" on a weekend. `threeCups` plays from Friday to Sunday on four sheets.
import { expect, test } from 'vitest';
import { boardRows } from '../../../src/shared/wording/team-board';
import { gamesThatAre } from '../../../src/tournament/game-state';
import { gamesOn } from '../../../src/tournament/ice-days';
import { bigEvent, tournaments } from '../../support/tournaments';
import { at, DEFAULT, rinkAt } from './rink';

const [SATURDAY, SUNDAY] = [1, 2];
const resumeAt = (time, day = 2) => ({ type: 'resume-play', at: at(time, day) });
const ids = (games) => games.map(({ id }) => id);
const places = (games) => games.map(({ id, start, sheet }) => ({ id, start, sheet }));

/** Friday went to plan, and nobody has touched the desk since. */
function lostMorning(time, day = 2) {
  const rink = rinkAt(tournaments.threeCups, at('20:00'));
  rink.time = at(time, day);
  return rink;
}

test.each([
  ['9:05', 4],
  ['11:00', 12],
  ['13:10', 24],
])(
  'at %s staff are asked about the %i due games, and the first round is played first',
  (time, due) => {
    const rink = lostMorning(time);
    const order = ids(gamesOn(rink.day(), SATURDAY));
    expect(rink.act(resumeAt('13:30')).heading).toMatch(
      new RegExp(`^Were \\w+ ${due} games .*played`),
    );
    const plans = rink.act(resumeAt('13:30'), 'were-not');
    expect(plans.heading).toBe('Saturday would run until 6:00 PM.');
    expect(Object.keys(plans.choices)).toEqual(['late', 'morning', 'plan-1']);

    rink.must(resumeAt('13:30'), 'were-not', 'late', 'yes');
    expect(ids(gamesOn(rink.day(), SATURDAY))).toEqual(order);
    expect(rink.game(order[0]).start).toBe(at('13:30', 2));
    for (const state of ['on-ice', 'awaiting-score'])
      expect(gamesThatAre(state, rink.day(), rink.time)).toEqual([]);
    expect(rink.news()).toBe('Play resumes at 1:30 PM. 24 games have moved.');
  },
);

test('Yes and No keep their places, whether games were played or finished', () => {
  const rink = lostMorning('9:05');
  const questions = [resumeAt('13:30'), { type: 'close-sheet', sheet: 1 }].map((action) =>
    rink.act(action),
  );
  expect(questions.map(({ heading }) => /\w+\?$/.exec(heading)[0])).toEqual([
    'played?',
    'finished?',
  ]);
  for (const { choices } of questions)
    expect(Object.keys(choices).slice(0, 2)).toEqual(['were', 'were-not']);
});

test('the questions name each round by its time', () => {
  const rink = lostMorning('11:00');
  expect(rink.act(resumeAt('13:30')).lines).toEqual([
    '9:00 AM: 4 games.',
    '9:45 AM: 4 games.',
    '10:30 AM: 4 games.',
  ]);
  expect(rink.act(resumeAt('13:30'), 'some').heading).toBe('Were the 4 games at 9:00 AM played?');
  expect(rink.act(resumeAt('13:30'), 'some', 'were').heading).toBe(
    'Were the 4 games at 9:45 AM played?',
  );
});

test('when Sunday’s playoffs move to tonight, the teams that wait for a place are told too', () => {
  const rink = rinkAt(bigEvent, at('19:30'));
  const { comparison } = rink.act({ type: 'close-day', day: 1 }, 'plan-1');
  const rows = boardRows({ ...rink.situation(), date: '2027-02-06', day: rink.day() });
  expect(rows.map(({ lead }) => lead)).toContain('In the playoffs');
  const stillIn = rows.filter(({ tone }) => tone !== 'over').map(({ name }) => name);
  expect(comparison.tell.toSorted()).toEqual(stillIn.toSorted());
  expect(comparison.ends[0]).toMatchObject({ day: 'Saturday', to: 'midnight' });
});

test('staff say round by round where play stopped, and are not asked about those games again', () => {
  const rink = lostMorning('12:00');
  const [first, second] = [0, 4].map((index) => gamesOn(rink.day(), SATURDAY)[index]);
  rink.must(resumeAt('12:30'), 'some', 'were', 'none-from-here', 'yes');
  expect(rink.game(first.id).start).toBe(first.start);
  expect(rink.game(second.id).start).toBe(at('12:30', 2));
  expect(gamesThatAre('awaiting-score', rink.day(), rink.time)).toHaveLength(4);
  expect(rink.act(resumeAt('12:45')).heading).toBe('Resume play at 12:45 PM?');
});

test('a day that nobody reported as lost can still be played the next morning', () => {
  const rink = lostMorning('7:00', 3);
  const [first] = gamesOn(rink.day(), SATURDAY);
  rink.must(resumeAt('8:30', 3), 'were-not', 'plan-1', 'yes');
  expect(gamesOn(rink.day(), SATURDAY)).toEqual([]);
  expect(rink.game(first.id).start).toBe(at('8:30', 3));
  expect(rink.day().end).toBeLessThanOrEqual(at('15:00', 3));
});

test('a time that leaves no room before midnight sends the rest to the next day', () => {
  const rink = lostMorning('11:00');
  rink.must(resumeAt('22:00'), 'were-not', 'late', 'late', 'yes');
  expect(gamesOn(rink.day(), SATURDAY).at(-1).end).toBeLessThanOrEqual(at('0:00', 3));
  expect(gamesOn(rink.day(), SUNDAY)[0]).toMatchObject({
    stage: 'preliminary',
    start: at('8:00', 3),
  });
});

test('when play resumes sooner after all, the games that went to the next day are offered back', () => {
  const rink = lostMorning('10:30');
  const sunday = places(gamesOn(rink.day(), SUNDAY));
  rink.must(resumeAt('13:00'), 'were-not', 'morning', 'yes');
  expect(rink.act(resumeAt('11:00')).heading).toBe('Bring 8 games back to their published day?');
  const { season } = rink;
  rink.must(resumeAt('11:00'), 'back', 'yes');
  expect(places(gamesOn(rink.day(), SUNDAY))).toEqual(sunday);
  expect(gamesOn(rink.day(), SATURDAY)[0].start).toBe(at('11:00', 2));

  rink.season = season;
  rink.must(resumeAt('11:00'), 'stay', 'yes');
  expect(gamesOn(rink.day(), SUNDAY)).toHaveLength(sunday.length + 8);
});

test.each([
  ['19:30', ['plan-1', 'standings']],
  ['23:40', ['standings']],
])(
  'Sunday is called off at %s on Saturday: play tonight if it fits, or decide',
  (time, answers) => {
    const rink = rinkAt(tournaments.threeCups, at(time, 2));
    const [{ season }, sunday] = [rink, places(gamesOn(rink.day(), SUNDAY))];
    const callOff = { type: 'close-day', day: SUNDAY };
    expect(Object.keys(rink.act(callOff).choices)).toEqual(answers);
    rink.must(callOff, answers[0], 'yes');
    expect(rink.day().end).toBeLessThanOrEqual(at('0:00', 3));

    rink.season = season;
    expect(rink.act(callOff, 'standings').comparison.champions).toHaveLength(3);
    rink.must(callOff, 'standings', 'yes');
    rink.time = at('7:00', 3);
    rink.must({ type: 'resume-day' }, 'yes');
    expect(places(gamesOn(rink.day(), SUNDAY))).toEqual(sunday);
  },
);

test('"not today" on the only day leads to the standings, and names the way to another date', () => {
  const { heading, lines } = rinkAt(DEFAULT, at('11:22')).act({ type: 'close-day', day: 0 });
  expect(heading).toBe('End the day on the standings?');
  expect(lines.at(-1)).toMatch(/^To play on another date/);
});

test('a time that has passed, or on a day with no play, is refused', () => {
  const rink = lostMorning('7:00');
  expect(() => rink.act(resumeAt('6:30'))).toThrow('6:30 AM has passed.');
  expect(() => rink.act(resumeAt('9:00', 4))).toThrow('The tournament is over by then.');
  rink.must({ type: 'close-day', day: SATURDAY }, 'late', 'yes');
  expect(() => rink.act(resumeAt('10:00'))).toThrow('Saturday is called off.');
});

test('before the day, a late start is not told as running late', () => {
  const rink = rinkAt(DEFAULT, -600);
  rink.must(resumeAt('8:45', 1), 'yes');
  expect(rink.news()).toBe('Play starts 45 minutes late, at 8:45 AM.');
});
