import type { Division } from '../../../tournament/division';
import { isSameName } from '../../../tournament/names';
import { FIXED_DIVISIONS } from '../../season-log/version-2';
import { fold } from '../../spelling';
import { anyOf, lettersOf, wordsOf } from './cell-text';

const FILLER = /\b(division|div|league|level|tier|flight)\b/g;

/** The division whose name a cell has, such as "Elk", "Division B" or "Elk (under 12)". */
export function divisionNamedIn(text: string, divisions: Division[]): Division | undefined {
  const bare = (name: string): string => lettersOf(wordsOf(name).replace(FILLER, ''));
  const outsideBrackets = text.slice(0, 300).replace(/\([^()]*\)/g, ' ');
  const tests: ((division: Division) => boolean)[] = [
    ({ name }) => isSameName(name, text),
    ({ name }) => bare(name) !== '' && [bare(text), bare(outsideBrackets)].includes(bare(name)),
    // A sheet goes on using the name that the division had before Setup renamed it.
    ({ id }) => id === fold(text),
  ];
  const [division, rival] =
    tests.map((test) => divisions.filter(test)).find((found) => found.length > 0) ?? [];
  return rival ? undefined : division;
}

/** The division that a cell of the Division column means. Undefined if staff have to say. */
export function divisionMeantBy(text: string, divisions: Division[]): Division | undefined {
  const named = divisionNamedIn(text, divisions);
  if (named) return named;
  const mentioned = divisions.filter(({ name }) => mentions(text, name));
  // "Open 40" mentions Open as well.
  const [division, rival] = mentioned.filter(
    (one) => !mentioned.some((other) => other !== one && mentions(other.name, one.name)),
  );
  if (mentioned.length > 0) return rival ? undefined : division;
  return defaultDivisionDescribedBy(text, divisions);
}

/** A name as short as "A" could be part of any sentence. */
export function mentions(text: string, name: string): boolean {
  const words = wordsOf(name);
  return words.length > 2 && new RegExp(`(^| )${words}s?( |$)`).test(wordsOf(text));
}

/** The two default divisions are also known as competitive or A, and recreational or B. */
function defaultDivisionDescribedBy(text: string, divisions: Division[]): Division | undefined {
  const defaults = FIXED_DIVISIONS.map(({ name }) => divisions.find((one) => one.name === name));
  if (divisions.length !== 2 || defaults.includes(undefined)) return undefined;
  const words = wordsOf(text);
  const letter = words.replace(FILLER, '').trim();
  const isFirst =
    letter === 'a' || /(?<!non |not |less )\b(comp|competitive|advanced|elite|upper)\b/.test(words);
  const isSecond =
    letter === 'b' ||
    anyOf(
      'rec|recreation(al)?|(non|not|less) ?competitive|beginners?|novice|casual|fun|social|lower',
    ).test(words);
  return isFirst === isSecond ? undefined : defaults[isFirst ? 0 : 1];
}
