import type { Division } from './format';
import { isSettled, teamName, type Facts, type Filler, type Game } from './game';
import type { TeamId } from './pairings';
import { rank, tally, tieBreakNames } from './ranking';
import type { Evidence, Tally, TeamResult, TieBreak } from './ranking';
import { aroundKeptSeeds, seedingOf } from './seeding';

export interface Standing extends Tally {
  team: TeamId;
  name: string;
  /** Teams that nothing parts share one. */
  place: number;
  isTied: boolean;
  /** The rule that parted it from a team in its pool with as many points. */
  tieBreak: TieBreak | null;
  /** Null until neither a game nor a coin toss can change it, and for a team that missed the cut. */
  seed: number | null;
  /** Certain to miss the playoffs. With no seed and without this, it is still open. */
  missedCut: boolean;
  /** The rule that parted it from a team with the same place and points in another pool. */
  seedTieBreak: TieBreak | null;
  /** Its seed depends on a coin toss that staff have yet to record. */
  awaitsToss: boolean;
  /** It withdrew before the playoffs, so it is ranked last. */
  withdrawn: boolean;
  /** It withdrew at any time. */
  hasLeft: boolean;
  /** It plays one game more than is counted here. */
  hasFourthGame: boolean;
  /** Staff kept the bracket as it was being played, and the table would now seed it otherwise. */
  isSeedKept: boolean;
}

export interface Standings {
  pools: { name: string; rows: Standing[] }[];
  playoffPlaces: number;
  /** Every preliminary game of the division is settled. */
  complete: boolean;
  /** Seed 1 first. */
  seeds: Filler[];
  /** Only those that decide a seed. */
  tossesNeeded: TeamId[][];
}

/** The pools' tables and the seeds, from a division's preliminary games. */
export function standingsOf(division: Division, games: Game[], facts: Facts): Standings {
  const { draw, rules, teams } = facts;
  const results = games.flatMap((game) => teamResultsIn(game, facts));
  const evidence: Evidence = { results, rules, tosses: draw.tosses };
  const withdrawal = (team: TeamId): Facts['draw']['withdrawals'][number] | undefined =>
    draw.withdrawals.find((gone) => gone.team === team);
  const isOut = (team: TeamId): boolean => withdrawal(team)?.beforePlayoffs === true;
  const ownPools = draw.pools.filter((pool) => pool.division === division);
  const rankings = ownPools.map((pool) =>
    rank(
      pool.teams.filter((team) => !isOut(team)),
      evidence,
    ),
  );

  const playoffs = draw.fixtures.filter(
    (game) => game.division === division && game.stage !== 'preliminary',
  );
  // Each playoff game puts one team out.
  const playoffPlaces = playoffs.length + 1;
  const complete = games.every(isSettled);
  const kept = draw.keptSeeds?.[division] ?? {};
  const isAllKept = Object.keys(kept).length >= playoffPlaces;
  // Once the day is ended with no playoff game begun, only first place decides anything.
  const isOnlyFirstWanted = playoffs.every(
    ({ id, start, minutes }) => start + minutes > (draw.endedAt ?? Infinity) && !draw.results[id],
  );
  const wanted = isOnlyFirstWanted ? Number(results.length > 0) : playoffPlaces;
  const seeding = complete
    ? seedingOf(rankings, playoffPlaces, isAllKept ? 0 : wanted, evidence)
    : undefined;
  // With too few teams left, the last seeds are certain to stay empty.
  const teamsLeft = rankings.flat().flatMap((level) => level.teams).length;
  const open = Array.from({ length: playoffPlaces }, (_, index) =>
    index < teamsLeft ? undefined : null,
  );
  const seeds = aroundKeptSeeds(seeding?.seeds ?? open, kept);

  const pools = ownPools.map((pool, index) => {
    const last = pool.teams.filter(isOut).map((team) => ({ teams: [team], tieBreak: null }));
    const rows: Standing[] = [];
    for (const { teams: level, tieBreak } of [...(rankings[index] ?? []), ...last]) {
      const place = rows.length + 1;
      for (const team of level) {
        const seed = seeds.indexOf(team) + 1 || null;
        const isOpen = seeds.includes(undefined) && (!seeding || seeding.undecided.includes(team));
        const isSeedKept =
          seeding !== undefined && seeds.indexOf(team) !== seeding.seeds.indexOf(team);
        rows.push({
          ...tally(team, results, rules),
          team,
          name: teamName(teams, team),
          place,
          isTied: level.length > 1,
          tieBreak,
          seed,
          missedCut: seed === null && (!isOpen || isOut(team)),
          seedTieBreak: (!isSeedKept && seeding?.tieBreaks.get(team)) || null,
          awaitsToss: seeding?.awaitingToss.includes(team) ?? false,
          withdrawn: isOut(team),
          hasLeft: withdrawal(team) !== undefined,
          hasFourthGame: games.some(({ extraFor }) => extraFor === team),
          isSeedKept,
        });
      }
    }
    return { name: pool.name, rows };
  });
  return { pools, playoffPlaces, complete, seeds, tossesNeeded: seeding?.tosses ?? [] };
}

/** Why a team stands where it does, if its points do not say. */
export function noteOn(row: Standing): string {
  if (row.withdrawn) return 'Withdrawn';
  if (row.awaitsToss) return 'Coin toss needed';
  if (row.isSeedKept) return 'Bracket kept as played';
  if (row.tieBreak) return tieBreakNames[row.tieBreak];
  return row.seedTieBreak ? `Seeded on ${tieBreakNames[row.seedTieBreak].toLowerCase()}` : '';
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
