import type { SideTeam } from './game';
import type { TeamId } from './pairings';
import { rank, type RankingInput, type Rank, type TieBreak } from './ranking';

interface Seeding {
  /** Seed 1 first. Undefined where a tie leaves it open, and null where no team is left. */
  seeds: SideTeam[];
  /** The teams that may yet get one of the open seeds. */
  undecided: TeamId[];
  /** Those of them whose tie staff must settle. */
  awaitingToss: TeamId[];
  /** The tosses that can be made now. One within a pool may lead to another between pools. */
  tosses: TeamId[][];
  tieBreaks: Map<TeamId, TieBreak | null>;
}

/**
 * Seeds the pools' winners first, then the runners-up, and so on.
 * @param wanted No toss is asked for unless it can decide one of these seeds.
 */
export function seedingOf(
  pools: Rank[][],
  places: number,
  wanted: number[],
  evidence: RankingInput,
): Seeding {
  const seeding: Seeding = {
    seeds: [],
    undecided: [],
    awaitingToss: [],
    tosses: [],
    tieBreaks: new Map(),
  };
  const orders = pools.map((ranks) => ranks.flatMap(({ teams }) => teams));
  const tiedInPool = (team: TeamId): TeamId[] =>
    pools.flat().find(({ teams }) => teams.includes(team))?.teams ?? [team];

  for (let index = 0; index < places; index += 1) {
    // Teams that are tied in a pool have the same record, so any of them can stand for the rest.
    const peers = orders.flatMap((order) => order[index] ?? []);
    for (const { teams, tieBreak } of rank(peers, evidence)) {
      const seed = seeding.seeds.length + 1;
      const poolTies = teams.map(tiedInPool).filter(({ length }) => length > 1);
      const isOpen = teams.length > 1 || poolTies.length > 0;
      const candidates = teams.flatMap(tiedInPool);
      seeding.seeds.push(...teams.map((team) => (isOpen ? undefined : team)));
      if (!isOpen) seeding.tieBreaks.set(teams[0] ?? '', tieBreak);
      if (isOpen && seed <= places) seeding.undecided.push(...candidates);
      if (isOpen && wanted.some((one) => seed <= one && one < seed + teams.length)) {
        seeding.awaitingToss.push(...candidates);
        seeding.tosses.push(...(poolTies.length > 0 ? poolTies : [teams]));
      }
    }
  }
  const seeds = Array.from({ length: places }, (_, at) =>
    at < seeding.seeds.length ? seeding.seeds[at] : null,
  );
  return { ...seeding, seeds, tosses: [...new Set(seeding.tosses)] };
}

/** Kept seeds stay. The other teams fill the seeds that were still open, in their order. */
export function aroundKeptSeeds(
  seeds: SideTeam[],
  kept: Record<number, TeamId | null>,
): SideTeam[] {
  const others = seeds.filter((team) => !team || !Object.values(kept).includes(team));
  return seeds.map((_, index) => (index + 1 in kept ? kept[index + 1] : others.shift()));
}
