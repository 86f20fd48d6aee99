import { firstPlan } from './planning/first-plan';
import { divisions, type DayFormat, type Division, type FieldSizes } from './format';
import {
  divisionNames,
  POOL_SIZE,
  poolCount,
  poolLetter,
  type Pool,
  type TeamId,
} from './pairings';
import { countOf } from './names';
import { askStaff, type Answers } from './questions';
import { seededRandom, shuffled } from './random';
import { Refused } from './refused';
import { overLimit, registration } from './registration';
import { drawnPool, type Draw, type Team } from './season';

export interface Drawn {
  draw: Draw;
  /** What staff should know before publishing it. */
  notes: string[];
}

export interface DrawWishes extends Answers {
  /** Any whole number. The same teams and the same number give the same draw. */
  shuffle: number;
  /** Teams that trade their pools and games, in order. */
  swaps?: [TeamId, TeamId][];
}

const FEWEST_TEAMS = 3;

/** Draws the registered teams. */
export function makeDraw(
  teams: Team[],
  sizes: FieldSizes,
  format: DayFormat,
  wishes: DrawWishes,
): Drawn {
  const random = seededRandom(wishes.shuffle);
  const notes: string[] = [];
  const drawn = divisions.flatMap((division) => {
    const { registered } = registration(teams, division, sizes);
    const name = divisionNames[division];
    if (!isToPlay(name, registered.length, sizes[division].minTeams, wishes)) {
      notes.push(
        `${name} has ${registered.length === 0 ? 'no' : 'too few'} teams, so it is left out.`,
      );
      return [];
    }
    const excess = overLimit(teams, division, sizes);
    if (excess) notes.push(`${excess} All of them are drawn.`);
    if (poolCount(registered.length) === 1 && givenPools(registered).length > 1) {
      notes.push(`${name} has ${registered.length} teams, so it plays as one table, not in pools.`);
    }
    return fillPools(division, shuffled(registered, random));
  });
  if (drawn.length === 0) throw new Refused('Too few teams: no division has enough yet.');

  const pools = (wishes.swaps ?? []).reduce(withSwap, drawn);
  const unplayed = { results: {}, withdrawals: [], tosses: [], closedSheets: [] };
  const draw = { format, pools, ...firstPlan(pools, format), ...unplayed };
  for (const team of teams) {
    if (draw.fixtures.some(({ extraFor }) => extraFor === team.id)) {
      notes.push(`${team.name} plays a fourth game, which counts only for its opponent.`);
    }
    const [given, now] = [drawnPool({ ...draw, pools: drawn }, team.id), drawnPool(draw, team.id)];
    if (team.pool === given && now !== given) {
      notes.push(`${team.name} was given pool ${given}, and is swapped into pool ${now}.`);
    }
  }
  return { draw, notes };
}

function isToPlay(division: string, teams: number, minTeams: number, wishes: Answers): boolean {
  if (teams === 0 || teams >= minTeams) return teams > 0;
  const has = countOf(teams, 'team');
  const canPlay = teams >= FEWEST_TEAMS;
  const choice = askStaff(wishes, {
    heading: `Too few teams: ${division} has ${has}, and a draw needs at least ${minTeams}.`,
    lines:
      teams === FEWEST_TEAMS
        ? ['Three teams meet once each, then play a semifinal and a final.']
        : [],
    choices: { ...(canPlay && { play: `Draw with ${has}` }), skip: `Draw without ${division}` },
  });
  return choice === 'play';
}

/** Games follow from a team's position in its pool, so the two trade those too. */
function withSwap(pools: Pool[], [a, b]: [TeamId, TeamId]): Pool[] {
  const [first, second] = [a, b].map((id) => pools.find(({ teams }) => teams.includes(id)));
  if (!first || first.division !== second?.division) {
    throw new Refused('Only two teams of the same division can swap.');
  }
  const swap = (id: TeamId): TeamId => (id === a ? b : id === b ? a : id);
  return pools.map((pool) => ({ ...pool, teams: pool.teams.map(swap) }));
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
