import type { Division } from '../../../tournament/division';
import { isSameName } from '../../../tournament/names';
import { fold } from '../../spelling';
import { lettersOf, wordsOf } from './cell-text';

/** The two default divisions are also known by these words. */
const otherNames: Record<string, string[]> = {
  Tomcat: ['a', 'competitive'],
  Tugboat: ['b', 'rec', 'recreational'],
};

/** The division that a cell names, such as "Elk", "Division B", "Elk (under 12)" or "Elk - $200". */
export function divisionNamedIn(text: string, divisions: Division[]): Division | undefined {
  const bare = (name: string): string =>
    lettersOf(wordsOf(name).replace(/\b(div(ision)?|teams)\b/g, ''));
  const spellings = [text, text.replace(/( [-–—] |: | ?\().*/, '')].map(bare);
  const isDefault = divisions.length === 2 && divisions.every(({ name }) => name in otherNames);
  const tests: ((division: Division) => boolean)[] = [
    ({ name }) => isSameName(name, text),
    ({ name }) => bare(name) !== '' && spellings.includes(bare(name)),
    // A sheet goes on using the name that the division had before Setup renamed it.
    ({ id }) => id === fold(text),
    ({ name }) => isDefault && spellings.some((word) => otherNames[name]?.includes(word)),
  ];
  const [division, rival] =
    tests.map((test) => divisions.filter(test)).find((found) => found.length > 0) ?? [];
  return rival ? undefined : division;
}
