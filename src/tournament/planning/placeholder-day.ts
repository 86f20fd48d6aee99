import { firstPlan } from './first-plan';
import { divisions, type DayFormat, type Division } from '../format';
import { divisionNames, placeholderName, poolCount, poolLetter, type Pool } from '../pairings';
import { timetable, type Slot } from '../timetable';

/** The day before any draw, with sides such as "Tomcat 7", "Seed 1" and "Winner QF1". */
export function placeholderDay(format: DayFormat, sizes: Record<Division, number>): Slot[] {
  const pools = divisions.flatMap((division) => placeholderPools(division, sizes[division]));
  const { fixtures, resurfacings } = firstPlan(pools, format);
  const games = fixtures.map((fixture) => ({
    ...fixture,
    home: { name: placeholderName(fixture.home, fixtures) },
    away: { name: placeholderName(fixture.away, fixtures) },
  }));
  return timetable(games, resurfacings);
}

function placeholderPools(division: Division, size: number): Pool[] {
  const teams = Array.from(
    { length: size },
    (_, index) => `${divisionNames[division]} ${index + 1}`,
  );
  const each = size / poolCount(size);
  return Array.from({ length: poolCount(size) }, (_, index) => ({
    division,
    name: poolLetter(index),
    teams: teams.slice(index * each, (index + 1) * each),
  }));
}
