import type { TournamentTime } from '../format';
import { endOfPlay, gamesOn, iceDayAt, openDays, withDayChanges } from '../ice-days';
import type { IceDay } from '../ice-days';
import { countOf } from '../names';
import type { Draw, Pace } from '../season';
import { isSetByHand } from './bookings';
import { divisionsBeforePlayoffs, withFullBrackets, withSmallerBrackets } from './brackets';
import { gamesLeftOn, paceChanges, paceOn, pacesFrom, withPace } from './pace';
import { bracketChanges, bracketLoss } from './plan-changes';
import type { ReplanRequest } from './queue';
import { planGames, replan, withOtherDraw, type DrawInPlay } from './replan';

/** How staff choose to finish sooner. */
interface Shortening extends Pace {
  /** The indexes of the days that get this pace. Their games may move to an earlier one of them. */
  days: number[];
  /** At most so many teams, in each bracket of those days that has not begun. */
  playoffPlaces?: number;
  movesHandSet?: boolean;
}

interface FinishPlan {
  /** What to send with `finish-by`. */
  plan: Shortening;
  end: TournamentTime;
  /** How many teams lose a game, in words. */
  loss: string | null;
  /** What the plan costs, such as "25-minute games". */
  changes: string[];
}

const SMALLER_BRACKETS = [8, 4, 2];

/** The days that still have a game to start. */
export function daysToShorten(now: Pick<DrawInPlay, 'day' | 'time'>): IceDay[] {
  return openDays(now.day.ice, now.time).filter(({ index }) => gamesLeftOn(now, index).length > 0);
}

/**
 * Ways to end that time's day by then: the mildest pace for each size of bracket, largest first.
 * Times that staff set by hand are kept, unless no plan is possible with them.
 */
export function finishPlans(now: DrawInPlay, by: TournamentTime): FinishPlan[] {
  // A day that ends at midnight is the day before that moment.
  const target = iceDayAt(now.day.ice, by - 1);
  const end = endOfPlay(now.day, target.index) ?? 0;
  if (!daysToShorten(now).includes(target) || end <= by) return [];
  const plans = plansFor(now, target, by, {});
  return plans.length === 0 && gamesLeftOn(now, target.index).some(isSetByHand)
    ? plansFor(now, target, by, { movesHandSet: true })
    : plans;
}

function plansFor(
  now: DrawInPlay,
  target: IceDay,
  by: TournamentTime,
  handSet: Pick<Shortening, 'movesHandSet'>,
): FinishPlan[] {
  const { day, time } = now;
  // The last day may also hand games to the days before it.
  const isLast = target === daysToShorten(now).at(-1);
  const earlier = openDays(day.ice, time).flatMap(({ index, end }) =>
    isLast && index < target.index && end > time ? index : [],
  );
  const fullLength = paceOn(now, target).gameMinutes;

  const plans: FinishPlan[] = [];
  let gamesBefore = Infinity;
  for (const playoffPlaces of [undefined, ...SMALLER_BRACKETS]) {
    const cut = withBracketsCut(now, target.index, playoffPlaces);
    if (cut.draw.fixtures.length === gamesBefore) continue;
    gamesBefore = cut.draw.fixtures.length;
    const scope = { ...handSet, ...(playoffPlaces && { playoffPlaces }) };
    const mildest = (days: number[]): FinishPlan | undefined =>
      mildestPlan(now, cut, { days: [...days, target.index], ...scope }, target, by);

    const plan = mildest([]);
    if (plan) plans.push(plan);
    // With games at full length, there is no reason to cut the brackets further.
    if (plan?.plan.gameMinutes === fullLength) break;
    if (earlier.length === 0 || (plan && playoffPlaces)) continue;
    const wider = mildest(earlier);
    if (wider && wider.plan.gameMinutes > (plan?.plan.gameMinutes ?? 0)) plans.push(wider);
  }
  return plans;
}

