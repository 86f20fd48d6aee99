import { fillBerths, type Qualifying } from './berths';
import { countsInTable, teamName, type DrawFacts, type SideTeam, type Game } from './game';
import { berthKey, berthsOf, isPlayoff, teamsOf, type Fixture, type TeamId } from './pairings';
import { rank, tally, type Tally, type TeamResult, type TieBreak } from './ranking';
import { holderOf } from './seeding';

export interface Standing extends Tally {
  team: TeamId;
  name: string;
  /** Tied teams share one. */
  place: number;
  isTied: boolean;
  /** The rule that separated the team from a level one in its pool. */
  tieBreak: TieBreak | null;
  /** Null until neither a game nor a coin toss can change it, and for a team that missed the cut. */
  seed: number | null;
  /** The team has a playoff place. It may have no seed, such as when it goes by its pool place. */
  qualified: boolean;
  /** The finished table leaves the team out of the playoffs. With neither, that is still open. */
  missedCut: boolean;
  /** The rule that separated the team from one with the same place and record in another pool. */
  seedTieBreak: TieBreak | null;
  /** The team's playoff place depends on a coin toss that staff have yet to record. */
  awaitsToss: boolean;
  /** The team withdrew before the playoffs, so it is ranked last. */
  withdrawn: boolean;
  /** The team withdrew at any time. */
  hasLeft: boolean;
  /** The team plays an extra game, which is not counted here. */
  hasExtraGame: boolean;
  /** Staff kept the bracket as it was being played, and the table would now place the team otherwise. */
  isSeedKept: boolean;
}

export interface Standings {
  pools: { name: string; rows: Standing[] }[];
  /** How many places in all its cups are won through the standings. */
  playoffPlaces: number;
  /** Every preliminary game of the division is settled. */
  complete: boolean;
  /** By `berthKey`, the team in each of those places. */
  berths: Record<string, SideTeam>;
  /** The whole division in order of merit, as far as that is certain. Empty until `complete`. */
  seeds: SideTeam[];
  /** With no playoffs: the team that has won the table, once that is certain. */
  leader: SideTeam;
  /** Only the tosses that decide a playoff game or a champion. */
  tossesNeeded: TeamId[][];
}

/** The pools' tables and the playoff places, from a division's preliminary games. */
export function standingsOf(
  division: Qualifying['division'],
  preliminaries: Game[],
  fixtures: Fixture[],
  facts: DrawFacts,
): Standings {
  const { draw, rules, teams } = facts;
  const results = preliminaries.flatMap((game) => teamResultsIn(game, facts));
  const evidence = { results, rules, tosses: draw.tosses };
  const isOut = (team: TeamId): boolean =>
    draw.withdrawals.some((gone) => gone.team === team && gone.beforePlayoffs);
  const ranked = draw.pools
    .filter((pool) => pool.division === division)
    .map((pool) => ({
      ...pool,
      ranks: rank(
        pool.teams.filter((team) => !isOut(team)),
        evidence,
      ),
    }));

  const playoffs = fixtures.filter(isPlayoff);
  const filled = fillBerths({ division, draw, preliminaries, playoffs, pools: ranked, evidence });
  const { berths, earned, seeding, contenders, awaitingToss, unordered } = filled;
  const named = playoffs.flatMap(berthsOf);

  const playoffFacts = (team: TeamId): Omit<Standing, keyof Tally | PlaceFact> => {
    const berth = named.find((one) => berths[berthKey(one)] === team);
    const seed = berth && 'seed' in berth && !unordered.includes(team) ? berth.seed : null;
    const qualified = berth !== undefined || playoffs.some((game) => teamsOf(game).includes(team));
    const isSeedKept =
      seeding !== undefined &&
      Object.keys(berths).some((key) => (berths[key] === team) !== (earned[key] === team));
    const own = seeding?.find((position) => holderOf(position) === team);
    return {
      seed,
      qualified,
      missedCut: playoffs.length > 0 && !qualified && !contenders.includes(team),
      seedTieBreak: (seed !== null && !isSeedKept && ranked.length > 1 && own?.tieBreak) || null,
      awaitsToss: awaitingToss.some((position) => position.teams.includes(team)),
      withdrawn: isOut(team),
      hasLeft: draw.withdrawals.some((gone) => gone.team === team),
      hasExtraGame: preliminaries.some(({ extraFor }) => extraFor === team),
      isSeedKept,
    };
  };
  const pools = ranked.map(({ name, teams: members, ranks }) => {
    const last = members.filter(isOut).map((team) => ({ teams: [team], tieBreak: null }));
    const rows: Standing[] = [];
    for (const { teams: level, tieBreak } of [...ranks, ...last]) {
      const place = { place: rows.length + 1, isTied: level.length > 1, tieBreak };
      for (const team of level) {
        const record = tally(team, results, rules);
        rows.push({
          team,
          name: teamName(teams, team),
          ...record,
          ...place,
          ...playoffFacts(team),
        });
      }
    }
    return { name, rows };
  });
  const seeds = seeding?.map(holderOf) ?? [];
  return {
    pools,
    playoffPlaces: Object.keys(berths).length,
    complete: seeding !== undefined,
    berths,
    seeds,
    leader: playoffs.length === 0 && results.length > 0 ? seeds[0] : undefined,
    tossesNeeded: [...new Set(awaitingToss.flatMap(({ tosses }) => tosses))],
  };
}

type PlaceFact = 'team' | 'name' | 'place' | 'isTied' | 'tieBreak';

function teamResultsIn(game: Game, { rules }: DrawFacts): TeamResult[] {
  const { home, away } = game;
  return [home, away].flatMap((own): TeamResult[] => {
    const other = own === home ? away : home;
    if (!own.team || !other.team || own.goals === null || !countsInTable(game, own.team)) return [];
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
