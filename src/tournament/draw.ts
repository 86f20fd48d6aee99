import { planFixtures } from './planning/first-plan';
import { divisions, type DayFormat, type Division, type FieldSizes } from './format';
import { divisionNames, POOL_SIZE, poolCount, poolLetter, type Pool } from './pairings';
import { countOf } from './names';
import { seededRandom, shuffled } from './random';
import { Refused } from './refused';
import { registration } from './registration';
import type { Draw, Team } from './season';

export interface Drawn {
  draw: Draw;
  /** What staff should know before publishing it. */
  notes: string[];
}

/** Draws the registered teams. The same teams and the same `shuffle` give the same draw. */
export function makeDraw(
  teams: Team[],
  sizes: FieldSizes,
  format: DayFormat,
  shuffle: number,
): Drawn {
  const random = seededRandom(shuffle);
  const notes: string[] = [];
  const pools = divisions.flatMap((division) => {
    const { registered } = registration(teams, division, sizes);
    const name = divisionNames[division];
    const { minTeams } = sizes[division];
    if (registered.length === 0) {
      notes.push(`${name} has no teams, so it is left out.`);
      return [];
    }
    if (registered.length < minTeams) {
      const has = countOf(registered.length, 'team');
      throw new Refused(
        `Too few teams: ${name} has ${has}, and a draw needs at least ${minTeams}.`,
      );
    }
    if (poolCount(registered.length) === 1 && givenPools(registered).length > 1) {
      notes.push(`${name} has ${registered.length} teams, so it plays as one table, not in pools.`);
    }
    return fillPools(division, shuffled(registered, random));
  });
  if (pools.length === 0) throw new Refused('Too few teams: none is registered yet.');

  const fixtures = planFixtures(pools, format.sheets);
  for (const team of teams.filter(({ id }) => fixtures.some(({ extraFor }) => extraFor === id))) {
    notes.push(`${team.name} plays a fourth game, which counts only for its opponent.`);
  }
  const unplayed = { results: {}, withdrawals: [], tosses: [], delays: [], closedSheets: [] };
  return { draw: { format, pools, fixtures, ...unplayed }, notes };
}

function givenPools(teams: Team[]): string[] {
  return [...new Set(teams.map(({ pool }) => pool))].filter((pool) => pool !== '');
}

function fillPools(division: Division, teams: Team[]): Pool[] {
  const count = poolCount(teams.length);
  const names = givenPools(teams);
  if (count === 1) {
    const name = (names.length === 1 && names[0]) || poolLetter(0);
    return [{ division, name, teams: teams.map(({ id }) => id) }];
  }
  if (names.length > count) {
    const given = `${names.length} are given: ${names.sort().join(', ')}`;
    throw new Refused(
      `${teams.length} ${divisionNames[division]} teams make ${count} pools, but ${given}.`,
    );
  }

  for (let index = 0; names.length < count; index += 1) {
    if (!names.includes(poolLetter(index))) names.push(poolLetter(index));
  }
  const unplaced = teams.filter(({ pool }) => pool === '');
  return names.sort().map((name) => {
    const own = teams.filter(({ pool }) => pool === name);
    if (own.length > POOL_SIZE) {
      const pool = `${divisionNames[division]} pool ${name}`;
      throw new Refused(`${pool} is given ${own.length} teams, but a pool holds ${POOL_SIZE}.`);
    }
    own.push(...unplaced.splice(0, POOL_SIZE - own.length));
    return { division, name, teams: own.map(({ id }) => id) };
  });
}
