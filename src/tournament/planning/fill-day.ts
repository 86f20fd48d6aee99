import type { TournamentTime } from '../format';
import { teamsIn, type Game } from '../game';
import { iceDayAt, midnightAfter } from '../ice-days';
import { isMedalGame } from '../pairings';
import { lastEnd } from '../timetable';
import { breakAt, spanOf } from './bookings';
import { overlap, shareTeam } from './conflicts';
import { candidatesFor, earliestBreakStart, type Candidate, type DayToFill } from './day-limits';
import { sheetNumbers } from './first-plan';
import type { Plan } from './replan';
import { resurfacingsOf } from './resurfacings';
import { assignSheets, canShareSheets, type Starter } from './sheets';

/** Moves as many games and breaks as it can from the queue onto one day's ice, from first to last. */
export function fillDay(plan: Plan, target: DayToFill): void {
  const { day, ice, changeover } = target;
  const resurfacings = resurfacingsOf(plan, target);
  let waiting = candidatesFor(plan.queue.games, target);
  let nearby = plan.booked.filter(({ start }) => iceDayAt(ice, start).index <= day.index);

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

/** The games that can start at this time, in their order, each with the sheets that it could take. */
function startersAt(
  start: TournamentTime,
  waiting: Candidate[],
  nearby: Game[],
  { queue, breaks }: Plan,
  { draw, day, changeover }: DayToFill,
): Starter[] {
  const open = sheetNumbers(draw.format.sheets).filter((one) => !draw.closedSheets.includes(one));
  const nextBreak = queue.breaks.find((one) => one.day === day.index && !one.pause.sheet);
  const starters: Starter[] = [];
  // A team's games keep their order, so a game that has to wait holds back its teams' later ones.
  const busyTeams = new Set<string>();
  // A game that needs a shorter changeover must not take the ice from one that is ahead of it.
  let pause = 0;

  for (const candidate of waiting) {
    const { queued, from, minutes } = candidate;
    const { game, feeders, order } = queued;
    if (starters.length === open.length || order > (nextBreak?.order ?? Infinity)) break;
    const isTeamBusy = teamsIn(game).some((team) => busyTeams.has(team));
    for (const team of teamsIn(game)) busyTeams.add(team);
    if (from > start || isTeamBusy) continue;
    if (feeders.size > 0 && queue.games.some((other) => feeders.has(other.game.id))) continue;
    // The finals stay together, after all that came before them.
    const comesFirst = (other: Candidate): boolean =>
      other.queued.order < order && !isMedalGame(other.queued.game);
    if (game.stage === 'final' && waiting.some(comesFirst)) continue;
    if (starters.some((other) => shareTeam(other.queued.game, game))) continue;

    const joinsRound = queue.inRounds && starters.length > 0;
    pause = joinsRound ? 0 : Math.max(pause, Math.min(changeover, queued.longestWait));
    const span = { start: start - pause, end: start + minutes };
    const inTheWay = nearby.filter((other) => overlap(other, span));
    const mustWait = (other: Game): boolean =>
      shareTeam(other, game) || (queue.inRounds && other.start < start);
    if (inTheWay.some(mustWait)) continue;
    if (nearby.some(({ id, end }) => feeders.has(id) && end > span.start)) continue;

    const holds = breaks.filter((one) => overlap(spanOf(one), { ...span, start }));
    const sheets = open.filter((sheet) =>
      [...inTheWay, ...holds].every((other) => (other.sheet ?? sheet) !== sheet),
    );
    const starter = { ...candidate, sheets };
    if (canShareSheets([...starters, starter])) starters.push(starter);
  }
  return starters;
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
