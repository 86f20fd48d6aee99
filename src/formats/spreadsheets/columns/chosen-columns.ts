import { meanings, UNREAD, type ImportChoices, type ImportKind } from '../../../shared/imports';
import { isSameName, listOf } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import { columnLetter } from '../file/worksheet';
import type { SheetColumn } from './evidence';
import { describeColumn, REPEATABLE, type ChosenColumns } from './guess';
import { wordsOf } from '../cells/cell-text';

type Chosen = NonNullable<ImportChoices['columns']>;

const ALL_MEANINGS = [...new Set([...meanings.teams, ...meanings.results, UNREAD] as const)];

/** A later choice replaces an earlier one, of the same column or the same meaning. */
export function resolveChoices(chosen: Chosen, columns: SheetColumn[]): ChosenColumns {
  const chosenColumns: ChosenColumns = new Map();
  for (const choice of chosen) {
    const meaning = ALL_MEANINGS.find((one) => wordsOf(one) === wordsOf(choice.meaning));
    if (!meaning) {
      throw new Refused(
        `A column cannot be taken for ${quoted(choice.meaning)}. Choose ${listOf(ALL_MEANINGS, 'or')}.`,
      );
    }
    const { index } = columnNamed(choice.column, columns);
    for (const [other, its] of chosenColumns)
      if (its === meaning && !REPEATABLE.includes(meaning)) chosenColumns.delete(other);
    chosenColumns.delete(index);
    chosenColumns.set(index, meaning);
  }
  return chosenColumns;
}

/** The kind of file that the latest choice which belongs to only one kind implies. */
export function kindImpliedBy(chosenColumns: ChosenColumns): ImportKind | undefined {
  const last = [...chosenColumns.values()].findLast(
    (meaning) => belongsTo('teams', meaning) !== belongsTo('results', meaning),
  );
  return last && (belongsTo('teams', last) ? 'teams' : 'results');
}

export function choicesForKind(kind: ImportKind, chosenColumns: ChosenColumns): ChosenColumns {
  return new Map(
    [...chosenColumns].filter(([, meaning]) => meaning === UNREAD || belongsTo(kind, meaning)),
  );
}

function belongsTo(kind: ImportKind, meaning: string): boolean {
  return meanings[kind].some((one) => one === meaning);
}

/** By its place, its header or its letter. */
function columnNamed(name: string | number, columns: SheetColumn[]): SheetColumn {
  const text = String(name);
  const tests: ((column: SheetColumn) => boolean)[] =
    typeof name === 'number'
      ? [({ index }) => index === name]
      : [
          ({ heading }) => isSameName(heading, text),
          ({ words }) => words === wordsOf(text),
          ({ index }) => columnLetter(index) === text.toUpperCase().replace(/^COLUMN /, ''),
        ];
  const [column, twin] =
    tests.map((test) => columns.filter(test)).find((found) => found.length > 0) ?? [];
  if (!column)
    throw new Refused(
      `There is no column ${quoted(text)}. The file has ${listOf(columns.map(describeColumn), 'and')}.`,
    );
  if (twin)
    throw new Refused(
      `Two columns are headed ${quoted(text)}. Name one as "column ${columnLetter(column.index)}" or "column ${columnLetter(twin.index)}".`,
    );
  return column;
}
