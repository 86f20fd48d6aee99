import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { iceDayAt, iceDays, midnightAfter, openDays, type IceDay } from '../ice-days';
import type { GameId } from '../pairings';
import type { Draw } from '../season';
import { withBookings } from './bookings';
import { gamesThatFeed, NOTICE_MINUTES } from './conflicts';
import { fillDay, minutesAfter, soonAfter, type Queued, type ReplanState } from './fill-day';

export interface ReplanRequest {
  time: TournamentTime;
  /** Games that were broken off or held up. They are played next. */
  stopped?: GameId[];
  /** Games that need ice again, such as a reinstated team's. Their teams get notice. */
  revived?: GameId[];
  /** The indexes of the days to plan, if not all that are left. Other days keep their games. */
  days?: number[];
  /** The length of games or pauses has changed, so no day stays as it is. */
  hasNewPace?: boolean;
  /** Games may start before their `notBefore`, to finish sooner. */
  hurry?: boolean;
}

/** The draw with new times for the games that have not begun. */
export function replan(draw: Draw, day: GameDay, request: ReplanRequest): Draw {
  const { placed, resurfacings } = planGames(draw, day, request);
  const bookings = placed.map(({ id, start, sheet, minutes }) => ({
    game: id,
    start,
    sheet,
    minutes,
  }));
  return withBookings({ ...draw, resurfacings }, day.games, bookings);
}

/**
 * Books the games that have not begun, round by round, in the order that they had. One passes
 * another only if that one cannot start yet. A day's own games may run on until midnight, and the
 * rest then open the next day. `withinHours` asks staff about those that run late.
 */
export function planGames(draw: Draw, { games }: GameDay, request: ReplanRequest): ReplanState {
  const ice = iceDays(draw);
  const days = openDays(ice, request.time).filter(
    ({ index }) => request.days?.includes(index) ?? true,
  );
  const queue = queueOf(draw, games, ice, request);
  const queued = new Set(queue.map(({ game }) => game));
  const state: ReplanState = {
    queue,
    booked: games.filter((game) => game.takesIce && !queued.has(game)),
    placed: [],
    resurfacings: draw.resurfacings,
  };
  for (const day of days) {
    if (request.hasNewPace || isDisturbed(day, state.queue)) {
      const latestEnd = day === days.at(-1) ? Infinity : midnightAfter(day);
      fillDay(state, { draw, day, latestEnd, time: request.time });
    } else {
      state.booked.push(...state.queue.flatMap((one) => (one.day <= day.index ? one.game : [])));
      state.queue = state.queue.filter((one) => one.day > day.index);
    }
  }
  if (state.queue.length > 0) throw new Error('The replan left a game without a time.');
  return state;
}

/** Whether a game must leave its place on that day, or could take a new one there. */
function isDisturbed({ index, end }: IceDay, queue: Queued[]): boolean {
  return queue.some(({ game, day, earliest, mustMove }) =>
    day > index ? earliest < end : day < index || mustMove || earliest !== game.start,
  );
}

function queueOf(draw: Draw, games: Game[], ice: IceDay[], request: ReplanRequest): Queued[] {
  const { time, stopped = [], revived = [], days, hurry } = request;
  const open = games.filter((game) => !isSettled(game));
  const again = new Set(open.filter(({ id }) => stopped.includes(id) || revived.includes(id)));
  const notice = minutesAfter(time, NOTICE_MINUTES);

  const queue = open.flatMap((game): Queued[] => {
    const feeders = gamesThatFeed(game, games);
    const day = iceDayAt(ice, game.start).index;
    const isToCome = game.start > time && (days?.includes(day) ?? true);
    // A game may be due by the clock, but it cannot have begun before one that feeds it.
    const mustWait = !isToCome && feeders.some((feeder) => again.has(feeder));
    if (!again.has(game) && !(game.takesIce && (isToCome || mustWait))) return [];

    const isStopped = stopped.includes(game.id);
    const isRevived = revived.includes(game.id);
    const called = isRevived ? notice : Math.min(game.start, notice);
    const earliest = Math.max(called, isStopped ? soonAfter(time) : 0, hurry ? 0 : game.notBefore);
    const hasNoPlace = again.has(game) || mustWait;
    const mustMove = hasNoPlace || draw.closedSheets.includes(game.sheet);
    return [{ game, day, earliest, feeders, isStopped, hasNoPlace, mustMove }];
  });
  return queue.sort((a, b) => Number(b.isStopped) - Number(a.isStopped));
}
