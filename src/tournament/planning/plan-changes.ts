import { groupBy } from '../group-by';
import { countOf, joinWords, listOf } from '../names';
import { berthsOf, type Fixture } from '../pairings';
import type { Draw } from '../season';
import { placesIn } from './brackets';
import type { DrawInPlay } from './replan';

/**
 * How many teams lose their playoff game, and then the size of each bracket that differs, such as
 * "4 teams in the Elk and Moose playoffs".
 */
export function bracketChanges(was: DrawInPlay, now: Draw): string[] {
  const changed = was.day.divisions.flatMap(({ division, name, cups }) => {
    const places = placesIn(now.fixtures, division);
    if (places === placesIn(was.draw.fixtures, division)) return [];
    return { name, size: `${countOf(places, 'team')}${cups.length > 1 ? ' a cup' : ''}` };
  });
  const sizes = [...groupBy(changed, ({ size }) => size)].map(([size, divisions]) => {
    const isAll = divisions.length === was.day.divisions.length;
    const names = isAll ? [] : divisions.map(({ name }) => name);
    return joinWords(size, 'in the', listOf(names, 'and'), 'playoffs');
  });
  const berths = (fixtures: Fixture[]): number => fixtures.flatMap(berthsOf).length;
  const lost = berths(was.draw.fixtures) - berths(now.fixtures);
  if (lost <= 0) return sizes;
  const who = lost === 1 ? '1 team loses its' : `${lost} teams lose their`;
  return [`${who} playoff game`, ...sizes];
}

/** The changes as part of a sentence. */
export function listOfChanges(changes: string[]): string {
  return changes.map((change) => change.charAt(0).toLowerCase() + change.slice(1)).join(', ');
}
