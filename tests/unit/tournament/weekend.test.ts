// Changes to a tournament of several days. `threeCups` plays from Friday to Sunday on four sheets.
import { expect, test } from 'vitest';
import { isOver, phaseAt } from '../../../src/tournament/game-state';
import { endOfPlay, gamesOn } from '../../../src/tournament/ice-days';
import { destinationsOf } from '../../../src/tournament/planning/moves';
import { tournaments } from '../../support/tournaments';
import { at, rinkAt } from './rink';

const { threeCups, youthBlocks } = tournaments;
const [FRIDAY, SATURDAY, SUNDAY] = [0, 1, 2];
const placesOn = (rink, day) =>
  gamesOn(rink.day(), day).map(({ id, start, sheet, minutes }) => ({ id, start, sheet, minutes }));
const allPlaces = (rink) => rink.day().ice.map(({ index }) => placesOn(rink, index));

test('it is night from the last game of a day until an hour before the next, and over after the last', () => {
  const rink = rinkAt(threeCups, at('20:00'));
  const kindAt = (time) => phaseAt(rink.day(), time).kind;
  expect(phaseAt(rink.day(), at('20:00'))).toMatchObject({
    kind: 'night',
    game: { start: at('9:00', 2) },
  });
  expect([at('2:00', 2), at('8:15', 2), at('9:05', 2)].map(kindAt)).toEqual([
    'night',
    'between',
    'playing',
  ]);
  expect(
    [at('0:30', 2), at('23:00', 3), at('0:00', 4)].map((time) => isOver(rink.day(), time)),
  ).toEqual([false, false, true]);
  rink.playUntil(at('15:00', 3));
  expect(kindAt(rink.time)).toBe('finished');
});

test('a delay moves only its own day, and one for tomorrow names the day', () => {
  const rink = rinkAt(threeCups, at('10:25'));
  const [, ...later] = allPlaces(rink);
  rink.must({ type: 'delay', minutes: 30 }, 'yes');
  expect(allPlaces(rink).slice(1)).toEqual(later);
  expect(rink.receipt).toMatch(/^Delay Friday by 30 minutes.* Friday ends at /);
  expect(rink.news()).toBe('Running 30 minutes late.');

  rink.playUntil(at('20:00'));
  rink.must({ type: 'delay', minutes: 60 }, 'yes');
  expect(rink.news()).toBe('Play starts 60 minutes late, at 10:00 AM Saturday.');
  rink.must({ type: 'delay', minutes: -60 }, 'yes');
  expect(allPlaces(rink).slice(1)).toEqual(later);
});

test.each(['late', 'morning'])(
  'a delay past the hours says so first, and staff choose: %s',
  (choice) => {
    const rink = rinkAt(threeCups, at('10:25'));
    const [friday, saturday, sunday] = allPlaces(rink);
    const delay = { type: 'delay', minutes: 240 };
    const question = rink.act(delay);
    expect(question.heading).toMatch(/^Friday would run until \d+:\d\d PM\.$/);
    expect(question.choices.morning).toMatch(/^Move \d+ games to Saturday$/);
    expect(rink.act(delay, choice).comparison.ends[0].pastHours).toBe(
      choice === 'late' ? '4:30 PM' : null,
    );

    rink.must(delay, choice, 'yes');
    expect(placesOn(rink, SUNDAY)).toEqual(sunday);
    if (choice === 'late') {
      expect(placesOn(rink, SATURDAY)).toEqual(saturday);
      expect(endOfPlay(rink.day(), FRIDAY)).toBeGreaterThan(at('16:30'));
    } else {
      expect(endOfPlay(rink.day(), FRIDAY)).toBeLessThanOrEqual(at('16:30'));
      const [first] = placesOn(rink, SATURDAY);
      expect(first.start).toBe(at('9:00', 2));
      expect(friday.map(({ id }) => id)).toContain(first.id);
    }
  },
);

