import type { ScoringRules } from './format';
import type { TeamId } from './pairings';

/** One settled game, as it counts for one team. */
export interface TeamResult {
  team: TeamId;
  opponent: TeamId;
  goalsFor: number;
  goalsAgainst: number;
  verdict: 'win' | 'tie' | 'loss';
}

export interface Tally {
  played: number;
  wins: number;
  ties: number;
  losses: number;
  goalsFor: number;
  goalsAgainst: number;
  /** With each game's margin capped, so not always goals for less goals against. */
  goalDifference: number;
  points: number;
}

export const tieBreakNames = {
  'head-to-head-points': 'Head-to-head',
  'head-to-head-difference': 'Head-to-head goal difference',
  'head-to-head-goals': 'Head-to-head goals',
  'goal-difference': 'Goal difference',
  'goals-scored': 'Goals scored',
  'coin-toss': 'Coin toss',
} as const;

export type TieBreak = keyof typeof tieBreakNames;

/** One team, or several that only a coin toss can part. */
export interface Rank {
  teams: TeamId[];
  /** The last rule that parted it from a team with as many points. */
  tieBreak: TieBreak | null;
}

export interface Evidence {
  results: TeamResult[];
  rules: ScoringRules;
  tosses: TeamId[][];
}

type Measure = [rule: TieBreak | null, measure: (team: TeamId) => number];

const COUNTED_AS = { win: 'wins', tie: 'ties', loss: 'losses' } as const;

export function tally(team: TeamId, results: TeamResult[], rules: ScoringRules): Tally {
  const sum = {
    played: 0,
    wins: 0,
    ties: 0,
    losses: 0,
    goalsFor: 0,
    goalsAgainst: 0,
    goalDifference: 0,
    points: 0,
  };
  for (const { team: own, verdict, goalsFor, goalsAgainst } of results) {
    if (own !== team) continue;
    sum.played += 1;
    sum[COUNTED_AS[verdict]] += 1;
    sum.goalsFor += goalsFor;
    sum.goalsAgainst += goalsAgainst;
    sum.goalDifference += Math.max(
      -rules.marginCap,
      Math.min(rules.marginCap, goalsFor - goalsAgainst),
    );
    sum.points += rules[verdict];
  }
  return sum;
}

/** Best first. Level teams are ranked as a group, and each part of a split starts again. */
export function rank(
  teams: TeamId[],
  evidence: Evidence,
  tieBreak: Rank['tieBreak'] = null,
): Rank[] {
  if (teams.length < 2) return teams.map((team) => ({ teams: [team], tieBreak }));
  for (const [rule, measure] of measuresFor(teams, evidence)) {
    const values = [...new Set(teams.map(measure))].sort((a, b) => b - a);
    if (values.length === 1) continue;
    return values.flatMap((value) => {
      const part = teams.filter((team) => measure(team) === value);
      return rank(part, evidence, rule);
    });
  }
  return [{ teams, tieBreak: null }];
}

function measuresFor(teams: TeamId[], { results, rules, tosses }: Evidence): Measure[] {
  const among = results.filter(({ opponent }) => teams.includes(opponent));
  const allHaveMet = teams.every((a) =>
    teams.every((b) => a === b || among.some(({ team, opponent }) => team === a && opponent === b)),
  );
  const headToHead: Measure[] = [
    ['head-to-head-points', (team) => tally(team, among, rules).points],
    ['head-to-head-difference', (team) => tally(team, among, rules).goalDifference],
    ['head-to-head-goals', (team) => tally(team, among, rules).goalsFor],
  ];
  const toss = tosses.findLast((order) => teams.every((team) => order.includes(team)));
  return [
    [null, (team) => tally(team, results, rules).points],
    ...(allHaveMet ? headToHead : []),
    ['goal-difference', (team) => tally(team, results, rules).goalDifference],
    ['goals-scored', (team) => tally(team, results, rules).goalsFor],
    ['coin-toss', (team) => -(toss?.indexOf(team) ?? 0)],
  ];
}
