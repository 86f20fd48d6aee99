import type { DayFormat, TournamentTime } from '../format';
import type { PlannedRound } from './rounds';

/** The rounds of the divisions that may start at the same time. */
interface Block {
  opens: TournamentTime;
  rounds: PlannedRound[];
}

export interface DayPlan {
  rounds: { start: TournamentTime; games: PlannedRound }[];
  /** When each begins. */
  resurfacings: TournamentTime[];
  /** When the last game ends. 0 with none. */
  end: TournamentTime;
}

/** A resurfacing takes the place of a break, so it is never shorter than one. */
export function resurfacingPause(format: DayFormat): number {
  return Math.max(format.resurfacingMinutes, format.breakMinutes);
}

/** Gives a day's rounds their times. A later block gets the sheets that earlier ones leave free. */
export function planDay(blocks: Block[], format: DayFormat): DayPlan {
  const plan: DayPlan = { rounds: [], resurfacings: [], end: 0 };
  let queues = blocks
    .filter(({ rounds }) => rounds.length > 0)
    .map(({ opens, rounds }) => ({ opens, rounds: rounds.map((round) => [...round]) }))
    .sort((a, b) => a.opens - b.opens);
  let [sinceOpening, hadFinal] = [0, false];

  for (let first; (first = queues[0]);) {
    let start = plan.end + format.breakMinutes;
    if (plan.rounds.length === 0 || start < first.opens) [start, sinceOpening] = [first.opens, 0];

    const games: PlannedRound = [];
    for (const { opens, rounds } of queues) {
      if (opens > start) continue;
      games.push(...(rounds[0]?.splice(0, format.sheets - games.length) ?? []));
      if (rounds[0]?.length === 0) rounds.shift();
    }
    queues = queues.filter(({ rounds }) => rounds.length > 0);

    const hasFinal = games.some((game) => 'stage' in game && game.stage === 'final');
    const isDue = sinceOpening % format.roundsBetweenResurfacings === 0 || (hasFinal && !hadFinal);
    if (isDue && sinceOpening > 0 && format.resurfacingMinutes > 0) {
      plan.resurfacings.push(plan.end);
      start = plan.end + resurfacingPause(format);
    }
    plan.rounds.push({ start, games });
    plan.end = start + format.gameMinutes;
    [sinceOpening, hadFinal] = [sinceOpening + 1, hasFinal];
  }
  return plan;
}
