import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import type { GameId } from '../pairings';
import type { Draw } from '../season';
import { lastEnd, startsOf } from '../timetable';
import { withBookings, type Booking } from './bookings';
import { feeds, NOTICE_MINUTES, overlap, shareTeam } from './conflicts';
import { sheetNumbers } from './first-plan';

export interface ReplanRequest {
  time: TournamentTime;
  /** Games that were broken off. They are played next. */
  stopped?: GameId[];
  /** Games that need ice again, such as a reinstated team's. Their teams get notice. */
  revived?: GameId[];
  /** Games may start before their `notBefore`, to finish sooner. */
  hurry?: boolean;
}

/** A game that waits for its new time. */
interface Queued {
  game: Game;
  earliest: TournamentTime;
}

/**
 * Books the games that have not begun, round by round, in the order that they had. One passes
 * another only if that one cannot start yet. Games that take no ice are left out.
 */
export function replan(
  draw: Draw,
  games: Game[],
  request: ReplanRequest,
): { draw: Draw; end: TournamentTime } {
  const { gameMinutes: minutes, breakMinutes } = draw.format;
  const sheets = sheetNumbers(draw.format.sheets).filter((one) => !draw.closedSheets.includes(one));
  let queue = queueOf(games, request);
  const booked = games.filter((game) => game.takesIce && !queue.some((one) => one.game === game));
  const bookings: Booking[] = [];

  let start = firstStart(queue, booked, draw, request);
  const resurfacings = draw.resurfacings.filter((time) => time < start);
  if (isResurfacedTooSoon(resurfacings, queue, request)) {
    const saved = Math.max(0, draw.format.resurfacingMinutes - breakMinutes);
    start = Math.max(start - saved, resurfacings.pop() ?? start);
  }
  while (queue.length > 0) {
    const span = { start, end: start + minutes };
    const busy = booked.filter((game) => overlap(game, span));
    const free = sheets.filter((sheet) => busy.every((game) => game.sheet !== sheet));
    const round = nextRound(queue, booked, span).slice(0, free.length);
    if (round.length === 0) {
      const chances = [
        ...queue.map(({ earliest }) => earliest),
        ...booked.map(({ end }) => end + breakMinutes),
      ];
      start = Math.min(...chances.filter((time) => time > start), start + minutes);
      continue;
    }
    for (const [game, sheet] of assignSheets(round, free, start)) {
      bookings.push({ game: game.id, start, sheet, minutes });
      booked.push({ ...game, ...span, sheet, minutes });
    }
    queue = queue.filter(({ game }) => !round.includes(game));
    const resurfaces = isResurfacingDue(draw, resurfacings, booked, queue, round);
    if (resurfaces) resurfacings.push(span.end);
    start = span.end + (resurfaces ? draw.format.resurfacingMinutes : breakMinutes);
  }
  return { draw: withBookings({ ...draw, resurfacings }, games, bookings), end: lastEnd(booked) };
}

function queueOf(
  games: Game[],
  { time, stopped = [], revived = [], hurry }: ReplanRequest,
): Queued[] {
  const open = games.filter((game) => !isSettled(game));
  const again = open.filter(({ id }) => stopped.includes(id) || revived.includes(id));
  // By the clock a game may have begun, but it cannot have while one that feeds it is still to play.
  const mustWait = (game: Game): boolean => again.some((feeder) => feeds(feeder, game));
  const notice = Math.ceil((time + NOTICE_MINUTES) / 5) * 5;
  return open
    .filter(
      (game) => again.includes(game) || (game.takesIce && (game.start > time || mustWait(game))),
    )
    .sort((a, b) => Number(stopped.includes(b.id)) - Number(stopped.includes(a.id)))
    .map((game) => {
      const called = revived.includes(game.id)
        ? notice
        : Math.min(game.start, time + NOTICE_MINUTES);
      return { game, earliest: hurry ? called : Math.max(called, game.notBefore) };
    });
}

/** The next round keeps its time, so a delay that staff have called is not undone. */
function firstStart(
  queue: Queued[],
  booked: Game[],
  { format }: Draw,
  { time, revived = [] }: ReplanRequest,
): TournamentTime {
  const due = queue.flatMap(({ game }) =>
    game.start > time && !revived.includes(game.id) ? game.start : [],
  );
  if (due.length > 0) return Math.min(...due);
  const soon = Math.ceil((time + 5) / 5) * 5;
  return Math.max(
    soon,
    format.start,
    booked.length > 0 ? lastEnd(booked) + format.breakMinutes : 0,
  );
}

/** The finals' resurfacing is next and has not begun, but a stopped game now comes before them. */
function isResurfacedTooSoon(
  resurfacings: TournamentTime[],
  queue: Queued[],
  { time, stopped = [] }: ReplanRequest,
): boolean {
  const others = queue.filter(({ game }) => !stopped.includes(game.id));
  const isAhead = (resurfacings.at(-1) ?? time) > time;
  return isAhead && others.length > 0 && areFinals(others) && !areFinals(queue);
}

/** The games that could be played in this span, in order, with no team twice. */
function nextRound(queue: Queued[], booked: Game[], span: Pick<Game, 'start' | 'end'>): Game[] {
  const unfinished = [
    ...queue.map(({ game }) => game),
    ...booked.filter(({ end }) => end > span.start),
  ];
  const busy = booked.filter((game) => overlap(game, span));
  const round: Game[] = [];
  for (const { game, earliest } of queue) {
    if (earliest > span.start || unfinished.some((feeder) => feeds(feeder, game))) continue;
    // The finals close the day together.
    if (game.stage === 'final' && !areFinals(queue)) continue;
    if (![...busy, ...round].some((other) => shareTeam(other, game))) round.push(game);
  }
  return round;
}

/** A game gets the sheet that its teams already expect, if that is free. */
function assignSheets(round: Game[], free: number[], start: TournamentTime): Map<Game, number> {
  const sheets = new Map<Game, number>();
  const wishes: ((game: Game) => number[])[] = [
    ({ published }) => (published.start === start ? [published.sheet] : []),
    (game) => (game.start === start ? [game.sheet] : []),
    (game) => [game.published.sheet],
    () => free,
  ];
  for (const wish of wishes) {
    for (const game of round.filter((one) => !sheets.has(one))) {
      const taken = [...sheets.values()];
      const sheet = wish(game).find((one) => free.includes(one) && !taken.includes(one));
      if (sheet !== undefined) sheets.set(game, sheet);
    }
  }
  return sheets;
}

function isResurfacingDue(
  draw: Draw,
  done: TournamentTime[],
  booked: Game[],
  queue: Queued[],
  round: Game[],
): boolean {
  if (queue.length === 0 || draw.skippedResurfacings === 'all') return false;
  if (areFinals(queue) && round.every(({ stage }) => stage !== 'final')) return true;
  const roundsSince = startsOf(booked).filter((start) => start >= (done.at(-1) ?? 0)).length;
  return !draw.skippedResurfacings && roundsSince >= draw.format.roundsBetweenResurfacings;
}

function areFinals(queue: Queued[]): boolean {
  return queue.every(({ game }) => game.stage === 'final');
}
