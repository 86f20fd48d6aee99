import type { DivisionId } from './division';
import { isSettled, teamName, type DrawFacts, type SideTeam, type Game } from './game';
import type { TeamId, Fixture } from './pairings';
import { seedsIn } from './playoffs';
import { rank, tally } from './ranking';
import type { RankingInput, Tally, TeamResult, TieBreak } from './ranking';
import { hasEnded, type Draw } from './season';
import { aroundKeptSeeds, seedingOf } from './seeding';

export interface Standing extends Tally {
  team: TeamId;
  name: string;
  /** Tied teams share one. */
  place: number;
  isTied: boolean;
  /** The rule that separated it from a team in its pool that was level with it. */
  tieBreak: TieBreak | null;
  /** Null until neither a game nor a coin toss can change it, and for a team that missed the cut. */
  seed: number | null;
  /** Certain to miss the playoffs. With no seed and without this, it is still open. */
  missedCut: boolean;
  /** The rule that separated it from a team with the same place and record in another pool. */
  seedTieBreak: TieBreak | null;
  /** Its seed depends on a coin toss that staff have yet to record. */
  awaitsToss: boolean;
  /** It withdrew before the playoffs, so it is ranked last. */
  withdrawn: boolean;
  /** It withdrew at any time. */
  hasLeft: boolean;
  /** It plays one game more than is counted here. */
  hasExtraGame: boolean;
  /** Staff kept the bracket as it was being played, and the table would now seed it otherwise. */
  isSeedKept: boolean;
}

export interface Standings {
  pools: { name: string; rows: Standing[] }[];
  /** In all its cups. 0 with no playoffs. */
  playoffPlaces: number;
  /** Every preliminary game of the division is settled. */
  complete: boolean;
  /** Seed 1 first. */
  seeds: SideTeam[];
  /** With no playoffs: the team that has won the table, once that is certain. */
  leader: SideTeam;
  /** Only those that decide a seed. */
  tossesNeeded: TeamId[][];
}

/** The pools' tables and the seeds, from a division's preliminary games. */
export function standingsOf(division: DivisionId, games: Game[], facts: DrawFacts): Standings {
  const { draw, rules, teams } = facts;
  const results = games.flatMap((game) => teamResultsIn(game, facts));
  const evidence: RankingInput = { results, rules, tosses: draw.tosses };
  const withdrawal = (team: TeamId): DrawFacts['draw']['withdrawals'][number] | undefined =>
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
  const playing = seedsIn(playoffs);
  const playoffPlaces = playing.at(-1) ?? 0;
  const complete = games.every(isSettled);
  const kept = draw.keptSeeds?.[division] ?? {};
  const wanted = seedsThatMatter(playoffs, draw, results.length > 0).filter(
    (seed) => !(seed in kept),
  );
  const seeding = complete ? seedingOf(rankings, playoffPlaces || 1, wanted, evidence) : undefined;
  // With too few teams left, the last seeds are certain to stay empty.
  const teamsLeft = rankings.flat().flatMap((level) => level.teams).length;
  const open = Array.from({ length: playoffPlaces }, (_, index) =>
    index < teamsLeft ? undefined : null,
  );
  const seeds = aroundKeptSeeds(seeding?.seeds.slice(0, playoffPlaces) ?? open, kept);

  const pools = ownPools.map((pool, index) => {
    const last = pool.teams.filter(isOut).map((team) => ({ teams: [team], tieBreak: null }));
    const rows: Standing[] = [];
    for (const { teams: level, tieBreak } of [...(rankings[index] ?? []), ...last]) {
      const place = rows.length + 1;
      for (const team of level) {
        const seed = playing.find((one) => seeds[one - 1] === team) ?? null;
        const isOpen = seeds.includes(undefined) && (!seeding || seeding.undecided.includes(team));
        const isSeedKept =
          playoffPlaces > 0 &&
          seeding !== undefined &&
          seeds.indexOf(team) !== seeding.seeds.indexOf(team);
        rows.push({
          ...tally(team, results, rules),
          team,
          name: teamName(teams, team),
          place,
          isTied: level.length > 1,
          tieBreak,
          seed,
          missedCut: playoffPlaces > 0 && seed === null && (!isOpen || isOut(team)),
          seedTieBreak: (!isSeedKept && seeding?.tieBreaks.get(team)) || null,
          awaitsToss: seeding?.awaitingToss.includes(team) ?? false,
          withdrawn: isOut(team),
          hasLeft: withdrawal(team) !== undefined,
          hasExtraGame: games.some(({ extraFor }) => extraFor === team),
          isSeedKept,
        });
      }
    }
    return { name: pool.name, rows };
  });
  const leader = playoffPlaces === 0 && results.length > 0 ? seeding?.seeds[0] : undefined;
  return { pools, playoffPlaces, complete, seeds, leader, tossesNeeded: seeding?.tosses ?? [] };
}

/** With no playoffs, or for a cup that was called off before any game, only first place matters. */
function seedsThatMatter(playoffs: Fixture[], draw: Draw, hasResults: boolean): number[] {
  if (playoffs.length === 0) return hasResults ? [1] : [];
  return [...new Set(playoffs.map(({ cup }) => cup))].flatMap((cup) => {
    const games = playoffs.filter((game) => game.cup === cup);
    const isCalledOff = games.every(
      ({ id, division, isFinished }) =>
        hasEnded(draw, division) && !isFinished && !draw.results[id],
    );
    // A team that left during another cup's playoffs keeps its seed, so the next may be champion.
    const passedOver = draw.withdrawals.filter(({ beforePlayoffs }) => !beforePlayoffs).length;
    return seedsIn(games).slice(0, isCalledOff ? (hasResults ? 1 + passedOver : 0) : undefined);
  });
}

function teamResultsIn({ home, away, extraFor }: Game, { rules }: DrawFacts): TeamResult[] {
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
