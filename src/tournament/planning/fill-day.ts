import { MIDNIGHT } from '../calendar';
import type { TimeSpan } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { iceDayAt, iceDays, type IceDay } from '../ice-days';
import { isMedalGame } from '../pairings';
import type { Draw } from '../season';
import { lastEnd, startsOf } from '../timetable';
import { overlap, shareTeam } from './conflicts';
import { resurfacingPause } from './day-plan';
import { sheetNumbers } from './first-plan';

/** A game that waits for its new time. */
export interface Queued {
  game: Game;
  /** The index of the day that it is on now. */
  day: number;
  earliest: TournamentTime;
  feeders: Game[];
  isStopped: boolean;
  /** The time that it has now means nothing. */
  hasNoPlace: boolean;
  mustMove: boolean;
}

export interface ReplanState {
  queue: Queued[];
  /** Every game that has its ice. */
  booked: Game[];
  /** Those of them that this replan booked. */
  placed: Game[];
  resurfacings: TournamentTime[];
}

interface DayToFill {
  draw: Draw;
  day: IceDay;
  /** How late the day's own games may end. Those of later days keep to its hours. */
  latestEnd: TournamentTime;
  time: TournamentTime;
}

/** At least so many minutes later, on a multiple of five. */
export function minutesAfter(time: TournamentTime, minutes: number): TournamentTime {
  return Math.ceil((time + minutes) / 5) * 5;
}

/** The soonest that teams who are already at the rink can start. */
export function soonAfter(time: TournamentTime): TournamentTime {
  return minutesAfter(time, 5);
}

/** Moves as many games as it can from the queue onto one day's ice. */
export function fillDay(state: ReplanState, target: DayToFill): void {
  const { draw, day, time } = target;
  const { gameMinutes: minutes, breakMinutes } = day;
  const ice = iceDays(draw);
  const isThatDay = (moment: TournamentTime): boolean => iceDayAt(ice, moment).index === day.index;
  const sheets = sheetNumbers(draw.format.sheets).filter((one) => !draw.closedSheets.includes(one));
  const pause = resurfacingPause({ ...draw.format, breakMinutes });
  const planned = state.resurfacings.filter((start) => start > time && isThatDay(start));
  const resurfacings = state.resurfacings.filter((start) => !planned.includes(start));
  const played = state.booked.filter(
    ({ start, status }) => start <= time && isThatDay(start) && status !== 'waiting',
  );
  const resurfacedAt = (): number => Math.max(0, ...resurfacings.filter(isThatDay));

  const iceIsFree = Math.max(
    lastEnd(played) + breakMinutes,
    resurfacedAt() && resurfacedAt() + pause,
  );
  const due = state.queue.flatMap(({ game, hasNoPlace }) => (hasNoPlace ? [] : game.start));
  let start = Math.max(day.start, Math.min(...due, Math.max(soonAfter(time), iceIsFree)));

  while (state.queue.length > 0 && Number.isFinite(start) && start + minutes <= target.latestEnd) {
    const span = { start, end: start + minutes };
    const busy = state.booked.filter((game) => overlap(game, span));
    const free = sheets.filter((sheet) => busy.every((game) => game.sheet !== sheet));
    const round = nextRound(state, busy, span, target).slice(0, free.length);
    if (round.length === 0) {
      const chances = [
        ...state.queue.map((one) => earliestOn(one, target)),
        ...state.booked.map(({ end }) => end + breakMinutes),
      ];
      start = Math.min(...chances.filter((chance) => chance > span.start));
      continue;
    }

    const iceLeftAt = lastEnd(played);
    if (iceLeftAt > time && resurfacedAt() < iceLeftAt && draw.format.resurfacingMinutes > 0) {
      const since = played.filter((game) => game.start >= resurfacedAt());
      // One that was planned stays if it still fits, whether or not it is due.
      const fitting = planned.find((one) => one >= iceLeftAt && one + pause <= span.start);
      const isKept = fitting !== undefined && !day.skippedResurfacings;
      if (isKept || isResurfacingDue(since, round, target)) {
        resurfacings.push(isKept ? fitting : iceLeftAt);
        start = Math.max(start, iceLeftAt + pause);
        continue;
      }
    }

    const placed = [...assignSheets(round, free, start)].map(([game, sheet]): Game => ({
      ...game,
      ...span,
      sheet,
      minutes,
      takesIce: true,
    }));
    for (const list of [state.booked, state.placed, played]) list.push(...placed);
    state.queue = state.queue.filter(({ game }) => !round.includes(game));
    start = span.end + breakMinutes;
  }
  state.resurfacings = resurfacings.sort((a, b) => a - b);
}

/** A division's own day and start hold, unless its game is already earlier than that. */
function earliestOn({ game, earliest, day: now }: Queued, { draw, day }: DayToFill): number {
  const { day: ownDay = 0, start = 0 } = draw.formats[game.division] ?? {};
  if (now > day.index && ownDay - 1 > day.index) return Infinity;
  const opening = day.index * MIDNIGHT + start;
  return Math.max(earliest, now === day.index ? Math.min(opening, game.start) : opening);
}

/** The games that could be played in this span, in order, with no team twice. */
function nextRound(state: ReplanState, busy: Game[], span: TimeSpan, target: DayToFill): Game[] {
  const { queue, booked } = state;
  const waiting = queue.map(({ game }) => game);
  const unfinished = new Set(
    [...waiting, ...booked.filter(({ end }) => end > span.start)].map(({ id }) => id),
  );
  const round: Game[] = [];
  for (const queued of queue) {
    const { game, day, feeders } = queued;
    if (round.length === target.draw.format.sheets) break;
    if (earliestOn(queued, target) > span.start) continue;
    if (day > target.day.index && span.end > target.day.end) continue;
    if (feeders.some(({ id }) => unfinished.has(id))) continue;
    // The finals stay together, after all that came before them.
    const comesFirst = (other: Game): boolean => other.start < game.start && !isMedalGame(other);
    if (game.stage === 'final' && waiting.some(comesFirst)) continue;
    if (![...busy, ...round].some((other) => shareTeam(other, game))) round.push(game);
  }
  return round;
}

/** A game gets the sheet that its teams already expect, if that is free. */
function assignSheets(round: Game[], free: number[], start: TournamentTime): Map<Game, number> {
  const sheets = new Map<Game, number>();
  const preferences: ((game: Game) => number[])[] = [
    ({ published }) => (published.start === start ? [published.sheet] : []),
    (game) => (game.start === start ? [game.sheet] : []),
    (game) => [game.published.sheet],
    () => free,
  ];
  for (const preferred of preferences) {
    for (const game of round.filter((one) => !sheets.has(one))) {
      const taken = [...sheets.values()];
      const sheet = preferred(game).find((one) => free.includes(one) && !taken.includes(one));
      if (sheet !== undefined) sheets.set(game, sheet);
    }
  }
  return sheets;
}

/** @param since The day's games since the ice was last resurfaced. */
function isResurfacingDue(since: Game[], round: Game[], { draw, day }: DayToFill): boolean {
  if (day.skippedResurfacings === 'all') return false;
  const starts = startsOf(since);
  const hasFinal = (games: Game[]): boolean => games.some(({ stage }) => stage === 'final');
  if (hasFinal(round) && !hasFinal(since.filter(({ start }) => start === starts.at(-1))))
    return true;
  return !day.skippedResurfacings && starts.length >= draw.format.roundsBetweenResurfacings;
}