test('closed sheets fill one day after another, and reopening them brings the games back', () => {
  const rink = rinkAt(threeCups, at('7:00'));
  const published = allPlaces(rink);
  rink.must({ type: 'close-sheet', sheet: 4 }, 'yes');
  const close = { type: 'close-sheet', sheet: 3 };
  expect(rink.act(close, 'morning').heading).toMatch(/^Saturday would run until/);
  rink.must(close, 'morning', 'morning', 'late', 'yes');
  expect(endOfPlay(rink.day(), SATURDAY)).toBeLessThanOrEqual(at('16:30', 2));
  for (const sheet of [3, 4]) rink.must({ type: 'reopen-sheet', sheet }, 'yes');
  expect(allPlaces(rink)).toEqual(published);
});

test('Saturday is lost: its games open Sunday, which has plans to fit, and all can be taken back', () => {
  const rink = rinkAt(threeCups, at('20:00'));
  const published = allPlaces(rink);
  rink.must({ type: 'close-day', day: SATURDAY }, 'late', 'yes');
  expect(placesOn(rink, SATURDAY)).toEqual([]);
  expect(placesOn(rink, SUNDAY)[0]).toMatchObject({
    id: published[SATURDAY][0].id,
    start: at('8:00', 3),
  });
  expect(rink.news()).toMatch(/^No play on Saturday\. 45 games have moved, from 8:00 AM Sunday/);

  const plans = rink.plans(at('15:00', 3));
  expect(plans.map(({ changes }) => changes)).toEqual([
    ['30-minute games', '5-minute breaks', 'No more resurfacing'],
    ['4 teams a cup in the playoffs'],
  ]);
  rink.must({ type: 'finish-by', plan: plans[1].plan }, 'yes');
  expect(rink.day().end).toBe(plans[1].end);
  expect(rink.day().divisions[0].cups.map(({ seeds }) => seeds[0])).toEqual([1, 5, 9]);

  rink.must({ type: 'reopen-day', day: SATURDAY }, 'restore', 'yes');
  expect(allPlaces(rink)).toEqual(published);
});

test('the rest of today is lost: staff say which games were finished', () => {
  const rink = rinkAt(threeCups, at('9:50'));
  const onIce = rink.day().games.filter(({ start }) => start === at('9:45'));
  const lose = { type: 'close-day', day: FRIDAY };
  expect(rink.act(lose).heading).toMatch(/^Were the 4 games at .* finished\?$/);
  rink.must(lose, 'some', 'were', 'were-not', 'were-not', 'were-not', 'late', 'yes');
  expect(onIce.map(({ id }) => rink.game(id).start)).toEqual([
    at('9:45'),
    ...Array(3).fill(at('9:00', 2)),
  ]);
  expect(rink.news()).toMatch(/^No more play on Friday\./);
});

test('the last day is lost: its games come forward, and may use the spare hours of any day', () => {
  const rink = rinkAt(threeCups, at('7:00'));
  const published = allPlaces(rink);
  rink.must({ type: 'close-day', day: SUNDAY }, 'late', 'yes');
  expect(rink.day().end).toBeLessThan(at('0:00', 3));
  expect(placesOn(rink, FRIDAY)).toEqual(published[FRIDAY]);
  expect(placesOn(rink, SATURDAY)).toEqual(expect.arrayContaining(published[SATURDAY]));
  expect(rink.plans(at('16:30', 2)).flatMap(({ changes }) => changes)).toContainEqual(
    expect.stringMatching(/^\d+ games on an earlier day$/),
  );
  rink.must({ type: 'reopen-day', day: SUNDAY }, 'yes');
  expect(allPlaces(rink)).toEqual(published);

  rink.playUntil(at('7:00', 3));
  expect(rink.act({ type: 'close-day', day: SUNDAY }).heading).toBe(
    'End the tournament on the standings?',
  );
  expect(() => rink.act({ type: 'close-day', day: FRIDAY })).toThrow('Friday has passed.');
});

test('a plan to finish Friday sooner leaves the other days as they are', () => {
  const rink = rinkAt(threeCups, at('9:40'));
  const [, ...later] = allPlaces(rink);
  rink.must({ type: 'finish-by', plan: rink.plans(at('12:15'))[0].plan }, 'yes');
  expect(endOfPlay(rink.day(), FRIDAY)).toBeLessThanOrEqual(at('12:15'));
  expect(allPlaces(rink).slice(1)).toEqual(later);
});

