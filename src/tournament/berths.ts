import type { DivisionId } from './division';
import { isSettled, teamsIn, type Game, type SideTeam } from './game';
import { berthKey, berthsOf, type Berth, type Fixture, type Pool, type TeamId } from './pairings';
import type { Rank, RankingInput } from './ranking';
import { hasEnded, type Draw } from './season';
import { aroundKept, holderOf, placesOf, seedsOf, type Position } from './seeding';

/** A division's preliminary play, from which its playoff places are filled. */
export interface Qualifying {
  division: DivisionId;
  draw: Draw;
  preliminaries: Game[];
  playoffs: Fixture[];
  /** Each pool with its ranking, which leaves out the teams that withdrew. */
  pools: (Pool & { ranks: Rank[] })[];
  evidence: RankingInput;
}

export interface FilledBerths {
  /** By `berthKey`, every berth that a playoff game names. */
  berths: Record<string, SideTeam>;
  /** The same by the tables alone, which differs only if staff kept a bracket. */
  earned: Record<string, SideTeam>;
  /** Every seed of the division, once all its preliminary games are settled. */
  seeding: Position[] | undefined;
  /** The teams that may yet get a berth that is open. */
  contenders: TeamId[];
  /** The tied positions whose order decides a game or a champion. */
  awaitingToss: Position[];
  /** Tied teams that meet each other whichever is first, so that neither has a seed of its own. */
  unordered: TeamId[];
}

/** The preliminary games that decide a berth: a pool's teams' own, or all of them for a seed. */
export function gamesThatDecide(berth: Berth, games: Game[], pools: Pool[]): Game[] {
  if ('seed' in berth) return games;
  const teams = pools.find(({ name }) => name === berth.pool)?.teams ?? [];
  return games.filter((game) => teamsIn(game).some((team) => teams.includes(team)));
}

export function fillBerths(qualifying: Qualifying): FilledBerths {
  const { division, draw, playoffs, pools, preliminaries, evidence } = qualifying;
  const ranks = pools.map((pool) => pool.ranks);
  const seeding = preliminaries.every(isSettled) ? seedsOf(ranks, evidence) : undefined;
  const named = playoffs.flatMap(berthsOf);
  const keptTeams = draw.keptSeeds?.[division] ?? {};

  const positions = new Map<string, Position | undefined>();
  const earned: Record<string, SideTeam> = {};
  const berths: Record<string, SideTeam> = {};
  const contenders: TeamId[] = [];
  const fillFrom = (
    own: Rank[],
    order: Position[] | undefined,
    at: (place: number) => Berth,
  ): void => {
    const teams = own.flatMap((level) => level.teams);
    const keys = Array.from({ length: Math.max(0, ...named.map(placeOf)) }, (_, index) =>
      berthKey(at(index + 1)),
    );
    // With too few teams left, the last positions are certain to stay empty.
    const holders = keys.map((_, index) =>
      order ? holderOf(order[index]) : index < teams.length ? undefined : null,
    );
    const filled = aroundKept(
      holders,
      keys.map((key) => keptTeams[key]),
    );
    for (const [index, key] of keys.entries()) {
      if (!named.some((berth) => berthKey(berth) === key)) continue;
      [berths[key], earned[key]] = [filled[index], holders[index]];
      if (!(key in keptTeams)) positions.set(key, order?.[index]);
      if (filled[index] === undefined) contenders.push(...(order?.[index]?.teams ?? teams));
    }
  };
  fillFrom(ranks.flat(), seeding, (seed) => ({ seed }));
  for (const { name: pool, ranks: own } of pools) {
    const isDone = gamesThatDecide({ pool, place: 1 }, preliminaries, pools).every(isSettled);
    fillFrom(own, isDone ? placesOf(own) : undefined, (place) => ({ pool, place }));
  }

  const unordered: TeamId[] = [];
  const isCalledOff = ({ id, isFinished }: Fixture): boolean =>
    hasEnded(draw, division) && !isFinished && !draw.results[id];
  for (const game of playoffs.filter((one) => !isCalledOff(one))) {
    const keys = berthsOf(game).map(berthKey);
    const [pair = [], other = []] = keys.map((key) => positions.get(key)?.teams);
    const isOnlyUse = named.filter((berth) => keys.includes(berthKey(berth))).length === 2;
    if (!isOnlyUse || pair.length !== 2 || pair.join() !== other.join()) continue;
    if (keys.some((key) => berths[key] !== undefined)) continue;
    for (const [index, key] of keys.entries()) {
      berths[key] = earned[key] = pair[index];
      positions.delete(key);
    }
    unordered.push(...pair);
  }

  const wanted = berthsThatMatter(qualifying, isCalledOff).flatMap((berth) => {
    const key = berthKey(berth);
    return (key in berths ? positions.get(key) : seeding?.[placeOf(berth) - 1]) ?? [];
  });
  const awaitingToss = wanted.filter(({ teams }) => teams.length > 1);
  return { berths, earned, seeding, contenders, awaitingToss, unordered };
}

function placeOf(berth: Berth): number {
  return 'seed' in berth ? berth.seed : berth.place;
}

/** The berths whose holder must be known: those that play, or else those that may be champion. */
function berthsThatMatter(
  { draw, playoffs, pools, evidence }: Qualifying,
  isCalledOff: (game: Fixture) => boolean,
): Berth[] {
  const hasResults = evidence.results.length > 0;
  if (playoffs.length === 0) return hasResults ? [{ seed: 1 }] : [];
  // A team that left during another cup's playoffs keeps its seed, so the next may be champion.
  const passedOver = draw.withdrawals.filter(({ beforePlayoffs }) => !beforePlayoffs).length;

  return [...new Set(playoffs.map(({ cup }) => cup))].flatMap((cup) => {
    const games = playoffs.filter((game) => game.cup === cup);
    const berths = games.flatMap(berthsOf).sort((a, b) => placeOf(a) - placeOf(b));
    if (!games.some(isCalledOff)) return berths;
    // Without a final, the best seed is champion, so pool places must be told apart by seed too.
    const first = (berth: Berth): number =>
      'seed' in berth ? berth.seed : (berth.place - 1) * pools.length + 1;
    const seeds = berths.map((berth, index) => ({
      seed: 'seed' in berth ? berth.seed : first(berths[0] ?? berth) + index,
    }));
    if (!games.every(isCalledOff)) return [...berths, ...seeds];
    return hasResults ? seeds.slice(0, 1 + passedOver) : [];
  });
}
