import type { Division } from './division';
import { poolCount, poolLetter, type Pool } from './pairings';
import type { Team } from './season';

/** A division's pools. Teams keep the pools that they were given, and the others even them out. */
export function fillPools({ id: division, games }: Division, teams: Team[]): Pool[] {
  const names = [...new Set(teams.map(({ pool }) => pool))].filter((pool) => pool !== '');
  const givenTo = (name: string): Team[] => teams.filter(({ pool }) => pool === name);
  const unplaced = givenTo('');

  const largest = Math.max(games + 1, ...names.map((name) => givenTo(name).length));
  const isOneTable = names.length <= 1 && poolCount(teams.length, games) === 1;
  const wanted = isOneTable ? 1 : Math.floor(teams.length / largest);
  // A new pool is made only of teams that were given none, and must be large enough to play.
  const count = Math.min(wanted, names.length + Math.floor(unplaced.length / (games + 1))) || 1;
  for (let index = 0; names.length < count; index += 1) {
    if (!names.includes(poolLetter(index))) names.push(poolLetter(index));
  }

  const pools = names.sort().map((name) => ({ name, size: givenTo(name).length }));
  for (const _ of unplaced) pools.reduce((a, b) => (b.size < a.size ? b : a)).size += 1;
  return pools.map(({ name, size }) => {
    const own = givenTo(name);
    own.push(...unplaced.splice(0, size - own.length));
    return { division, name, teams: own.map(({ id }) => id) };
  });
}
