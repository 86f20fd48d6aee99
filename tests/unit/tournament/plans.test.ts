// Finishing sooner, and moving games by hand, on the default tournament's day.
import { expect, test } from 'vitest';
import { nameOf } from '../../../src/tournament/game';
import { destinationsOf } from '../../../src/tournament/planning/moves';
import { roundsOf } from '../../../src/tournament/timetable';
import { at, DEFAULT, rinkAt } from './rink';

const closeSheet = (sheet) => ({ type: 'close-sheet', sheet });

test('with no resurfacing, a replan keeps the break', () => {
  const rink = rinkAt(`${DEFAULT}schedule: { resurfacingMinutes: 0 }`, at('8:35'));
  rink.must(closeSheet(3), 'yes');
  const pauses = rink.day().slots.filter(({ kind }) => kind !== 'round');
  expect(new Set(pauses.map(({ kind, start, end }) => `${kind} ${end - start}`))).toEqual(
    new Set(['break 10']),
  );
});

test('a smaller bracket uses the ice that it frees', () => {
  const rink = rinkAt(DEFAULT, at('13:22'));
  const [eight, four] = rink.plans(at('15:00'));
  expect(four.end).toBeLessThan(eight.end);
  expect(rink.plans(at('14:30'))).toMatchObject([{ plan: { gameMinutes: 30, playoffPlaces: 2 } }]);
  rink.must({ type: 'finish-by', plan: four.plan }, 'yes');
  expect(rink.game('tomcat-sf1').start, 'as soon as its teams have had notice').toBe(at('13:55'));
});

test('finishing sooner does not start play during a delay', () => {
  const rink = rinkAt(DEFAULT, at('9:55'));
  rink.must({ type: 'delay', minutes: 90 }, 'yes');
  rink.must({ type: 'finish-by', plan: rink.plans(at('16:30'))[0].plan }, 'yes');
  expect(roundsOf(rink.day().slots).find(({ start }) => start > rink.time).start).toBe(at('11:30'));
});

test('when a sheet reopens, staff are offered the games and the bracket that they gave up', () => {
  const rink = rinkAt(DEFAULT, at('8:35'));
  rink.must(closeSheet(3), 'yes');
  rink.must({ type: 'finish-by', plan: rink.plans(at('16:30'))[1].plan }, 'yes');
  rink.playUntil(at('9:37'));
  const reopen = { type: 'reopen-sheet', sheet: 3 };
  expect(rink.act(reopen).lines[0]).toMatch(/30-minute games, .* 8 teams in the Tomcat playoffs/);

  rink.must(reopen, 'keep', 'yes');
  expect(rink.game('tomcat-qf1')).toBeUndefined();
  rink.must({ type: 'restore-plan' }, 'yes');
  const rest = rink.day().slots.filter(({ start }) => start > rink.time);
  expect(new Set(roundsOf(rest).map(({ start, end }) => end - start))).toEqual(new Set([30]));
  expect(Math.max(...rest.map(({ start, end }) => end - start)), 'no idle hour').toBe(30);
  expect(() => rink.act({ type: 'restore-plan' })).toThrow('Nothing');
  rink.playUntil(at('18:00'));
  expect(rink.day()).toMatchObject({ finished: true, games: { length: 34 } });
});

test('a day that would pass midnight is shortened or ended, and never booked past it', () => {
  const rink = rinkAt(DEFAULT, at('8:35'));
  rink.must(closeSheet(3), 'yes');
  const { heading, choices } = rink.act(closeSheet(2));
  expect(heading).toBe('The games would not be over by midnight.');
  expect(Object.keys(choices)).toEqual(['plan-1', 'plan-2', 'standings']);
  rink.must(closeSheet(2), 'plan-1', 'yes');
  expect(rink.day().end).toBeLessThanOrEqual(at('24:00'));
  expect(rink.receipt).toMatch(/^Close Sheet 2\. Play is shortened: /);
});

test('a game that staff moved by hand is not called earlier, and any move of it is marked', () => {
  const rink = rinkAt(DEFAULT, at('7:00'));
  const game = rink.game('game-4');
  const { moves } = destinationsOf(game, rink.day(), rink.situation()).find(
    ({ start }) => start === at('9:20'),
  );
  rink.must({ type: 'move-games', moves }, 'yes');
  const { season } = rink;
  const shorten = { type: 'finish-by', plan: rink.plans(at('14:00'))[0].plan };
  const marked = rink.act(shorten).comparison.moves.filter(({ from }) => from.includes('by hand'));
  rink.must(shorten, 'yes');
  expect(rink.game(game.id).start).toBeGreaterThanOrEqual(at('9:20'));
  expect(marked.map((move) => move.game).includes(nameOf(game))).toBe(
    rink.game(game.id).start !== at('9:20'),
  );

  // A final that was put late by hand is the only thing in the way, so the plan says that it moves.
  rink.season = season;
  const final = { game: 'tomcat-final', start: at('16:30'), sheet: 1 };
  rink.must({ type: 'move-games', moves: [final] }, 'yes');
  const [{ plan, changes }] = rink.plans(at('16:00'));
  expect(changes).toContain('Games that you placed by hand move too');
  expect(rink.act({ type: 'finish-by', plan }).comparison.moves).toContainEqual(
    expect.objectContaining({ game: 'Tomcat Final', from: '4:30 PM, Sheet 1 (set by hand)' }),
  );
});

test('ending play in the preliminaries tells staff and the lobby that games were uneven', () => {
  const rink = rinkAt(DEFAULT, at('11:22'));
  expect(rink.act({ type: 'end-day' }).comparison.losses).toContain(
    'Tomcat champions would be named on uneven games: teams have played 1 or 2 games.',
  );
  rink.must({ type: 'end-day' }, 'yes');
  expect(rink.news()).toMatch(/The standings decide, although teams.* played uneven numbers of/);

  const even = rinkAt(DEFAULT, at('13:25'));
  expect(even.act({ type: 'end-day' }).comparison.losses.join()).not.toContain('uneven');
});

test('a move that has a team play twice in a row says so in the list and in the preview', () => {
  const rink = rinkAt(DEFAULT, at('7:00'));
  const game = rink.game('game-1');
  const places = destinationsOf(game, rink.day(), rink.situation());
  expect(places.find(({ start }) => start === game.start).twiceInARow).toEqual([]);
  const { moves, twiceInARow } = places.find(({ start }) => start === at('8:40'));
  expect(twiceInARow).toEqual(expect.arrayContaining([game.home.name, game.away.name]));
  const { comparison } = rink.act({ type: 'move-games', moves });
  expect(comparison.twiceInARow.toSorted()).toEqual(twiceInARow.toSorted());
});

test('games that are moved before the day are not late', () => {
  const rink = rinkAt(DEFAULT, -600);
  const moves = rink
    .day()
    .games.map(({ id, start, sheet }) => ({ game: id, start: start + 210, sheet }));
  rink.must({ type: 'move-games', moves }, 'yes');
  rink.time = at('9:00');
  expect(rink.news()).toBeNull();
  expect(rink.day().games.filter(({ isMoved }) => isMoved)).toEqual([]);
});
