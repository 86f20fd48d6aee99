// Where a team can still finish in its pool and among the seeds, whatever the scores to come. The
// answer may include a finish that cannot happen, but it never leaves out one that can.
import type { DivisionDay } from './division-day';
import type { ScoringRules } from './format';
import { countsInTable, isSettled, teamsIn, type Game } from './game';
import type { Tally } from './ranking';
import { rankingOf, type Criterion } from './ranking-rule';
import type { Standing } from './standings';

export interface Finish {
  /** In the team's own pool. */
  place: number;
  seed: number;
}

/** A team's figures in the order that they rank it, as far as they are known. Higher is better. */
type Figures = number[];

interface Bounds {
  worst: Figures;
  best: Figures;
}

interface Contender extends Bounds {
  row: Standing;
  hasGamesLeft: boolean;
}

type Measured = Exclude<Criterion, 'head to head'>;

const FIGURES: Record<Measured, (tally: Tally) => number> = {
  points: ({ points }) => points,
  wins: ({ wins }) => wins,
  'goal difference': ({ goalDifference }) => goalDifference,
  'goals for': ({ goalsFor }) => goalsFor,
  'goals against': ({ goalsAgainst }) => -goalsAgainst,
};

/** The most that one game can add to a figure, and the most that it can take away. */
function swingOf(criterion: Measured, rules: ScoringRules): { up: number; down: number } {
  const { win, tie, loss, marginCap, goalCap = Infinity } = rules;
  return {
    points: { up: Math.max(0, win, tie, loss), down: -Math.min(0, win, tie, loss) },
    wins: { up: 1, down: 0 },
    'goal difference': { up: marginCap, down: marginCap },
    'goals for': { up: goalCap, down: 0 },
    'goals against': { up: 0, down: goalCap },
  }[criterion];
}

/** @param games The division's preliminary games. */
export function possibleFinishes(
  row: Standing,
  division: DivisionDay,
  games: Game[],
  rules: ScoringRules,
): Finish[] {
  const pools = division.pools.map(({ rows }) =>
    rows.filter(({ withdrawn }) => !withdrawn).map((each) => contender(each, games, rules)),
  );
  const ownPool = pools.find((pool) => pool.some((each) => each.row === row)) ?? [];
  const own = ownPool.find((each) => each.row === row);
  if (!own) return [];

  const criteria = criteriaBetweenPools(division, games, rules);
  const exactly = (tally: Tally): Bounds => {
    const figures = criteria.map((criterion) => FIGURES[criterion](tally));
    return { worst: figures, best: figures };
  };
  const ownBounds = own.hasGamesLeft ? own : exactly(row);

  // Pool winners are seeded first, then the runners-up, and so on.
  return placesOpenTo(own, ownPool).flatMap((place) => {
    const seedsAbove = pools.reduce((sum, { length }) => sum + Math.min(length, place - 1), 0);
    const peers = pools.flatMap((pool) => {
      const holder = pool[place - 1];
      if (pool === ownPool || !holder) return [];
      return pool.some(({ hasGamesLeft }) => hasGamesLeft)
        ? boundsAt(place, pool)
        : exactly(holder.row);
    });
    const ahead = peers.filter((peer) => isAhead(peer, ownBounds)).length;
    const behind = peers.filter((peer) => isAhead(ownBounds, peer)).length;
    const ranks = numbersFrom(1 + ahead, 1 + peers.length - behind);
    return ranks.map((rank) => ({ place, seed: seedsAbove + rank }));
  });
}

/** Bounds a team's first figure. Head-to-head has none, so with that first nothing is known. */
function contender(row: Standing, games: Game[], rules: ScoringRules): Contender {
  const left = games.filter(
    (game) => !isSettled(game) && teamsIn(game).includes(row.team) && countsInTable(game, row.team),
  ).length;
  const known = { row, hasGamesLeft: left > 0 };
  const [first] = rankingOf(rules);
  if (!first || first === 'head to head') return { ...known, worst: [], best: [] };
  const figure = FIGURES[first](row);
  const { up, down } = left > 0 ? swingOf(first, rules) : { up: 0, down: 0 };
  return { ...known, worst: [figure - left * down], best: [figure + left * up] };
}

/** Today's order holds once no team with a game left can end level with this one. */
function placesOpenTo(own: Contender, pool: Contender[]): number[] {
  const rivals = pool.filter((each) => each !== own);
  const isOrderFinal = pool.every(
    (each) => !each.hasGamesLeft || isAhead(each, own) || isAhead(own, each),
  );
  const isAbove = (a: Contender, b: Contender): boolean =>
    isOrderFinal ? a.row.place < b.row.place : isAhead(a, b);
  const above = rivals.filter((rival) => isAbove(rival, own)).length;
  const below = rivals.filter((rival) => isAbove(own, rival)).length;
  return numbersFrom(1 + above, pool.length - below);
}

/** The bounds on the first figure of whichever team ends in that place. */
function boundsAt(place: number, pool: Contender[]): Bounds {
  const at = (end: keyof Bounds): Figures =>
    pool
      .flatMap((each) => each[end])
      .sort((a, b) => Number(a < b) - Number(a > b))
      .slice(place - 1, place);
  return { worst: at('worst'), best: at('best') };
}

/** Head-to-head is passed over if pools never meet. If they do, no later figure is sure to decide. */
function criteriaBetweenPools(
  division: DivisionDay,
  games: Game[],
  rules: ScoringRules,
): Measured[] {
  const poolOf = (team: string | null): number =>
    division.pools.findIndex(({ rows }) => rows.some((row) => row.team === team));
  const doPoolsMeet = games.some(({ home, away }) => poolOf(home.team) !== poolOf(away.team));
  const ranking = rankingOf(rules);
  const headToHead = ranking.indexOf('head to head');
  const sure = doPoolsMeet && headToHead >= 0 ? ranking.slice(0, headToHead) : ranking;
  return sure.filter((criterion) => criterion !== 'head to head');
}

/** Whether `a` at its worst still ranks above `b` at its best. */
function isAhead(a: Bounds, b: Bounds): boolean {
  for (const [at, figure] of a.worst.entries()) {
    const other = b.best[at] ?? Infinity;
    if (figure !== other) return figure > other;
  }
  return false;
}

function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
