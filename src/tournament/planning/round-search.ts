import type { TeamId } from '../pairings';
import { seededRandom } from '../random';
import { Refused } from '../refused';

export interface Match {
  teams: TeamId[];
}

export interface Booking<Game extends Match> {
  game: Game;
  round: number;
  sheet: number;
}

export interface Search<Game extends Match> {
  /** The games to choose from. There may be more than are needed. */
  candidates: Game[];
  /** How many of them each team must play. */
  needs: Map<TeamId, number>;
  sheets: number[];
}

const ATTEMPTS = 300;
const LONGEST_FAIR_WAIT = 2;
/** With fewer sheets, teams may play twice in a row, so that the day ends before dark. */
const SHEETS_FOR_REST = 3;

/**
 * Books preliminary games into the fewest rounds it can find, with short waits between them.
 * It tries many seeded random orders, so the same search gives the same answer.
 */
export function searchRounds<Game extends Match>(search: Search<Game>): Booking<Game>[] {
  const random = seededRandom(1);
  const needs = [...search.needs.values()];
  const games = needs.reduce((sum, need) => sum + need, 0) / 2;
  const fewestRounds = Math.max(
    Math.ceil(games / search.sheets.length),
    2 * Math.max(...needs) - 1,
  );
  const perfect = cost(fewestRounds, 0, 0);

  let best: Day<Game> | undefined;
  for (let attempt = 0; attempt < ATTEMPTS && (best?.cost ?? Infinity) > perfect; attempt += 1) {
    const day = fillDay(search, random);
    if (day && day.cost < (best?.cost ?? Infinity)) best = day;
  }
  if (!best) throw new Refused('No schedule gives each of these teams its games.');
  return best.bookings;
}

interface Day<Game extends Match> {
  bookings: Booking<Game>[];
  cost: number;
}

interface TeamSchedule {
  need: number;
  rounds: number[];
  urgency: number;
}

function cost(lastRound: number, backToBacks: number, overlongWaits: number): number {
  return lastRound * 10_000 + backToBacks * 100 + overlongWaits;
}

/** Undefined if the teams left over have all met already. */
function fillDay<Game extends Match>(
  { candidates, needs, sheets }: Search<Game>,
  random: () => number,
): Day<Game> | undefined {
  const schedules = new Map<TeamId, TeamSchedule>();
  for (const [team, need] of needs) schedules.set(team, { need, rounds: [], urgency: 0 });
  let open = candidates.map((game) => ({
    game,
    pair: game.teams.flatMap((team) => schedules.get(team) ?? []),
  }));

  const bookings: Booking<Game>[] = [];
  let round = 1;
  for (; open.length > 0; round += 1) {
    for (const schedule of schedules.values()) {
      const waited = round - (schedule.rounds.at(-1) ?? round);
      schedule.urgency = schedule.need + (waited > LONGEST_FAIR_WAIT ? 1 : 0) + random() * 1.5;
    }
    open.sort((a, b) => urgencyOf(b.pair) - urgencyOf(a.pair));
    const firstRested = (rest: number): (typeof open)[number] | undefined =>
      open.find(({ pair }) =>
        pair.every(({ rounds }) => rounds.every((other) => Math.abs(other - round) > rest)),
      );

    for (const sheet of sheets) {
      const chosen = firstRested(1) ?? (sheets.length < SHEETS_FOR_REST && firstRested(0));
      if (!chosen) break;
      bookings.push({ game: chosen.game, round, sheet });
      for (const schedule of chosen.pair) {
        schedule.need -= 1;
        schedule.rounds.push(round);
      }
      open = open.filter((other) => other !== chosen && other.pair.every(({ need }) => need > 0));
    }
  }
  if ([...schedules.values()].some(({ need }) => need > 0)) return undefined;

  const waits = [...schedules.values()].flatMap(({ rounds }) => waitsBetween(rounds));
  const overlong = waits.reduce((sum, wait) => sum + Math.max(0, wait - LONGEST_FAIR_WAIT), 0);
  return { bookings, cost: cost(round - 1, waits.filter((wait) => wait === 0).length, overlong) };
}

function urgencyOf(teams: TeamSchedule[]): number {
  return teams.reduce((sum, { urgency }) => sum + urgency, 0);
}

function waitsBetween(rounds: number[]): number[] {
  const sorted = rounds.toSorted((a, b) => a - b);
  return sorted.slice(1).map((round, index) => round - (sorted[index] ?? 0) - 1);
}
