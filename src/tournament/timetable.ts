import { isNight, type TimeSpan } from './days';
import type { TournamentTime } from './format';
import type { Fixture, GameNames } from './pairings';

/** A fixture as the schedule prints it. */
export interface ListedGame extends Omit<Fixture, 'home' | 'away'>, GameNames {
  home: { name: string };
  away: { name: string };
}

interface SlotSpan extends TimeSpan {
  /** Which of the schedule's two headers it stands under. A pause goes with the round before. */
  stage: 'preliminary' | 'playoff';
}

export interface Round<Game = ListedGame> extends SlotSpan {
  kind: 'round';
  number: number;
  /** In order of sheet. A sheet with no game is left out. */
  games: Game[];
}

export interface Pause extends SlotSpan {
  kind: 'break' | 'resurfacing' | 'night';
}

export type Slot<Game = ListedGame> = Round<Game> | Pause;

type Timed = Pick<Fixture, 'round' | 'start' | 'minutes' | 'sheet' | 'stage'>;

/** The rounds and pauses of all days, in order. A delay, or a round in which everyone rests, lengthens the pause before it. */
export function timetable<Game extends Timed>(
  games: Game[],
  resurfacings: TournamentTime[],
): Slot<Game>[] {
  const rounds = startsOf(games).map((start): Round<Game> => {
    const own = games.filter((game) => game.start === start).sort(byTime);
    const stage = own.some((game) => game.stage === 'preliminary') ? 'preliminary' : 'playoff';
    return {
      kind: 'round',
      number: own[0]?.round ?? 0,
      start,
      end: lastEnd(own),
      stage,
      games: own,
    };
  });
  return rounds.flatMap((round, index): Slot<Game>[] => {
    const next = rounds[index + 1];
    if (!next || next.start <= round.end) return [round];
    const isResurfaced = resurfacings.some((time) => round.start < time && time < next.start);
    const span = { start: round.end, end: next.start, stage: round.stage };
    return [
      round,
      { ...span, kind: isNight(span) ? 'night' : isResurfaced ? 'resurfacing' : 'break' },
    ];
  });
}

export function roundsOf<Game>(slots: Slot<Game>[]): Round<Game>[] {
  return slots.filter((slot) => slot.kind === 'round');
}

export function byTime(a: Timed, b: Timed): number {
  return a.start - b.start || a.sheet - b.sheet;
}

/** Each time at which a game starts, in order. */
export function startsOf(games: Timed[]): TournamentTime[] {
  return [...new Set(games.map(({ start }) => start))].sort((a, b) => a - b);
}

export function lastEnd(games: Timed[]): TournamentTime {
  return Math.max(0, ...games.map(({ start, minutes }) => start + minutes));
}
