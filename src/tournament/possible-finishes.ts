// Where a team can still finish in its pool and among the seeds, whatever the scores to come. The
// answer may include a finish that cannot happen, but it never leaves out one that can.
import type { DivisionDay } from './division-day';
import type { ScoringRules } from './format';
import { countsInTable, isSettled, teamsIn, type Game } from './game';
import type { TeamId } from './pairings';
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

/** A game that is left, and the one team that may win it. With null neither does, and unset either may. */
interface OpenGame {
  game: Game;
  winner?: TeamId | null;
}

/** Each game triples the endings to try. A team that has finished a pool of four waits for at most three. */
const MOST_GAMES_TRIED = 3;

/** The most that one game can add to a figure, and the most that it can take away. */
function swingOf(
  criterion: Measured,
  rules: ScoringRules,
  mayWin: boolean,
  mayTie: boolean,
): { up: number; down: number } {
  const { win, tie, loss, marginCap, goalCap = Infinity } = rules;
  return {
    points: {
      up: Math.max(0, mayWin ? win : 0, mayTie ? tie : 0, loss),
      down: -Math.min(0, win, tie, loss),
    },
    wins: { up: Number(mayWin), down: 0 },
    'goal difference': { up: mayWin ? marginCap : 0, down: marginCap },
    'goals for': { up: goalCap, down: 0 },
    'goals against': { up: 0, down: goalCap },
  }[criterion];
}

/** Every team of a division asks for the same endings of its pools. */
const endingsByDivision = new WeakMap<DivisionDay, Contender[][][]>();

/** @param games The division's preliminary games. */
export function possibleFinishes(
  row: Standing,
  division: DivisionDay,
  games: Game[],
  rules: ScoringRules,
): Finish[] {
  const pools =
    endingsByDivision.get(division) ??
    division.pools.map(({ rows }) =>
      endingsOf(
        rows.filter(({ withdrawn }) => !withdrawn),
        games,
        rules,
      ),
    );
  endingsByDivision.set(division, pools);
  const ownPool = pools.find(([ending]) => ending?.some((each) => each.row === row));
  if (!ownPool) return [];

  const criteria = criteriaBetweenPools(division, games, rules);
  const exactly = (tally: Tally): Bounds => {
    const figures = criteria.map((criterion) => FIGURES[criterion](tally));
    return { worst: figures, best: figures };
  };

  // Pool winners are seeded first, then the runners-up, and so on.
  const finishesAt = (place: number, own: Bounds): Finish[] => {
    const seedsAbove = pools.reduce(
      (sum, [pool = []]) => sum + Math.min(pool.length, place - 1),
      0,
    );
    const peers = pools.flatMap((endings) => {
      const holder = endings[0]?.[place - 1];
      if (endings === ownPool || !holder) return [];
      const isOpen = endings[0]?.some(({ hasGamesLeft }) => hasGamesLeft);
      return [isOpen ? endings.map((pool) => boundsAt(place, pool)) : [exactly(holder.row)]];
    });
    const ahead = peers.filter((ways) => ways.every((peer) => isAhead(peer, own))).length;
    const behind = peers.filter((ways) => ways.every((peer) => isAhead(own, peer))).length;
    const ranks = numbersFrom(1 + ahead, 1 + peers.length - behind);
    return ranks.map((rank) => ({ place, seed: seedsAbove + rank }));
  };

  const places = ownPool.flatMap((pool) => placesOpenTo(row, pool));
  const own = contender(row, gamesLeftIn([row], games), rules);
  return [...new Set(places)].flatMap((place) =>
    finishesAt(place, own.hasGamesLeft ? own : exactly(row)),
  );
}

function isCountedFor(game: Game, { team }: Standing): boolean {
  return teamsIn(game).includes(team) && countsInTable(game, team);
}

function gamesLeftIn(rows: Standing[], games: Game[]): OpenGame[] {
  return games
    .filter((game) => !isSettled(game) && rows.some((row) => isCountedFor(game, row)))
    .map((game) => ({ game }));
}

/** The pool once for each way in which its last games can be won, since two rivals cannot both win theirs. */
function endingsOf(rows: Standing[], games: Game[], rules: ScoringRules): Contender[][] {
  const everyWay = ([first, ...rest]: OpenGame[]): OpenGame[][] => {
    if (!first) return [[]];
    const winners = [...teamsIn(first.game), null];
    return everyWay(rest).flatMap((way) => winners.map((winner) => [{ ...first, winner }, ...way]));
  };
  const left = gamesLeftIn(rows, games);
  const ways = left.length > MOST_GAMES_TRIED ? [left] : everyWay(left);
  return ways.map((way) => rows.map((row) => contender(row, way, rules)));
}

/** Bounds a team's first figure. Head-to-head has none, so with that first nothing is known. */
function contender(row: Standing, games: OpenGame[], rules: ScoringRules): Contender {
  const left = games.filter(({ game }) => isCountedFor(game, row));
  const known = { row, hasGamesLeft: left.length > 0 };
  const [first] = rankingOf(rules);
  if (!first || first === 'head to head') return { ...known, worst: [], best: [] };
  const swings = left.map(({ winner }) =>
    swingOf(first, rules, winner === undefined || winner === row.team, !winner),
  );
  const figure = FIGURES[first](row);
  return {
    ...known,
    worst: [swings.reduce((sum, { down }) => sum - down, figure)],
    best: [swings.reduce((sum, { up }) => sum + up, figure)],
  };
}

/** Today's order holds once no team with a game left can end level with this one. */
function placesOpenTo(row: Standing, pool: Contender[]): number[] {
  const own = pool.find((each) => each.row === row);
  if (!own) return [];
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
