import type { TournamentTime } from '../format';
import { gameDay, type DrawnSeason, type GameDay } from '../game-day';
import { iceDayAt, iceDays, openDays } from '../ice-days';
import type { Draw } from '../season';
import { bookingOf, withBookings, withBreaks, withFixtures, withoutDelay } from './bookings';
import { fillDay } from './fill-day';
import { queueOf, type Plan, type ReplanRequest } from './queue';
import { changeoverOn } from './spacing';

/** A published draw at one moment. `day` follows from the rest. */
export type DrawInPlay = DrawnSeason & { day: GameDay; time: TournamentTime };

export function withOtherDraw(now: DrawInPlay, draw: Draw): DrawInPlay {
  return draw === now.draw ? now : { ...now, draw, day: gameDay({ ...now, draw }, now.day.rules) };
}

/** The draw with new times for the games and breaks that have not begun. */
export function replan(draw: Draw, day: GameDay, request: ReplanRequest): Draw {
  const { placed, breaks, resurfacings } = planGames(draw, day, request);
  const booked = withBookings({ ...draw, resurfacings }, day.games, placed.map(bookingOf));
  const dropped = [...(draw.droppedBreaks ?? []), ...(draw.breaks ?? [])].filter(({ id }) =>
    breaks.every((held) => held.id !== id),
  );

  // A delay belongs to its day, so a game that leaves the day can later return to its own time.
  const ice = iceDays(draw);
  const leaving = placed.filter(
    ({ start, delay }) => delay && iceDayAt(ice, start) !== iceDayAt(ice, delay.until),
  );
  const ids = leaving.map(({ id }) => id);
  return withBreaks(withFixtures(booked, ids, withoutDelay), breaks, dropped);
}

/**
 * Books the games and breaks that have not begun, in the order that they had. A game passes another
 * only if that one cannot start yet. A day's own games may run on until midnight, and the rest then
 * open the next day. The last day takes all that are left, and `withinHours` asks staff about that.
 */
export function planGames(draw: Draw, schedule: GameDay, request: ReplanRequest): Plan {
  const { games } = schedule;
  const ice = iceDays(draw);
  const days = openDays(ice, request.time).filter(
    ({ index }) => request.days?.includes(index) ?? true,
  );
  const queue = queueOf(draw, games, ice, request);
  const queued = new Set([
    ...queue.games.map(({ game }) => game),
    ...queue.breaks.map(({ pause }) => pause),
  ]);
  const plan: Plan = {
    queue,
    booked: games.filter((game) => game.takesIce && !queued.has(game)),
    placed: [],
    breaks: (draw.breaks ?? []).filter((pause) => !queued.has(pause)),
    resurfacings: draw.resurfacings,
  };
  for (const day of days) {
    const changeover = changeoverOn(day, schedule);
    fillDay(plan, { ...request, draw, ice, day, changeover, isLast: day === days.at(-1) });
  }
  if (queue.games.length > 0) throw new Error('The replan left a game without a time.');
  return plan;
}
