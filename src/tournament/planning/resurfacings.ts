import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { iceDayAt } from '../ice-days';
import { lastEnd } from '../timetable';
import { spanOf } from './bookings';
import type { Candidate, DayToFill } from './day-limits';
import { resurfacingPause } from './day-plan';
import type { Plan } from './queue';

interface Resurfacings {
  /** Books a resurfacing before these games if one is due, and returns when they can start. */
  readyAt: (start: TournamentTime, games: Candidate[]) => TournamentTime;
  all: () => TournamentTime[];
}

/** Plans one day's resurfacings anew, as its games get their times. */
export function resurfacingsOf(plan: Plan, target: DayToFill): Resurfacings {
  const { draw, day, ice, time, changeover } = target;
  const isThatDay = (moment: TournamentTime): boolean =>
    moment >= 0 && iceDayAt(ice, moment) === day;
  const minutes = resurfacingPause({ ...draw.format, breakMinutes: changeover });
  const planned = plan.resurfacings.filter((start) => start > time && isThatDay(start));
  const kept = plan.resurfacings.filter((start) => !planned.includes(start));
  const begun = plan.booked.filter(
    ({ start, status }) => start <= time && isThatDay(start) && status !== 'waiting',
  );
  const placedEarlier = plan.placed.length;

  function readyAt(start: TournamentTime, games: Candidate[]): TournamentTime {
    if (draw.format.resurfacingMinutes === 0) return start;
    const played = [...begun, ...plan.placed.slice(placedEarlier)];
    const iceLeftAt = lastEnd(played);
    const last = Math.max(-Infinity, ...kept.filter(isThatDay));
    const isOnTime = games.every(({ queued }) => queued.wanted.start === start);
    if (last >= iceLeftAt) return isOnTime ? start : Math.max(start, last + minutes);
    if (iceLeftAt <= time || played.length === 0) return start;

    // A resurfacing that was planned stays if it still fits, whether or not it is due.
    const fitting = planned.find((one) => one >= iceLeftAt && one + minutes <= start);
    if (fitting !== undefined && (!day.skippedResurfacings || target.aim === 'stay')) {
      kept.push(fitting);
      return start;
    }
    // A long break, such as lunch, leaves time to resurface.
    const longBreaks = plan.breaks.filter(
      (pause) => !pause.sheet && pause.minutes >= minutes && spanOf(pause).end <= start,
    );
    const freshAt = Math.max(last, ...longBreaks.map((pause) => pause.start));
    const since = played.filter((game) => game.start >= freshAt);
    if (since.length === 0 || !isDue(since, games, target)) return start;
    // Games that can keep their time do not move for a resurfacing that was never planned.
    if (isOnTime && (target.aim === 'stay' || iceLeftAt + minutes > start)) return start;
    kept.push(iceLeftAt);
    return Math.max(start, iceLeftAt + minutes);
  }
  return { readyAt, all: () => kept.sort((a, b) => a - b) };
}

/** @param since The day's games since the ice was last resurfaced, from first to last. */
function isDue(since: Game[], next: Candidate[], { draw, day }: DayToFill): boolean {
  if (day.skippedResurfacings === 'all') return false;
  const followsFinal = since.some(
    ({ stage, start }) => stage === 'final' && start === since.at(-1)?.start,
  );
  if (next.some(({ queued }) => queued.game.stage === 'final') && !followsFinal) return true;

  let [rounds, roundEnd] = [0, -Infinity];
  for (const { start, end } of since) if (start >= roundEnd) [rounds, roundEnd] = [rounds + 1, end];
  return !day.skippedResurfacings && rounds >= draw.format.roundsBetweenResurfacings;
}
