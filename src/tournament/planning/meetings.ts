import type { Pool, TeamId } from '../pairings';

/** A preliminary game, before it has a time. */
export interface Meeting {
  pool: Pool;
  teams: [TeamId, TeamId];
}

export function everyMeetingIn(pool: Pool): Meeting[] {
  return pool.teams.flatMap((home, index) =>
    pool.teams.slice(index + 1).map((away): Meeting => ({ pool, teams: [home, away] })),
  );
}

export function gamesEach({ teams }: Pool, games: number): number {
  return Math.min(games, teams.length - 1);
}

/** An odd number of teams cannot all play an odd number of games, so the last drawn plays one more. */
export function teamWithExtraGame(pool: Pool, games: number): TeamId | undefined {
  return (pool.teams.length * gamesEach(pool, games)) % 2 === 1 ? pool.teams.at(-1) : undefined;
}

/**
 * Gives each team its games with no rematch. The teams stand in a circle, and each meets its
 * neighbors, then those two places away, and so on. An odd game is against the team opposite.
 * The list can be cut anywhere, since no team gets far ahead of the others in it.
 */
export function meetingsIn(pool: Pool, games: number): Meeting[] {
  const count = pool.teams.length;
  const each = gamesEach(pool, games);
  const pairs: [number, number][] = [];
  for (let distance = 1; distance <= each / 2; distance += 1) {
    const turnOf = (place: number): number => Math.floor(place / distance) % 2;
    const places = [...pool.teams.keys()].sort((a, b) => turnOf(a) - turnOf(b));
    for (const place of places) pairs.push([place, (place + distance) % count]);
  }
  const across = Math.floor(count / 2);
  if (each % 2 === 1) {
    for (let place = 0; place < across; place += 1) pairs.push([place, place + across]);
    if (count % 2 === 1) pairs.push([across - 1, count - 1]);
  }
  // Turned so that the team with the extra game is the last.
  const indexAt = (place: number): number => (place + count - across) % count;
  return pairs.map((pair) => {
    const [home = 0, away = 0] = pair.map(indexAt).sort((a, b) => a - b);
    return { pool, teams: [pool.teams[home] ?? '', pool.teams[away] ?? ''] };
  });
}

/** Merges lists so that any first part of the result has about the same share of each. */
export function interleaved<Item>(lists: Item[][]): Item[] {
  return lists
    .flatMap((list) => list.map((item, index) => ({ item, share: (index + 0.5) / list.length })))
    .sort((a, b) => a.share - b.share)
    .map(({ item }) => item);
}
