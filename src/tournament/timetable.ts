import { isNight, type TimeSpan } from './days';
import type { TournamentTime } from './format';
import { groupBy } from './group-by';
import { isPlayoff, type Fixture, type GameNames } from './pairings';
import { resurfacingPause } from './planning/day-plan';
import type { Draw } from './season';

/** A fixture as the schedule prints it. */
export interface ListedGame extends Omit<Fixture, 'home' | 'away'>, GameNames {
  home: { name: string };
  away: { name: string };
}

interface SlotSpan extends TimeSpan {
  /** The schedule's header that the slot stands under. Pauses and exhibitions keep the last one. */
  stage: 'preliminary' | 'playoff';
}

export interface Round<Game = ListedGame> extends SlotSpan {
  kind: 'round';
  number: number;
  /** In order of sheet. A sheet with no game is left out. */
  games: Game[];
}

export interface Pause extends SlotSpan {
  /** A `named` pause is one of the organizer's breaks. A plain `break` is any other gap. */
  kind: 'break' | 'resurfacing' | 'night' | 'named';
  name?: string;
  /** The one sheet that a named break holds. Games may go on beside it. */
  sheet?: number;
}

export type Slot<Game = ListedGame> = Round<Game> | Pause;

type Timed = Pick<Fixture, 'round' | 'start' | 'minutes' | 'sheet' | 'stage'>;

/** The rounds and pauses of all days, in order of their starts. Rounds may overlap. */
export function timetable<Game extends Timed>(
  games: Game[],
  { format, resurfacings, breaks = [] }: Pick<Draw, 'format' | 'resurfacings' | 'breaks'>,
): Slot<Game>[] {
  const slots: Slot<Game>[] = [];
  let stage: SlotSpan['stage'] = 'preliminary';
  let iceFreeAt: TournamentTime | undefined;

  const waitUntil = (end: TournamentTime): void => {
    if (iceFreeAt === undefined || end <= iceFreeAt) return;
    const [from, minutes] = [iceFreeAt, resurfacingPause(format)];
    const add = (kind: Pause['kind'], start: TournamentTime, until: TournamentTime): void => {
      if (start < until) slots.push({ kind, start, end: until, stage });
    };
    if (isNight({ start: from, end })) return add('night', from, end);
    const due = resurfacings.find((time) => from < time + minutes && time < end) ?? end;
    const [begins, ends] = [Math.max(due, from), Math.min(Math.max(due, from) + minutes, end)];
    add('break', from, begins);
    add('resurfacing', begins, ends);
    add('break', ends, end);
  };

  const rounds = [...groupBy(games.toSorted(byTime), ({ start }) => start)];
  const events = [...breaks, ...rounds.map(([start, own]) => ({ start, own }))];
  for (const event of events.sort((a, b) => a.start - b.start)) {
    const { start } = event;
    if ('own' in event) {
      waitUntil(start);
      const { own } = event;
      if (own.some((game) => game.stage === 'preliminary')) stage = 'preliminary';
      else if (own.some(isPlayoff)) stage = 'playoff';
      const end = lastEnd(own);
      slots.push({ kind: 'round', number: own[0]?.round ?? 0, start, end, stage, games: own });
      iceFreeAt = Math.max(iceFreeAt ?? end, end);
    } else {
      const { name, sheet, minutes } = event;
      if (!sheet) waitUntil(start);
      slots.push({ kind: 'named', name, sheet, start, end: start + minutes, stage });
      if (!sheet) iceFreeAt = Math.max(iceFreeAt ?? start, start + minutes);
    }
  }
  return slots.sort((a, b) => a.start - b.start);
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
  return games.length === 0 ? 0 : Math.max(...games.map(({ start, minutes }) => start + minutes));
}
