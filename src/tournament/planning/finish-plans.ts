import type { TournamentTime } from '../format';
import { gameDay, type DrawnSeason, type GameDay } from '../game-day';
import { endOfPlay, gamesOn, iceDayAt, iceDays, openDays, withDayChanges } from '../ice-days';
import type { IceDay } from '../ice-days';
import { countOf } from '../names';
import type { Draw, Pace } from '../season';
import { divisionsBeforePlayoffs, withFullBrackets, withSmallerBrackets } from './brackets';
import { bracketChanges, paceChanges } from './plan-changes';
import { planGames, replan, type ReplanRequest } from './replan';

/** How staff choose to finish sooner. */
interface Shortening extends Pace {
  /** The indexes of the days that get this pace. Their games may move to an earlier one of them. */
  days: number[];
  /** At most so many teams, in each bracket of those days that has not begun. */
  playoffPlaces?: number;
}

interface FinishPlan {
  /** What to send with `finish-by`. */
  plan: Shortening;
  end: TournamentTime;
  /** What it costs, such as "25-minute games". */
  changes: string[];
}

/** A published draw at one moment. `day` follows from the rest. */
export type DrawInPlay = DrawnSeason & { day: GameDay; time: TournamentTime };

/** The least that teams need to clear the ice and start the next game. */
export const SHORT_BREAK = 5;
const SHORTER_GAMES = [25, 20, 15, 12, 10];
const SMALLER_BRACKETS = [8, 4, 2];

/** The days that still have a game to start. */
export function daysToShorten(day: GameDay, time: TournamentTime): IceDay[] {
  return openDays(day.ice, time).filter(({ index }) =>
    gamesOn(day, index).some(({ start, entered }) => start > time && !entered),
  );
}

/**
 * Ways to end that time's day by then: the mildest pace for each size of bracket, largest first.
 * The last day may also hand games to the days before it.
 */
export function finishPlans(now: DrawInPlay, by: TournamentTime): FinishPlan[] {
  const { day, time } = now;
  const target = iceDayAt(day.ice, by);
  const left = daysToShorten(day, time);
  if (!left.includes(target) || (endOfPlay(day, target.index) ?? 0) <= by) return [];
  const alone = [target.index];
  const earlier = openDays(day.ice, time).filter(
    ({ index, end }) => target === left.at(-1) && index < target.index && end > time,
  );
  const spread = [...earlier.map(({ index }) => index), target.index];

  const plans: FinishPlan[] = [];
  let gamesBefore = Infinity;
  for (const playoffPlaces of [undefined, ...SMALLER_BRACKETS]) {
    const cut = withBracketsCut(now, alone, playoffPlaces);
    if (cut.draw.fixtures.length === gamesBefore) continue;
    gamesBefore = cut.draw.fixtures.length;
    const mildest = (days: number[]): FinishPlan | undefined =>
      mildestPlan(now, cut, { days, ...(playoffPlaces && { playoffPlaces }) }, by);

    const plan = mildest(alone);
    if (plan) plans.push(plan);
    // With games at full length, there is no reason to cut the brackets further.
    if (plan?.plan.gameMinutes === target.gameMinutes) break;
    if (earlier.length === 0 || (plan && playoffPlaces)) continue;
    const wider = mildest(spread);
    if (wider && wider.plan.gameMinutes > (plan?.plan.gameMinutes ?? 0)) plans.push(wider);
  }
  return plans;
}

function mildestPlan(
  now: DrawInPlay,
  cut: DrawInPlay,
  scope: Omit<Shortening, keyof Pace>,
  by: TournamentTime,
): FinishPlan | undefined {
  const target = iceDayAt(now.day.ice, by);
  const attempt = (pace: Pace): FinishPlan | undefined => {
    const plan = { ...pace, ...scope };
    const { booked } = planGames(withPace(cut.draw, plan), cut.day, hurriedRequest(now, plan));
    const endOn = ({ index, start }: IceDay): TournamentTime =>
      endOfPlay({ ice: now.day.ice, games: booked }, index) ?? start;
    // Finishing sooner must not make an earlier day run late.
    const runsLate = (day: IceDay): boolean =>
      day.index < target.index &&
      endOn(day) > Math.max(day.end, endOfPlay(now.day, day.index) ?? 0);
    if (endOn(target) > by || now.day.ice.some(runsLate)) return undefined;
    return { plan, end: endOn(target), changes: costOf(now, cut.draw, booked, plan) };
  };
  for (const paces of pacesFrom(target)) {
    // If the quickest of a length is too slow, so are the rest of that length.
    const quickest = paces.slice(-1).map(attempt)[0];
    if (!quickest) continue;
    for (const pace of paces.slice(0, -1)) {
      const plan = attempt(pace);
      if (plan) return plan;
    }
    return quickest;
  }
  return undefined;
}

