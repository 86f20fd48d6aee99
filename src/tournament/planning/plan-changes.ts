import type { GameDay } from '../game-day';
import { groupBy } from '../group-by';
import { countOf, joinWords, listOf } from '../names';
import type { Draw, Pace } from '../season';
import { bracketsIn } from './brackets';

const RESURFACING = {
  usual: 'The usual resurfacing',
  'until-finals': 'No resurfacing until the finals',
  all: 'No more resurfacing',
};

/** What is new in the second pace, such as "25-minute games". */
export function paceChanges(was: Pace, now: Pace): string[] {
  return [
    now.gameMinutes !== was.gameMinutes && `${now.gameMinutes}-minute games`,
    now.breakMinutes !== was.breakMinutes && `${now.breakMinutes}-minute breaks`,
    now.skippedResurfacings !== was.skippedResurfacings &&
      RESURFACING[now.skippedResurfacings ?? 'usual'],
  ].filter((change) => typeof change === 'string');
}

/** Such as "4 teams in the Elk and Moose playoffs", for the brackets whose size differs. */
export function bracketChanges(was: { draw: Draw; day: GameDay }, now: Draw): string[] {
  const changed = was.day.divisions.flatMap(({ division, name }) => {
    const [old, cups] = [
      bracketsIn(was.draw.fixtures, division),
      bracketsIn(now.fixtures, division),
    ];
    const places = cups[0]?.places ?? 0;
    if (places === (old[0]?.places ?? 0)) return [];
    return { name, size: `${countOf(places, 'team')}${cups.length > 1 ? ' a cup' : ''}` };
  });
  return [...groupBy(changed, ({ size }) => size)].map(([size, divisions]) => {
    const isAll = divisions.length === was.day.divisions.length;
    const names = isAll
      ? ''
      : listOf(
          divisions.map(({ name }) => name),
          'and',
        );
    return joinWords(size, 'in the', names, 'playoffs');
  });
}

/** The changes as part of a sentence. */
export function listOfChanges(changes: string[]): string {
  return changes.map((change) => change.charAt(0).toLowerCase() + change.slice(1)).join(', ');
}
