import { groupBy } from '../group-by';
import { countOf, joinWords, listOf } from '../names';
import { berthsOf } from '../pairings';
import type { Draw } from '../season';
import { placesIn } from './brackets';
import type { DrawInPlay } from './replan';

/** Such as "4 teams in the Elk and Moose playoffs", for the brackets whose size differs. */
export function bracketChanges(was: DrawInPlay, now: Draw): string[] {
  const changed = was.day.divisions.flatMap(({ division, name, cups }) => {
    const places = placesIn(now.fixtures, division);
    if (places === placesIn(was.draw.fixtures, division)) return [];
    return { name, size: `${countOf(places, 'team')}${cups.length > 1 ? ' a cup' : ''}` };
  });
  return [...groupBy(changed, ({ size }) => size)].map(([size, divisions]) => {
    const isAll = divisions.length === was.day.divisions.length;
    const names = isAll ? [] : divisions.map(({ name }) => name);
    return joinWords(size, 'in the', listOf(names, 'and'), 'playoffs');
  });
}

/** "12 teams lose their playoff game", or null if the brackets are no smaller. */
export function bracketLoss(was: Draw, now: Draw): string | null {
  const places = ({ fixtures }: Draw): number => fixtures.flatMap(berthsOf).length;
  const lost = places(was) - places(now);
  if (lost <= 0) return null;
  return `${lost === 1 ? '1 team loses its' : `${lost} teams lose their`} playoff game`;
}

/** The changes as part of a sentence. */
export function listOfChanges(changes: string[]): string {
  return changes.map((change) => change.charAt(0).toLowerCase() + change.slice(1)).join(', ');
}
