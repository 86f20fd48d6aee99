import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { iceDayAt, midnightAfter } from '../ice-days';
import { lastEnd } from '../timetable';
import { breakAt, spanOf } from './bookings';
import { overlap } from './conflicts';
import { candidatesFor, earliestBreakStart, type Candidate, type DayToFill } from './day-limits';
import type { Plan } from './queue';
import { resurfacingsOf } from './resurfacings';
import { assignSheets } from './sheets';
import { startersAt } from './starters';

/** Moves as many games and breaks as it can from the queue onto one day's ice, from first to last. */
export function fillDay(plan: Plan, target: DayToFill): void {
  const { changeover } = target;
  const resurfacings = resurfacingsOf(plan, target);
  let waiting = candidatesFor(plan.queue.games, target);
  let nearby = plan.booked;

  for (let start = Math.min(...waiting.map(({ from }) => from)); Number.isFinite(start);) {
    const now = start;
    waiting = waiting.filter(({ minutes, until }) => now + minutes <= until);
    nearby = nearby.filter(({ end }) => end + changeover > now);
    start = Math.max(start, placeBreaks(plan, waiting, target));
    if (start > now) continue;

    const starters = startersAt(start, waiting, nearby, plan, target);
    if (starters.length === 0) {
      start = nextChance(start, waiting, nearby, plan, target);
      continue;
    }
    start = resurfacings.readyAt(start, starters);
    if (start > now) continue;

    const placed = assignSheets(starters, start, waiting);
    for (const list of [plan.booked, plan.placed, nearby]) list.push(...placed);
    const begun = new Set(starters.map(({ queued }) => queued));
    waiting = waiting.filter(({ queued }) => !begun.has(queued));
    plan.queue.games = plan.queue.games.filter((queued) => !begun.has(queued));
    start = Math.max(
      placeBreaks(plan, waiting, target),
      nextChance(start, waiting, nearby, plan, target),
    );
  }
  placeBreaks(plan, [], target);
  plan.resurfacings = resurfacings.all();
}

/**
 * Books each of the day's breaks once the games before it have their times. Returns when the last
 * of those that hold all the ice ends. A break that would pass midnight is dropped.
 */
function placeBreaks(plan: Plan, waiting: Candidate[], target: DayToFill): TournamentTime {
  const { day, ice } = target;
  let iceIsBack = -Infinity;
  for (const queued of plan.queue.breaks.filter((one) => one.day === day.index)) {
    const { pause, order } = queued;
    const isOnItsIce = ({ sheet }: { sheet?: number }): boolean =>
      !pause.sheet || !sheet || sheet === pause.sheet;
    if (waiting.some((one) => one.queued.order < order && isOnItsIce(one.queued.wanted))) {
      if (pause.sheet) continue;
      break;
    }
    const taken = [...plan.booked, ...plan.breaks].filter(isOnItsIce).map(spanOf);
    const before = plan.placed.filter(
      (game) => isOnItsIce(game) && iceDayAt(ice, game.start) === day,
    );
    let start = Math.max(earliestBreakStart(queued, target), lastEnd(before));
    for (const span of taken.sort((a, b) => a.start - b.start)) {
      if (overlap(span, spanOf({ ...pause, start }))) start = span.end;
    }
    plan.queue.breaks = plan.queue.breaks.filter((one) => one !== queued);
    const end = start + pause.minutes;
    if (end > midnightAfter(day) && start > pause.start) continue;
    plan.breaks.push(breakAt(pause, start));
    if (!pause.sheet) iceIsBack = end;
  }
  return iceIsBack;
}

/** The next time at which something that keeps a game waiting is over. */
function nextChance(
  start: TournamentTime,
  waiting: Candidate[],
  nearby: Game[],
  { breaks }: Plan,
  { changeover }: DayToFill,
): TournamentTime {
  const pauses = new Set(waiting.map(({ queued }) => Math.min(changeover, queued.longestWait)));
  const chances = [
    ...waiting.map(({ from }) => from),
    ...nearby.flatMap(({ end }) => [...pauses].map((pause) => end + pause)),
    ...breaks.map((one) => spanOf(one).end),
  ];
  return waiting.length > 0 ? Math.min(...chances.filter((chance) => chance > start)) : Infinity;
}
