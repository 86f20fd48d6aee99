import type { ColumnMeaning } from '../../../shared/imports';
import {
  isContact,
  isDivision,
  isTeamName,
  namesDivision,
  SOMEONE_ELSE,
  THE_CAPTAIN,
} from './clues';
import type { CellTest, ColumnClue, KnownNames } from './clues';
import { resultClues } from './result-clues';
import type { SideHeading } from './home-and-away';
import { teamClues } from './team-clues';
import { isNumber } from '../cells/cell-types';
import { mentions } from '../cells/division-names';
import { lettersOf, wordsOf } from '../cells/cell-text';

export interface SheetColumn {
  index: number;
  heading: string;
  /** The header's words, with and without its remarks in brackets. */
  words: string;
  mainWords: string;
  letters: string;
  sideHeading?: SideHeading;
  /** Some of its filled cells. */
  samples: string[];
}

/** The weight of each kind of evidence. The heaviest column gets the meaning. */
export const weights = { exact: 300, words: 150, cells: 100, vague: 50 };

const clues: Record<ColumnMeaning, ColumnClue> = { ...teamClues, ...resultClues };
const exactLetters = new Map(
  Object.entries(clues).map(([meaning, { exact = [] }]) => [meaning, exact.map(lettersOf)]),
);

export function columnOf(
  heading: string,
  index: number,
  samples: string[],
  sideHeading?: SideHeading,
): SheetColumn {
  const mainWords = wordsOf(heading.replace(/\([^()]*\)/g, ' '));
  return {
    index,
    heading,
    words: wordsOf(heading),
    mainWords,
    letters: lettersOf(heading),
    sideHeading,
    samples,
  };
}

/** The share of cells that pass, ignoring those for which the test returns undefined. Undefined if none. */
export function shareOfCells(
  { samples }: SheetColumn,
  test: CellTest,
  known: KnownNames,
): number | undefined {
  const verdicts = samples
    .map((text) => test(text, known))
    .filter((verdict) => verdict !== undefined);
  return verdicts.length > 0 ? verdicts.filter(Boolean).length / verdicts.length : undefined;
}

/** The weight of the evidence, in its header and cells, that a column has this meaning. */
export function evidenceFor(
  meaning: ColumnMeaning,
  column: SheetColumn,
  known: KnownNames,
): number {
  const { words, vague, never, cellsMatch, cellsIdentify } = clues[meaning];
  const share = (test: CellTest): number | undefined => shareOfCells(column, test, known);
  const isEmpty = column.samples.length === 0;

  const rank = exactLetters.get(meaning)?.indexOf(column.letters) ?? -1;
  // An exact header ignores remarks in brackets, but "Captain (e-mail)" holds no names.
  const isContradicted =
    column.words !== column.mainWords && never?.test(column.words) && share(isContact) === 1;
  if (rank >= 0 && !(meaning === 'Captain' && isContradicted))
    return exactEvidence(meaning, column, rank, share);

  const { side, isScore } = column.sideHeading ?? {};
  if (side && meaning === side && !isScore && share(isTeamName) !== 0) return weights.words;
  if (side && meaning === `${side} score` && (isScore || share(isNumber) === 1))
    return weights.words - (isScore ? 0 : 20);

  // For Team, a remark in brackets is ignored: "Team name (as on last year's jerseys)".
  if (never?.test(meaning === 'Team' ? column.mainWords : column.words)) return 0;
  const isIdentified =
    cellsIdentify && (share(cellsIdentify) ?? 0) >= (meaning === 'Team' ? 0.5 : 0.8);
  const fits = (): boolean => !cellsMatch || isEmpty || (share(cellsMatch) ?? 0) >= 0.5;
  const isNamed =
    words?.test(column.mainWords) ||
    words?.test(column.words) ||
    // A form may ask "Elk or Moose?"
    (meaning === 'Division' &&
      known.divisions.filter(({ name }) => mentions(column.heading, name)).length > 1);
  const extra =
    (isIdentified ? 20 : 0) + (THE_CAPTAIN.test(column.words) ? 10 : 0) - (isEmpty ? 30 : 0);
  if (isNamed && fits()) {
    // "Which division did you like?" may hold anything, so a column of real divisions outranks it.
    const isOnlyNamed = meaning === 'Division' && !share(isDivision);
    return isOnlyNamed ? weights.vague : weights.words + extra;
  }
  if (isIdentified) return weights.cells;
  // A status that is not understood has to be asked about, or a postponed game could count.
  if (!vague?.test(column.mainWords) || (!fits() && meaning !== 'Status')) return 0;
  // Under "Fee", an amount may be what is owed.
  if (meaning === 'Paid' && column.samples.some((text) => /\d/.test(text) && !/^[01]$/.test(text)))
    return 0;
  return weights.vague + (meaning === 'Division' && share(isDivision) ? 20 : 0);
}

/** An exact header is accepted, except where its cells contradict it. */
function exactEvidence(
  meaning: ColumnMeaning,
  { words }: SheetColumn,
  rank: number,
  share: (test: CellTest) => number | undefined,
): number {
  if (
    ['Team', 'Home', 'Away'].includes(meaning) &&
    share((text, known) => isNumber(text) && !known.isTeam(text)) === 1
  ) {
    // A team may be called 1980, but not under "Team #", nor if another column has names.
    return meaning === 'Team' && !/\b(number|no|id)\b/.test(words) ? weights.cells - 10 : 0;
  }
  if (meaning === 'Pool' && share(namesDivision) === 1) return 0;
  // An anonymous form has an Email column of its own, which is empty or says "anonymous".
  if ((meaning === 'Email' || meaning === 'Phone') && !share(isContact))
    return weights.vague - rank;
  return (
    weights.exact -
    10 * rank -
    (SOMEONE_ELSE.test(words) ? 200 : 0) +
    (THE_CAPTAIN.test(words) ? 6 : 0)
  );
}
