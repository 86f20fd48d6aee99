import { isDate, isEmail, isNumber, isPhone } from '../cells/cell-types';
import { division } from '../cells/cell-values';
import { anyOf, wordsOf } from '../cells/cell-text';

export type IsKnownTeam = (name: string) => boolean;
/** Returns undefined for a cell that is no evidence for or against. */
export type CellTest = (text: string, isKnownTeam: IsKnownTeam) => boolean | undefined;

/** How to recognize a column of one meaning. Patterns are tried on the `wordsOf` its header. */
export interface ColumnClue {
  /** Headers that need no other evidence, best first. They are promised to users. */
  exact?: string[];
  words?: RegExp;
  /** A header that is taken only if nothing better is found. */
  vague?: RegExp;
  /** A header that matches this is rejected, unless it is one of `exact`. */
  never?: RegExp;
  /** Half of the cells must pass this for `words` or `vague` to count. */
  cellsMatch?: CellTest;
  /** If most cells pass this, the column has this meaning whatever its header. */
  cellsIdentify?: CellTest;
}

/** A header about somebody other than the captain. */
export const SOMEONE_ELSE = anyOf(
  'alternate|alternative|alt|second(ary)?|backup|other|additional|emergency|co|assistant|vice',
  'parent|guardian|players?|goalie|members?|teammates?|roster|referee|sponsor',
  '(?<!q |question |column |field )[2-9]',
);
export const THE_CAPTAIN = anyOf('captains?|capt|primary|main|manager|your');

export const isTeamName: CellTest = (text, isKnown) =>
  isKnown(text) ||
  !(isNumber(text) || isEmail(text) || isDate(text) || /^(yes|no|true|false)$/i.test(text));
export const isContact: CellTest = (text) => isEmail(text) || isPhone(text);
export const namesDivision: CellTest = (text) =>
  /^(tom ?cat|tug ?boat)s?\b(?! (or|and|t[ou]))/.test(wordsOf(text));

/** Whether a cell is plainly a value, so that its row cannot be the header. */
export function isData(text: string): boolean {
  return (
    /^(tomcat|tugboat)$/i.test(text) ||
    (isEmail(text) && !text.includes(' ')) ||
    isDate(text) ||
    isNumber(text)
  );
}

/** Whether a column could hold divisions at all. */
export const isDivision: CellTest = (text) => division(text) !== undefined;
