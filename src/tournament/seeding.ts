import type { SideTeam } from './game';
import type { TeamId } from './pairings';
import { rank, type RankingInput, type Rank, type TieBreak } from './ranking';

/** One position in a finished ranking: a place in a pool, or a seed. */
export interface Position {
  /** The team that has it, or the level teams of which one will. */
  teams: TeamId[];
  /** The tosses that can be made for it now. One within a pool may lead to one between pools. */
  tosses: TeamId[][];
  tieBreak: TieBreak | null;
}

/** A pool's places, first place first. */
export function placesOf(ranks: Rank[]): Position[] {
  return ranks.flatMap(({ teams, tieBreak }) =>
    teams.map(() => ({ teams, tosses: teams.length > 1 ? [teams] : [], tieBreak })),
  );
}

/** A division's seeds: the pools' winners first, then the runners-up, and so on. */
export function seedsOf(pools: Rank[][], evidence: RankingInput): Position[] {
  const orders = pools.map((ranks) => ranks.flatMap(({ teams }) => teams));
  const tiedInPool = (team: TeamId): TeamId[] =>
    pools.flat().find(({ teams }) => teams.includes(team))?.teams ?? [team];
  const deepest = Math.max(0, ...orders.map(({ length }) => length));

  return Array.from({ length: deepest }).flatMap((_, index) => {
    // Teams that are tied in a pool have the same record, so any of them can stand for the rest.
    const peers = orders.flatMap((order) => order[index] ?? []);
    return rank(peers, evidence).flatMap(({ teams, tieBreak }) => {
      const poolTies = teams.map(tiedInPool).filter(({ length }) => length > 1);
      const tosses = poolTies.length > 0 || teams.length === 1 ? poolTies : [teams];
      return teams.map(() => ({ teams: teams.flatMap(tiedInPool), tosses, tieBreak }));
    });
  });
}

/** Null past the last team, and undefined while a tie leaves the position open. */
export function holderOf(position: Position | undefined): SideTeam {
  if (!position) return null;
  return position.teams.length === 1 ? position.teams[0] : undefined;
}

/** Positions that staff kept stay. The other teams fill the open ones, in their order. */
export function aroundKept(teams: SideTeam[], kept: SideTeam[]): SideTeam[] {
  const others = teams.filter((team) => !team || !kept.includes(team));
  return kept.map((team) => (team === undefined ? others.shift() : team));
}
