import type { TeamId } from '../pairings';
import { seededRandom } from '../random';
import { Refused } from '../refused';

interface Match {
  teams: TeamId[];
  /** No game may be booked while an earlier one in the list is open for either of its teams. */
  isInTurn?: true;
}

interface RoundSearch<Game extends Match> {
  /** The games to choose from. There may be more than are needed. */
  candidates: Game[];
  /** How many of them each team must play. */
  needs: Map<TeamId, number>;
  sheets: number;
  /** No team plays two rounds in a row. Otherwise that is only avoided where it costs no round. */
  mustRest: boolean;
  attempts: number;
}

const LONGEST_FAIR_WAIT = 2;

/**
 * Books preliminary games into the fewest rounds it can find, with short waits between them.
 * The search tries many seeded random orders, so the same input gives the same answer.
 */
export function searchRounds<Game extends Match>(search: RoundSearch<Game>): Game[][] {
  if (search.candidates.length === 0) return [];
  const random = seededRandom(1);
  const needs = [...search.needs.values()];
  const games = needs.reduce((sum, need) => sum + need, 0) / 2;
  const fewestRounds = Math.max(
    Math.ceil(games / search.sheets),
    search.mustRest || search.sheets < 3 ? 2 * Math.max(...needs) - 1 : Math.max(...needs),
  );
  const perfect = cost(fewestRounds, 0, 0);

  let best: Attempt<Game> | undefined;
  for (
    let attempt = 0;
    attempt < search.attempts && (best?.cost ?? Infinity) > perfect;
    attempt += 1
  ) {
    const tried = attemptOnce(search, random);
    if (tried && tried.cost < (best?.cost ?? Infinity)) best = tried;
  }
  if (!best) throw new Refused('No schedule gives each of these teams its games.');
  return best.rounds;
}

interface Attempt<Game extends Match> {
  rounds: Game[][];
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
function attemptOnce<Game extends Match>(
  { candidates, needs, sheets, mustRest }: RoundSearch<Game>,
  random: () => number,
): Attempt<Game> | undefined {
  const schedules = new Map<TeamId, TeamSchedule>();
  for (const [team, need] of needs) schedules.set(team, { need, rounds: [], urgency: 0 });
  let open = candidates.map((game, index) => ({
    game,
    index,
    pair: game.teams.flatMap((team) => schedules.get(team) ?? []),
  }));

  const booked: Game[][] = [];
  let round = 1;
  for (; open.length > 0; round += 1) {
    for (const schedule of schedules.values()) {
      const waited = round - (schedule.rounds.at(-1) ?? round);
      schedule.urgency = schedule.need + (waited > LONGEST_FAIR_WAIT ? 1 : 0) + random() * 1.5;
    }
    open.sort((a, b) => urgencyOf(b.pair) - urgencyOf(a.pair));
    const firstRested = (rest: number): (typeof open)[number] | undefined =>
      open.find(
        (one) =>
          one.pair.every(({ rounds }) => rounds.every((other) => round - other > rest)) &&
          !(one.game.isInTurn && open.some((other) => goesBefore(other, one))),
      );

    const games: Game[] = [];
    booked.push(games);
    while (games.length < sheets) {
      const chosen = firstRested(1) ?? (!mustRest && firstRested(0));
      if (!chosen) break;
      games.push(chosen.game);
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
  return {
    rounds: booked,
    cost: cost(round - 1, waits.filter((wait) => wait === 0).length, overlong),
  };
}

function goesBefore(a: { index: number; game: Match }, b: typeof a): boolean {
  return a.index < b.index && a.game.teams.some((team) => b.game.teams.includes(team));
}

function urgencyOf(teams: TeamSchedule[]): number {
  return teams.reduce((sum, { urgency }) => sum + urgency, 0);
}

function waitsBetween(rounds: number[]): number[] {
  const sorted = rounds.toSorted((a, b) => a - b);
  return sorted.slice(1).map((round, index) => round - (sorted[index] ?? 0) - 1);
}
