import type { ScoringRules } from './format';
import type { TeamId } from './pairings';
import { rankingOf, type Criterion } from './ranking-rule';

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
  /** The sum of the games' capped margins, which is not always goals for less goals against. */
  goalDifference: number;
  points: number;
}

export const tieBreakNames = {
  points: 'Points',
  wins: 'Wins',
  'head-to-head-points': 'Head-to-head',
  'head-to-head-difference': 'Head-to-head goal difference',
  'head-to-head-goals': 'Head-to-head goals',
  'goal-difference': 'Goal difference',
  'goals-scored': 'Goals scored',
  'goals-against': 'Fewest goals against',
  'coin-toss': 'Coin toss',
} as const;

export type TieBreak = keyof typeof tieBreakNames;

/** One team, or several that only a coin toss can separate. */
export interface Rank {
  teams: TeamId[];
  /** The last rule that separated this team from one that was level with it on the first rule. */
  tieBreak: TieBreak | null;
}

export interface RankingInput {
  results: TeamResult[];
  rules: ScoringRules;
  tosses: TeamId[][];
}

type Measure = [rule: TieBreak, measure: (team: TeamId) => number];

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
    sum.goalsFor += Math.min(goalsFor, rules.goalCap ?? Infinity);
    sum.goalsAgainst += Math.min(goalsAgainst, rules.goalCap ?? Infinity);
    sum.goalDifference += Math.max(
      -rules.marginCap,
      Math.min(rules.marginCap, goalsFor - goalsAgainst),
    );
    sum.points += rules[verdict];
  }
  return sum;
}

/** Best first. Level teams are ranked as a group, and each part of a split starts again. */
export function rank(teams: TeamId[], evidence: RankingInput): Rank[] {
  const [first] = rankingOf(evidence.rules);

  function split(level: TeamId[], tieBreak: TieBreak | null): Rank[] {
    if (level.length < 2) return level.map((team) => ({ teams: [team], tieBreak }));
    for (const [rule, measure] of measuresFor(level, evidence)) {
      const scores = level.map(measure);
      const values = [...new Set(scores)].sort((a, b) => b - a);
      if (values.length === 1) continue;
      // The first criterion sorts the table, so it is not reported as a tiebreak.
      const isMain = level === teams && first !== undefined && rule === MAIN_MEASURE[first];
      return values.flatMap((value) =>
        split(
          level.filter((_, index) => scores[index] === value),
          isMain ? null : rule,
        ),
      );
    }
    return [{ teams: level, tieBreak: null }];
  }

  return split(teams, null);
}

const MAIN_MEASURE: Record<Criterion, TieBreak> = {
  points: 'points',
  wins: 'wins',
  'head to head': 'head-to-head-points',
  'goal difference': 'goal-difference',
  'goals for': 'goals-scored',
  'goals against': 'goals-against',
};

/** A criterion in the words of the tiebreak notes, so that a note can be found in the rule. */
export function criterionName(criterion: Criterion): string {
  return tieBreakNames[MAIN_MEASURE[criterion]].toLowerCase();
}

function measuresFor(teams: TeamId[], { results, rules, tosses }: RankingInput): Measure[] {
  const among = results.filter(
    ({ team, opponent }) => teams.includes(team) && teams.includes(opponent),
  );
  const allHaveMet = teams.every((a) =>
    teams.every((b) => a === b || among.some(({ team, opponent }) => team === a && opponent === b)),
  );
  const overall = (team: TeamId): Tally => tally(team, results, rules);
  const direct = (team: TeamId): Tally => tally(team, among, rules);
  const measures: Record<Criterion, Measure[]> = {
    points: [['points', (team) => overall(team).points]],
    wins: [['wins', (team) => overall(team).wins]],
    'head to head': allHaveMet
      ? [
          ['head-to-head-points', (team) => direct(team).points],
          ['head-to-head-difference', (team) => direct(team).goalDifference],
          ['head-to-head-goals', (team) => direct(team).goalsFor],
        ]
      : [],
    'goal difference': [['goal-difference', (team) => overall(team).goalDifference]],
    'goals for': [['goals-scored', (team) => overall(team).goalsFor]],
    'goals against': [['goals-against', (team) => -overall(team).goalsAgainst]],
  };
  const toss = tosses.findLast((order) => teams.every((team) => order.includes(team)));
  return [
    ...rankingOf(rules).flatMap((criterion) => measures[criterion]),
    ['coin-toss', (team) => -(toss?.indexOf(team) ?? 0)],
  ];
}
