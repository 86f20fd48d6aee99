import type { ColumnMeaning } from '../../../shared/imports';
import { isTeamName, type KnownNames } from './clues';
import type { SheetColumn } from './evidence';
import { ColumnGuess, type ChosenColumns } from './guess';
import { isNumber } from '../cells/cell-types';
import { outcomeIn } from '../cells/cell-values';

/** Reads columns as a list of games. Adds the rules that compare several columns. */
export function guessResults(
  columns: SheetColumn[],
  chosenColumns: ChosenColumns,
  known: KnownNames,
): ColumnGuess {
  const guess = new ColumnGuess('results', columns, chosenColumns, known);
  pairUp(guess, ['Home', 'Away'], (column) => {
    const isNamed =
      /^(team|club)( name)?$/.test(column.words) && guess.share(column, isTeamName) > 0;
    return isNamed || guess.share(column, known.isTeam) >= 0.5;
  });

  const [home, away] = [guess.columnFor('Home'), guess.columnFor('Away')];
  const scores: ColumnMeaning[] =
    home && away && away.index < home.index
      ? ['Away score', 'Home score']
      : ['Home score', 'Away score'];
  pairUp(guess, scores, (column) => {
    const isNamed = column.sideHeading?.isScore === true && !column.sideHeading.side;
    return isNamed && (column.letters !== 'result' || guess.share(column, isNumber) > 0);
  });
  pairUp(guess, scores, (column) => column.heading === '' && guess.share(column, isNumber) >= 0.5);

  // Beside Home and Away, a W could be for either. Beside Team and Opponent it is the team's.
  if (listsEachTeam(away))
    pairUp(
      guess,
      ['Winner'],
      (column) => guess.share(column, (text) => outcomeIn(text) !== undefined) === 1,
    );

  guess.missing = [
    ...missingOfPair(guess, ['Home', 'Away'], 'Both teams'),
    ...missingOfPair(guess, scores, 'Both scores'),
  ];
  return guess;
}

export function listsEachTeam(away: SheetColumn | undefined): boolean {
  return /\bopp/.test(away?.words ?? '');
}

/** Columns such as "Score" and "Score" take the open meanings in order, if there is one for each. */
function pairUp(
  guess: ColumnGuess,
  wanted: ColumnMeaning[],
  fits: (column: SheetColumn) => boolean,
): void {
  const open = wanted.filter((meaning) => !guess.isSettled(meaning));
  const found = guess.columns.filter((column) => guess.isFree(column) && fits(column));
  if (found.length !== open.length) return;
  for (const [place, column] of found.entries()) guess.take(column, open[place] as ColumnMeaning);
}

/** Which of a pair of columns are missing. `both` replaces the pair, and is ignored if both exist. */
function missingOfPair(
  guess: ColumnGuess,
  pair: ColumnMeaning[],
  both: ColumnMeaning,
): ColumnMeaning[] {
  const absent = pair.filter((meaning) => !guess.isSettled(meaning));
  if (absent.length === 0) guess.drop(both);
  return absent.length === 2 && guess.isSettled(both) ? [] : absent;
}
