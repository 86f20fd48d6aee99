import { formatOf, keepsScores, subjectName, type Division } from './division';
import { firstPlan } from './planning/first-plan';
import { type DayFormat } from './format';
import { CROSSOVER, type Pool, type TeamId } from './pairings';
import { countOf } from './names';
import { fitOf } from './planning/fit';
import { bracketsOf } from './playoffs';
import { fillPools } from './pools';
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

export interface DrawOptions extends Answers {
  /** Any whole number. The same teams and the same number give the same draw. */
  shuffle: number;
  /** Teams that trade their pools and games, in order. */
  swaps?: [TeamId, TeamId][];
}

const FEWEST_TEAMS = 3;

/** Draws the registered teams. */
export function makeDraw(
  teams: Team[],
  divisions: Division[],
  format: DayFormat,
  options: DrawOptions,
): Drawn {
  const random = seededRandom(options.shuffle);
  const notes: string[] = [];
  const drawn = divisions.flatMap((division) => {
    const { registered } = registration(teams, division.id, divisions);
    const [name, count] = [subjectName(divisions, division.id), registered.length];
    if (!isToPlay(name, count, division.minTeams, divisions.length > 1, options)) {
      notes.push(`${name} has ${count === 0 ? 'no' : 'too few'} teams, so it is left out.`);
      return [];
    }
    const excess = overLimit(teams, division.id, divisions);
    if (excess) notes.push(`${excess} All of them are drawn.`);
    if (count <= division.games) {
      notes.push(
        `${name} has ${count} teams for ${division.games} games each, so some meet again.`,
      );
    }
    const cupsLeftOut = division.cups.slice(bracketsOf(division, count).length);
    if (cupsLeftOut.length > 0 && keepsScores(division)) {
      notes.push(`${name} has no bracket for ${cupsLeftOut.join(' or ')}, with ${count} teams.`);
    }
    return fillPools(division, shuffled(registered, random));
  });
  if (drawn.length === 0) {
    const advice = divisions.length > 1 ? ': no division has enough yet' : ' for a draw';
    throw new Refused(`Too few teams${advice}.`);
  }

  const pools = (options.swaps ?? []).reduce(withSwap, drawn);
  const plan = firstPlan(pools, divisions, format);
  const { overrun } = fitOf(format, divisions, pools, plan);
  if (overrun)
    throw new Refused(
      `The games do not fit the hours. ${overrun.cause}\n${overrun.fix} Change the settings, then draw again.`,
    );

  const formats = divisions
    .filter(({ id }) => pools.some(({ division }) => division === id))
    .map((division) => [division.id, formatOf(division)] as const);
  const { fixtures, resurfacings } = plan;
  const unplayed = { results: {}, withdrawals: [], tosses: [], closedSheets: [] };
  const draw = {
    format,
    formats: Object.fromEntries(formats),
    pools,
    fixtures,
    resurfacings,
    ...unplayed,
  };
  for (const { id } of divisions) {
    if (fixtures.some(({ division, label }) => division === id && label === CROSSOVER)) {
      const name = subjectName(divisions, id);
      notes.push(`${name} has a pool too small for its games, so some are against other pools.`);
    }
  }
  for (const team of teams) {
    const extras = fixtures.filter(({ extraFor }) => extraFor === team.id).length;
    if (extras === 1)
      notes.push(`${team.name} plays an extra game, which counts only for its opponent.`);
    if (extras > 1)
      notes.push(`${team.name} plays ${extras} extra games, which count only for its opponents.`);
    const [given, now] = [drawnPool({ ...draw, pools: drawn }, team.id), drawnPool(draw, team.id)];
    if (team.pool === given && now !== given) {
      notes.push(`${team.name} was given pool ${given}, and is swapped into pool ${now}.`);
    }
  }
  return { draw, notes };
}

function isToPlay(
  name: string,
  teams: number,
  minTeams: number,
  canSkip: boolean,
  options: Answers,
): boolean {
  if (teams === 0 || teams >= minTeams) return teams > 0;
  const has = countOf(teams, 'team');
  const heading = `Too few teams: ${canSkip ? name : name.toLowerCase()} has ${has}, and a draw needs at least ${minTeams}.`;
  const canPlay = teams >= FEWEST_TEAMS;
  if (!canPlay && !canSkip) throw new Refused(heading);
  const choice = askStaff(options, {
    heading,
    lines: [],
    choices: {
      ...(canPlay && { play: `Draw with ${has}` }),
      ...(canSkip && { skip: `Draw without ${name}` }),
    },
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
