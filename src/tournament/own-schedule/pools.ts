import type { Division, DivisionId } from '../division';
import { isPlayoff, poolLetter, type Pool, type TeamId } from '../pairings';
import { drawnPool, type Season, type Team } from '../season';
import { teamsNamedIn, type TeamsByName } from './divisions';
import type { GameEntry } from './entries';
import { placeholderIn } from './placeholders';

/** A team's own pool, or else the one that all its games are labeled with. Empty if neither. */
export function givenPools(entries: GameEntry[], teams: TeamsByName): Map<Team, string> {
  const labeled = new Map<Team, Set<string>>();
  for (const entry of entries.filter(({ stage }) => stage === 'preliminary')) {
    const pool = /^(?:pool|group) (.{1,20})$/i.exec(entry.label)?.[1]?.toUpperCase();
    for (const team of pool ? teamsNamedIn(entry, teams) : [])
      labeled.set(team, (labeled.get(team) ?? new Set<string>()).add(pool ?? ''));
  }
  return new Map(
    [...teams.values()].map((team) => {
      const [pool = '', rival] = labeled.get(team) ?? [];
      return [team, team.pool || (rival ? '' : pool)];
    }),
  );
}

export interface Grouping {
  pools: Pool[];
  /** The teams that had no pool in a division that has several, with the one that each was put in. */
  guessed: Map<Team, string>;
}

/**
 * The pools of the teams that play. Those of the published schedule keep their order.
 * @param entries Each with its division.
 * @param regroups A team that already plays in one pool moves to the other that it was given.
 */
export function poolsOf(
  entries: Map<GameEntry, DivisionId>,
  teams: TeamsByName,
  { draw }: Season,
  divisions: Division[],
  regroups: boolean,
): Grouping {
  const games = [...entries.keys()];
  const given = givenPools(games, teams);
  const playing = playingTeams(entries, teams);
  const poolOf = new Map<Team, string>();
  for (const team of playing) {
    const [own, drawn] = [given.get(team), drawnPool(draw, team.id)];
    const pool = regroups ? own || drawn : drawn || own;
    if (pool) poolOf.set(team, pool);
  }

  const guessed = new Map<Team, string>();
  const pairs = games.map((game) => teamsNamedIn(game, teams));
  for (const team of playing.filter((one) => !poolOf.has(one))) {
    const isPeer = (other: Team): boolean => other.division === team.division && poolOf.has(other);
    const opponents = pairs.flatMap((pair) => (pair.includes(team) ? pair.filter(isPeer) : []));
    const names = [...opponents, ...playing.filter(isPeer)].map((peer) => poolOf.get(peer));
    const pool = names[0] ?? poolLetter(0);
    if (new Set(names).size > 1) guessed.set(team, pool);
    poolOf.set(team, pool);
  }

  const order = (draw?.pools ?? []).flatMap((pool) => pool.teams);
  const position = (id: TeamId): number => (order.includes(id) ? order.indexOf(id) : order.length);
  const pools = divisions.flatMap(({ id: division }) => {
    const own = playing.filter((team) => team.division === division);
    return [...new Set(own.map((team) => poolOf.get(team) ?? ''))].sort().map((name) => {
      const ids = own.filter((team) => poolOf.get(team) === name).map(({ id }) => id);
      return { division, name, teams: ids.sort((a, b) => position(a) - position(b)) };
    });
  });
  const first = ({ teams: [id = ''] }: Pool): number => position(id);
  const isAsPublished = pools.every((pool) => first(pool) < order.length) && !regroups;
  return { pools: isAsPublished ? pools.sort((a, b) => first(a) - first(b)) : pools, guessed };
}

/** The teams that a game names. With seeds and no preliminary games, all of a division's teams play. */
function playingTeams(entries: Map<GameEntry, DivisionId>, teams: TeamsByName): Team[] {
  const named = new Set([...entries.keys()].flatMap((entry) => teamsNamedIn(entry, teams)));
  const isSeededByToss = (division: DivisionId): boolean => {
    const own = [...entries].flatMap(([entry, id]) => (id === division ? entry : []));
    const isBerth = (side: string): boolean => {
      const placeholder = placeholderIn(side);
      return placeholder !== undefined && !('label' in placeholder);
    };
    return (
      own.every(({ stage }) => stage !== 'preliminary') &&
      own.filter(isPlayoff).some(({ home, away }) => [home, away].some(isBerth))
    );
  };
  return [...teams.values()].filter(
    (team) => named.has(team) || (team.status === 'registered' && isSeededByToss(team.division)),
  );
}