function mildestPlan(
  now: DrawInPlay,
  cut: DrawInPlay,
  scope: Omit<Shortening, keyof Pace>,
  target: IceDay,
  by: TournamentTime,
): FinishPlan | undefined {
  const attempt = (pace: Pace): FinishPlan | undefined => {
    const plan = { ...pace, ...scope };
    const { booked } = planGames(withPace(cut.draw, plan.days, plan), cut.day, hurry(now, plan));
    const endOn = ({ index, start }: IceDay): TournamentTime =>
      endOfPlay({ ice: now.day.ice, games: booked }, index) ?? start;
    // Finishing sooner must not make an earlier day run late.
    const runsLate = (day: IceDay): boolean =>
      day.index < target.index &&
      endOn(day) > Math.max(day.end, endOfPlay(now.day, day.index) ?? 0);
    if (endOn(target) > by || now.day.ice.some(runsLate)) return undefined;
    const loss = bracketLoss(now.draw, cut.draw);
    return { plan, end: endOn(target), loss, changes: costOf(now, cut.draw, booked, plan) };
  };
  for (const paces of pacesFrom(paceOn(now, target), now.draw)) {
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

export function withShorterPlan(
  now: DrawInPlay,
  plan: Shortening,
): { draw: Draw; changes: string[] } {
  const cut = withBracketsCut(now, plan.days.at(-1) ?? 0, plan.playoffPlaces);
  const draw = replan(withPace(cut.draw, plan.days, plan), cut.day, hurry(now, plan));
  return { draw, changes: costOf(now, draw, draw.fixtures, plan) };
}

/** Undoes the shortening of what is still to play. Null if there is nothing to give back. */
export function withFullPlan(now: DrawInPlay): { draw: Draw; changes: string[] } | null {
  const { day, time } = now;
  const days = daysToShorten(now).filter(({ isShortened }) => isShortened);
  const { revived, ...full } = withFullBrackets(now.draw, divisionsBeforePlayoffs(day, time));
  if (days.length === 0 && revived.length === 0) return null;
  const unhurried = withOtherDraw(
    now,
    days.reduce((own, { index }) => withDayChanges(own, index, { pace: undefined }), full.draw),
  );
  const draw = replan(unhurried.draw, unhurried.day, { time, aim: 'go-back', revived });
  const after = withOtherDraw(now, draw);
  const paces = days.flatMap((was) => {
    const games = gamesLeftOn(after, was.index);
    return paceChanges(paceOn(now, was), paceOn(after, after.day.ice[was.index] ?? was), games);
  });
  const changes = [...new Set(paces), ...bracketChanges(now, draw)];
  return { draw, changes: changes.length > 0 ? changes : ['No game before its published time'] };
}

function hurry({ time }: DrawInPlay, { days, movesHandSet }: Shortening): ReplanRequest {
  return { time, aim: 'hurry', days, movesHandSet };
}

function withBracketsCut(now: DrawInPlay, index: number, places = Infinity): DrawInPlay {
  const games = gamesOn(now.day, index);
  const divisions = divisionsBeforePlayoffs(now.day, now.time).filter(({ cups }) =>
    cups.some((cup) => cup.games.some((game) => games.includes(game))),
  );
  return withOtherDraw(now, withSmallerBrackets(now.draw, divisions, places));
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
  const pace = ice
    .filter(({ index }) => index === plan.days.at(-1))
    .flatMap((day) => paceChanges(paceOn(now, day), plan, gamesLeftOn(now, day.index)));
  const samePace = pace.length > 0 ? ', which gets this pace too' : '';
  const costs = [
    ...pace,
    ...bracketChanges(now, draw),
    early > 0 && `${countOf(early, 'game')} on an earlier day${samePace}`,
    plan.movesHandSet && 'Games that you placed by hand move too',
  ].filter((cost) => typeof cost === 'string');
  return costs.length > 0 ? costs : ['Games move up into empty ice'];
}
