import { isSettled, nameOf, type Game, type Side } from '../game';
import { isPlayoff, type Berth, type Entrant, type Pool } from '../pairings';
import { gamesThatFeed, overlap } from '../planning/conflicts';

/**
 * A sentence for each two sides that results may fill with one team, in one game or in two at once.
 * That can happen where sides are named in different ways, as with "Seed 2" and "1st Pool B".
 */
export function sharedTeamRisks(games: Game[], allPools: Pool[]): string[] {
  const open = games.filter((game) => !isSettled(game));
  return open.filter(isPlayoff).flatMap((game) => {
    const pools = allPools.filter(({ division }) => division === game.division);
    const mayBeOneTeam = (a: Side, b: Side): boolean => {
      if (a.team && b.team) return a.team === b.team;
      // A bracket sends the same teams toward a winner and a loser, and yet keeps them apart.
      if (feederOf(a.entrant) && feederOf(b.entrant)) return false;
      return originsOf(a, games).some((one) =>
        originsOf(b, games).some((other) => mayCoincide(one, other, pools)),
      );
    };
    const { home, away } = game;
    const atOnce = open.filter(
      (other) =>
        overlap(game, other) &&
        (!isPlayoff(other) ||
          (other.division === game.division && open.indexOf(other) > open.indexOf(game))),
    );
    const clashes = atOnce.flatMap((other) =>
      [home, away].flatMap((a) =>
        [other.home, other.away]
          .filter((b) => mayBeOneTeam(a, b))
          .map(
            (b) =>
              `${a.name} in ${nameOf(game)} and ${b.name} in ${nameOf(other)} may be the same team, in two games at once.`,
          ),
      ),
    );
    return mayBeOneTeam(home, away)
      ? [
          `${home.name} and ${away.name} may be the same team, on both sides of ${nameOf(game)}.`,
          ...clashes,
        ]
      : clashes;
  });
}

function feederOf(entrant: Entrant): string | undefined {
  if ('winnerOf' in entrant) return entrant.winnerOf;
  return 'loserOf' in entrant ? entrant.loserOf : undefined;
}

/** The side itself, or for a winner or a loser, the sides of all the playoff games that lead to it. */
function originsOf({ entrant }: Side, games: Game[]): Entrant[] {
  const feeder = games.find(({ id }) => id === feederOf(entrant));
  if (!feeder) return [entrant];
  return [feeder, ...gamesThatFeed(feeder, games).filter(isPlayoff)]
    .flatMap(({ home, away }) => [home.entrant, away.entrant])
    .filter((one) => !feederOf(one));
}

function mayCoincide(a: Entrant, b: Entrant, pools: Pool[]): boolean {
  const holds = (berth: Entrant, other: Entrant): boolean => {
    if ('team' in other && ('seed' in berth || 'pool' in berth))
      return poolsOf(berth, pools).some(({ teams }) => teams.includes(other.team));
    if (!('seed' in berth && 'pool' in other)) return false;
    // The pools' winners are seeded first, then the runners-up, and so on.
    const seedsUpTo = (place: number): number =>
      pools.reduce((sum, { teams }) => sum + Math.min(teams.length, place), 0);
    return seedsUpTo(other.place - 1) < berth.seed && berth.seed <= seedsUpTo(other.place);
  };
  return JSON.stringify(a) === JSON.stringify(b) ? !('name' in a) : holds(a, b) || holds(b, a);
}

function poolsOf(berth: Berth, pools: Pool[]): Pool[] {
  return pools.filter(({ name }) => 'seed' in berth || name === berth.pool);
}
