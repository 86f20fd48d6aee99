import type { Division } from './format';
import { isSettled, teamName, type Facts, type Filler, type Game } from './game';
import type { TeamId } from './pairings';
import { playoffPlaces } from './playoffs';
import { rank, tally, tieBreakNames } from './ranking';
import type { Evidence, TeamResult, Tally, TieBreak } from './ranking';

export interface Standing extends Tally {
  team: TeamId;
  name: string;
  place: number;
  /** The rule that parted it from a team in its pool with as many points. */
  tieBreak: TieBreak | null;
  /** As things stand. Null below the playoff cut. */
  seed: number | null;
  /** The rule that parted it from a team with the same place and points in another pool. */
  seedTieBreak: TieBreak | null;
  /** Its place or seed depends on a coin toss that staff have yet to record. */
  awaitsToss: boolean;
  withdrawn: boolean;
}

export interface Standings {
  pools: { name: string; rows: Standing[] }[];
  playoffPlaces: number;
  /** Every preliminary game of the division is settled. */
  complete: boolean;
  /** Seed 1 first. */
  seeds: Filler[];
  tossesNeeded: TeamId[][];
}

/** The pools' tables and the seeds, from a division's preliminary games. */
export function standingsOf(division: Division, games: Game[], facts: Facts): Standings {
  const { draw, rules, teams } = facts;
  const evidence = {
    results: games.flatMap((game) => teamResultsIn(game, facts)),
    rules,
    tosses: draw.tosses,
  };
  const isOut = (team: TeamId): boolean =>
    draw.withdrawals.some((gone) => gone.team === team && gone.beforePlayoffs);
  const poolTosses: TeamId[][] = [];

  const pools = draw.pools
    .filter((pool) => pool.division === division)
    .map((pool) => {
      const playing = pool.teams.filter((team) => !isOut(team));
      const ranks = rank(playing, evidence);
      if (games.every((game) => !isInPool(game, pool.teams) || isSettled(game))) {
        poolTosses.push(...ranks.map((level) => level.teams).filter(({ length }) => length > 1));
      }
      const order = [...ranks, { teams: pool.teams.filter(isOut), tieBreak: null }];
      const rows = order
        .flatMap(({ teams, tieBreak }) => teams.map((team) => ({ team, tieBreak })))
        .map(({ team, tieBreak }, index): Standing => ({
          ...tally(team, evidence.results, rules),
          team,
          name: teamName(teams, team),
          place: index + 1,
          tieBreak,
          seed: null,
          seedTieBreak: null,
          awaitsToss: poolTosses.flat().includes(team),
          withdrawn: isOut(team),
        }));
      return { name: pool.name, rows };
    });

  const rows = pools.flatMap((pool) => pool.rows);
  const places = playoffPlaces(rows.length);
  const complete = games.every(isSettled);
  const seedTosses = awardSeeds(rows, places, complete, evidence);
  const seeds = Array.from({ length: places }, (_, index): Filler => {
    const row = rows.find(({ seed }) => seed === index + 1);
    return complete && !row?.awaitsToss ? (row?.team ?? null) : undefined;
  });
  const tossesNeeded = [...poolTosses, ...seedTosses];
  return { pools, playoffPlaces: places, complete, seeds, tossesNeeded };
}

/** Its seed, once neither a game nor a coin toss can change that. */
export function settledSeed({ seed, awaitsToss }: Standing, complete: boolean): number | null {
  return complete && !awaitsToss ? seed : null;
}

/** Why a team stands where it does, if its points do not say. */
export function noteOn({ withdrawn, awaitsToss, tieBreak, seedTieBreak }: Standing): string {
  if (withdrawn) return 'Withdrawn';
  if (awaitsToss) return 'Coin toss needed';
  if (tieBreak) return tieBreakNames[tieBreak];
  return seedTieBreak ? `Seeded on ${tieBreakNames[seedTieBreak].toLowerCase()}` : '';
}

/** Fills in the rows' seeds, pool winners first, and returns the coin tosses that they need. */
function awardSeeds(
  rows: Standing[],
  places: number,
  complete: boolean,
  evidence: Evidence,
): TeamId[][] {
  const tosses: TeamId[][] = [];
  let seed = 1;
  for (let place = 1; place <= rows.length && seed <= places; place += 1) {
    const peers = rows.filter((row) => row.place === place && !row.withdrawn);
    const peerIds = peers.map(({ team }) => team);
    for (const { teams, tieBreak } of rank(peerIds, evidence)) {
      const level = peers.filter(({ team }) => teams.includes(team));
      const needsToss = complete && level.length > 1 && seed <= places;
      // A toss within a pool comes first, since it decides who takes part in this one.
      if (needsToss && !level.some(({ awaitsToss }) => awaitsToss)) tosses.push(teams);
      for (const row of level) {
        row.seed = seed <= places ? seed : null;
        row.seedTieBreak = tieBreak;
        row.awaitsToss ||= needsToss;
        seed += 1;
      }
    }
  }
  return tosses;
}

function isInPool({ home }: Game, teams: TeamId[]): boolean {
  return home.team !== null && teams.includes(home.team);
}

function teamResultsIn({ home, away, extraFor }: Game, { rules }: Facts): TeamResult[] {
  return [home, away].flatMap((own): TeamResult[] => {
    const other = own === home ? away : home;
    if (!own.team || !other.team || own.goals === null || own.team === extraFor) return [];
    return [
      {
        team: own.team,
        opponent: other.team,
        goalsFor: own.goals,
        goalsAgainst: own.forfeited ? rules.forfeitScore : (other.goals ?? 0),
        verdict: own.won ? 'win' : other.won || own.forfeited ? 'loss' : 'tie',
      },
    ];
  });
}