/** For each length of game, longest first, its paces from the mildest. */
function pacesFrom({ gameMinutes, breakMinutes, skippedResurfacings: skipped }: Pace): Pace[][] {
  const pace = (length: number, pause: number, skip: Pace['skippedResurfacings']): Pace => ({
    gameMinutes: length,
    breakMinutes: pause,
    ...(skip && { skippedResurfacings: skip }),
  });
  const skips = [...new Set([skipped, skipped ?? 'until-finals', 'all'] as const)];
  const lengths = [gameMinutes, ...SHORTER_GAMES.filter((minutes) => minutes < gameMinutes)];
  return lengths.map((minutes) => [
    ...(minutes === gameMinutes ? [pace(minutes, breakMinutes, skipped)] : []),
    ...skips.map((skip) => pace(minutes, Math.min(breakMinutes, SHORT_BREAK), skip)),
  ]);
}

export function withShorterPlan(
  now: DrawInPlay,
  plan: Shortening,
): { draw: Draw; changes: string[] } {
  const cut = withBracketsCut(now, plan.days.slice(-1), plan.playoffPlaces);
  const draw = replan(withPace(cut.draw, plan), cut.day, hurriedRequest(now, plan));
  return { draw, changes: costOf(now, draw, draw.fixtures, plan) };
}

/** Undoes the shortening of what is still to play. Null if there is nothing to give back. */
export function withFullPlan(now: DrawInPlay): { draw: Draw; changes: string[] } | null {
  const { day, time } = now;
  const days = daysToShorten(day, time).filter(({ index }) => now.draw.dayChanges?.[index]?.pace);
  const full = withFullBrackets(now.draw, divisionsBeforePlayoffs(day, time));
  if (days.length === 0 && full.revived.length === 0) return null;
  const draw = days.reduce(
    (own, { index }) => withDayChanges(own, index, { pace: undefined }),
    full.draw,
  );
  const request = { time, revived: full.revived, hasNewPace: true };
  const changes = days.flatMap((was) => paceChanges(was, iceDays(draw)[was.index] ?? was));
  return {
    draw: replan(draw, gameDay({ ...now, draw }, day.rules), request),
    changes: [...new Set(changes), ...bracketChanges(now, draw)],
  };
}

function hurriedRequest({ time }: DrawInPlay, { days }: Shortening): ReplanRequest {
  return { time, days, hurry: true, hasNewPace: true };
}

/** A day that is already quicker in some way stays so. */
function withPace(draw: Draw, plan: Shortening): Draw {
  return iceDays(draw)
    .filter(({ index }) => plan.days.includes(index))
    .reduce((own, day) => {
      const skips = [plan.skippedResurfacings, day.skippedResurfacings];
      const skipped = skips.includes('all') ? 'all' : (skips[0] ?? skips[1]);
      const pace: Pace = {
        gameMinutes: Math.min(plan.gameMinutes, day.gameMinutes),
        breakMinutes: Math.min(plan.breakMinutes, day.breakMinutes),
        ...(skipped && { skippedResurfacings: skipped }),
      };
      return paceChanges(day, pace).length > 0 ? withDayChanges(own, day.index, { pace }) : own;
    }, draw);
}

function withBracketsCut(now: DrawInPlay, days: number[], places = Infinity): DrawInPlay {
  const { day, time } = now;
  const playoffs = days
    .flatMap((index) => gamesOn(day, index))
    .filter(({ stage }) => stage !== 'preliminary');
  const divisions = divisionsBeforePlayoffs(day, time).filter((id) =>
    playoffs.some(({ division }) => division === id),
  );
  const draw = withSmallerBrackets(now.draw, divisions, places);
  return draw === now.draw ? now : { ...now, draw, day: gameDay({ ...now, draw }, day.rules) };
}

function costOf(
  now: DrawInPlay,
  draw: Draw,
  games: { id: string; start: TournamentTime }[],
  plan: Shortening,
): string[] {
  const { ice } = now.day;
  const starts = new Map(now.day.games.map(({ id, start }) => [id, start]));
  const { length: early } = games.filter(
    ({ id, start }) => iceDayAt(ice, start).index < iceDayAt(ice, starts.get(id) ?? start).index,
  );
  const pace = paceChanges(ice[plan.days.at(-1) ?? 0] ?? plan, plan);
  const costs = [
    ...pace,
    ...bracketChanges(now, draw),
    ...(early > 0
      ? [
          `${countOf(early, 'game')} on an earlier day${pace.length > 0 ? ', which gets this pace too' : ''}`,
        ]
      : []),
  ];
  return costs.length > 0 ? costs : ['Games move up into empty ice'];
}
