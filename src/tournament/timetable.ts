import type { DayFormat, TimeOfDay } from './format';
import type { Fixture } from './pairings';

/** A fixture as the schedule prints it. */
export interface ListedGame extends Omit<Fixture, 'home' | 'away'> {
  home: { name: string };
  away: { name: string };
}

interface Span {
  start: TimeOfDay;
  end: TimeOfDay;
  /** Which of the schedule's two headers it stands under. A pause goes with the round before. */
  stage: 'preliminary' | 'playoff';
}

export interface Round<Game = ListedGame> extends Span {
  kind: 'round';
  number: number;
  /** In order of sheet. A sheet with no game is left out. */
  games: Game[];
}

export interface Pause extends Span {
  kind: 'break' | 'resurfacing';
}

export type Slot<Game = ListedGame> = Round<Game> | Pause;

/** This round, and all after it, start so many minutes later. */
export interface Delay {
  fromRound: number;
  minutes: number;
}

type Placed = Pick<Fixture, 'round' | 'sheet' | 'stage'>;

export function roundStart(
  round: number,
  games: Placed[],
  format: DayFormat,
  delays: Delay[],
): TimeOfDay {
  let start = format.start;
  for (let before = 1; before < round; before += 1) {
    const resurfaced = isResurfacedAfter(before, games, format);
    start += format.gameMinutes + (resurfaced ? format.resurfacingMinutes : format.breakMinutes);
  }
  return delays.reduce(
    (time, delay) => time + (delay.fromRound <= round ? delay.minutes : 0),
    start,
  );
}

/** The day in order. A delay, or a round in which everyone rests, lengthens the pause before it. */
export function timetable<Game extends Placed>(
  games: Game[],
  format: DayFormat,
  delays: Delay[] = [],
): Slot<Game>[] {
  const numbers = [...new Set(games.map(({ round }) => round))].sort((a, b) => a - b);
  const rounds = numbers.map((number): Round<Game> => {
    const own = games.filter(({ round }) => round === number).sort((a, b) => a.sheet - b.sheet);
    const start = roundStart(number, games, format, delays);
    const stage = own.some((game) => game.stage === 'preliminary') ? 'preliminary' : 'playoff';
    return { kind: 'round', number, start, end: start + format.gameMinutes, stage, games: own };
  });
  return rounds.flatMap((round, index): Slot<Game>[] => {
    const next = rounds[index + 1];
    if (!next || next.start === round.end) return [round];
    const resurfaced = [round.number, next.number - 1].some((number) =>
      isResurfacedAfter(number, games, format),
    );
    const kind = resurfaced ? 'resurfacing' : 'break';
    return [round, { kind, start: round.end, end: next.start, stage: round.stage }];
  });
}

export function roundsOf<Game>(slots: Slot<Game>[]): Round<Game>[] {
  return slots.filter((slot) => slot.kind === 'round');
}

function isResurfacedAfter(round: number, games: Placed[], format: DayFormat): boolean {
  const finals = games.filter(({ stage }) => stage === 'final').map((game) => game.round);
  return round % format.roundsBetweenResurfacings === 0 || round + 1 === Math.min(...finals);
}
