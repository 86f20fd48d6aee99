import { shownName, type Division } from '../division';
import type { DayFormat } from '../format';
import { joinWords } from '../names';
import { placeholderName, poolCount, poolLetter, teamsOf } from '../pairings';
import type { Entrant, Pool } from '../pairings';
import { timetable, type Slot } from '../timetable';
import { firstPlan } from './first-plan';

/** The schedule before any draw, with sides such as "Elk 7", "Seed 1" and "Winner QF1". */
export function placeholderDay(format: DayFormat, divisions: Division[]): Slot[] {
  const pools = placeholderPools(divisions);
  const { fixtures, resurfacings } = firstPlan(pools, divisions, format);

  // Pools, and the teams in each, are numbered as they first appear, so that 1 plays first.
  const appearing = [...new Set(fixtures.flatMap(teamsOf))];
  const inOrder = (a = '', b = ''): number => appearing.indexOf(a) - appearing.indexOf(b);
  const sorted = pools
    .map((pool) => ({ ...pool, teams: pool.teams.toSorted(inOrder) }))
    .sort((a, b) => inOrder(a.teams[0], b.teams[0]));

  const games = divisions.flatMap(({ id, cups }) => {
    const own = sorted.filter(({ division }) => division === id);
    const teams = own.flatMap((pool) => pool.teams);
    const divisionName = shownName(divisions, id);
    const side = (entrant: Entrant): { name: string } => ({
      name:
        'team' in entrant
          ? joinWords(divisionName || 'Team', `${teams.indexOf(entrant.team) + 1}`)
          : placeholderName(entrant, fixtures),
    });
    return fixtures
      .filter(({ division }) => division === id)
      .map((fixture) => {
        const [home = fixture.home, away = fixture.away] = teams
          .filter((team) => teamsOf(fixture).includes(team))
          .map((team) => ({ team }));
        const pool = own.findIndex((one) => teamsOf(fixture).some((t) => one.teams.includes(t)));
        return {
          ...fixture,
          label: pool < 0 ? fixture.label : `Pool ${poolLetter(pool)}`,
          divisionName,
          cupName: pool < 0 ? (cups[fixture.cup ?? 0] ?? '') : '',
          hasPools: own.length > 1,
          home: side(home),
          away: side(away),
        };
      });
  });
  return timetable(games, { format, resurfacings });
}

/** Every division full of invented teams. */
export function placeholderPools(divisions: Division[]): Pool[] {
  return divisions.flatMap(({ id, maxTeams, games }) => {
    const teams = Array.from({ length: maxTeams }, (_, index) => `${id} ${index + 1}`);
    const count = poolCount(maxTeams, games);
    const each = maxTeams / count;
    return Array.from({ length: count }, (_, index) => ({
      division: id,
      name: poolLetter(index),
      teams: teams.slice(index * each, (index + 1) * each),
    }));
  });
}
