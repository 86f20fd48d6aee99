import type { Division } from '../../../tournament/division';
import { isSameName } from '../../../tournament/names';
import { looksLikeDate, isEmail, isNumber, isPhone } from '../cells/cell-types';
import { divisionMeantBy, divisionNamedIn } from '../cells/division-names';
import { anyOf } from '../cells/cell-text';

/** The names in the season, by which a column's cells can be recognized. */
export interface KnownNames {
  isTeam: (name: string) => boolean;
  divisions: Division[];
}

/** Returns undefined for a cell that is no evidence for or against. */
export type CellTest = (text: string, known: KnownNames) => boolean | undefined;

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

export const isTeamName: CellTest = (text, known) =>
  known.isTeam(text) ||
  !(isNumber(text) || isEmail(text) || looksLikeDate(text) || /^(yes|no|true|false)$/i.test(text));
export const isContact: CellTest = (text) => isEmail(text) || isPhone(text);
/** A name such as "A" or "2" could as well be a pool's, so it identifies no column. */
export const namesDivision: CellTest = (text, { divisions }) =>
  (divisionNamedIn(text.replace(/ [-–—] .*|: .*/, ''), divisions)?.name.length ?? 0) > 2;

/** Whether a cell is plainly a value, so that its row cannot be the header. */
export function isData(text: string, { divisions }: KnownNames): boolean {
  return (
    divisions.some(({ name }) => isSameName(name, text)) ||
    (isEmail(text) && !text.includes(' ')) ||
    looksLikeDate(text) ||
    isNumber(text)
  );
}

/** Whether a column could hold divisions at all. */
export const isDivision: CellTest = (text, { divisions }) =>
  divisionMeantBy(text, divisions) !== undefined;