test('a game moves to another day, which the preview names', () => {
  const rink = rinkAt(threeCups, at('9:40'));
  const game = gamesOn(rink.day(), FRIDAY).at(-1);
  const places = destinationsOf(game, rink.day(), rink.situation());
  const { moves } = places.findLast(({ start, swapWith }) => start < at('0:00', 3) && !swapWith);
  expect(moves[0].start + game.minutes).toBeLessThanOrEqual(at('16:30', 2));
  expect(rink.act({ type: 'move-games', moves }).comparison.moves).toMatchObject([
    {
      from: expect.stringMatching(/PM, Sheet \d$/),
      to: expect.stringMatching(/PM Saturday, Sheet \d$/),
    },
  ]);
});

test('a replan keeps each division to its own day and start, and its finals to its own games', () => {
  const rink = rinkAt(youthBlocks, at('9:17'));
  const close = { type: 'close-sheet', sheet: 2 };
  expect(rink.act(close).lines.join()).toContain('Under 10 was to play only on Saturday.');
  rink.must(close, 'late', 'late', 'yes');
  rink.must({ type: 'finish-by', plan: rink.plans(at('15:30'))[0].plan }, 'yes');
  const spans = rink.day().divisions.map(({ division }) => {
    const games = rink.day().games.filter((game) => game.division === division);
    return [games[0].start, games.at(-1).end];
  });
  expect(spans[0][1]).toBeLessThan(at('12:30'));
  expect(spans[1]).toEqual([at('12:30'), expect.toSatisfy((end) => end <= at('15:30'))]);
  expect(spans[2][0]).toBe(at('9:00', 2));
  expect(spans[3][0]).toBeGreaterThanOrEqual(at('12:30', 2));
});

test("today's division can end on the standings while tomorrow's play on", () => {
  const rink = rinkAt(youthBlocks, at('14:00'));
  const sunday = placesOn(rink, 1);
  expect(rink.act({ type: 'end-day' }, 'today').comparison.champions).toEqual([
    expect.stringMatching(/^Under 10 Medals champions: /),
    expect.stringMatching(/^Under 10 Plate champions: /),
  ]);
  rink.must({ type: 'end-day' }, 'today', 'yes');
  expect(placesOn(rink, 1)).toEqual(sunday);
  expect(rink.news()).toBe('Play ended early in Under 10, where the standings decide.');
  rink.must({ type: 'resume-day' }, 'yes');
  expect(placesOn(rink, 1)).toEqual(sunday);
});

test('a morning’s delay leaves the afternoon’s division alone where there is room', () => {
  const rink = rinkAt(youthBlocks, at('8:30'));
  rink.must({ type: 'resume-play', at: at('9:30') }, 'yes');
  const moved = rink.day().games.filter(({ isMoved }) => isMoved);
  expect(new Set(moved.map(({ divisionName }) => divisionName))).toEqual(new Set(['Under 8']));
  expect(rink.news()).toBe('Running 30 minutes late. Games from 12:30 PM are on time.');
});

test('a smaller bracket names who loses a game, and tells the teams that await a toss', () => {
  const rink = rinkAt(threeCups, at('20:00'));
  const planFor = () => rink.plans(at('11:00', 3)).find(({ plan }) => plan.playoffPlaces === 4);
  const preview = () => rink.act({ type: 'finish-by', plan: planFor().plan }).comparison;
  expect(planFor().loss).toBe('12 teams lose their playoff game');
  expect(preview().losses).toEqual([
    '12 teams lose a playoff game. Which ones depends on the standings.',
  ]);

  const { season } = rink;
  rink.playUntil(at('20:00', 2));
  const [{ seeds }] = rink.day().divisions;
  const [line] = preview().losses;
  const named = rink.season.teams.filter(({ name }) => line.includes(name)).map(({ id }) => id);
  expect(new Set(named)).toEqual(new Set(seeds.slice(12)));

  // With every game a tie, no seed is known until the tosses.
  const ties = rink
    .day()
    .games.flatMap(({ id, stage, home, away }) =>
      stage === 'preliminary'
        ? [[id, { sides: [home, away].map(({ team }) => ({ team, goals: 1 })) }]]
        : [],
    );
  rink.season = {
    ...season,
    draw: { ...season.draw, results: Object.fromEntries(ties), tosses: [] },
  };
  expect(rink.day().divisions[0].tossesNeeded).not.toEqual([]);
  expect(preview().tell).toHaveLength(24);
});
