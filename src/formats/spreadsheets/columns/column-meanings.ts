import {
  meanings,
  UNREAD,
  type ColumnMeaning,
  type ImportChoices,
  type ImportKind,
} from '../../../shared/imports';
import { groupBy } from '../../../tournament/group-by';
import { listOf } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import { wordsOf } from '../cells/cell-text';
import { meaningOf } from './column-names';
import type { FileChoices } from './file-choices';
import { columnNamed, type SheetColumn } from './sheet-columns';

type ChosenColumns = FileChoices['columns'];
export type ColumnMeanings = Map<SheetColumn, ColumnMeaning>;

const ALL_MEANINGS = [...new Set([...Object.values(meanings).flat(), UNREAD] as const)];
const REPEATABLE = ['Note', UNREAD];
/** Meanings for which the first of two equally good columns is read. For others, neither is. */
const FIRST_WILL_DO = ['Captain', 'First name', 'Last name', 'Email', 'Phone', 'Contact'];

/** Staff's choices by index, where a later one replaces an earlier one of its column or meaning. */
export function resolveChoices(
  choices: NonNullable<ImportChoices['columns']>,
  columns: SheetColumn[],
): ChosenColumns {
  return choices.reduce((chosen: ChosenColumns, choice) => {
    const meaning = ALL_MEANINGS.find((one) => wordsOf(one) === wordsOf(choice.meaning));
    if (!meaning)
      throw new Refused(
        `A column cannot be taken for ${quoted(choice.meaning)}. Choose ${listOf(ALL_MEANINGS, 'or')}.`,
      );
    const column = choice.column === null ? null : columnNamed(choice.column, columns).index;
    const kept = chosen.filter(
      (other) =>
        (column === null || other.column !== column) &&
        (other.meaning !== meaning || REPEATABLE.includes(meaning)),
    );
    return [...kept, { column, meaning }];
  }, []);
}

/** What each column is read as: what staff chose, or else what its header names. */
export function meaningsOf(
  kind: ImportKind,
  columns: SheetColumn[],
  allChosen: ChosenColumns,
): ColumnMeanings {
  const possible: string[] = [...meanings[kind], UNREAD];
  const chosen = allChosen.filter(({ meaning }) => possible.includes(meaning));
  const taken: ColumnMeanings = new Map();
  const named = columns.flatMap((column) => {
    const meaning = chosen.find((choice) => choice.column === column.index)?.meaning;
    if (meaning && meaning !== UNREAD) taken.set(column, meaning);
    const match = meaning ? undefined : meaningOf(column.heading, kind);
    // A form may have an Email column of its own that nobody fills.
    const isUnused = column.texts.length === 0 && FIRST_WILL_DO.includes(match?.meaning ?? '');
    return match ? { column, ...match, rank: match.rank + (isUnused ? 1000 : 0) } : [];
  });

  for (const [meaning, rivals] of groupBy(named, (one) => one.meaning)) {
    const [best, next] = rivals.toSorted((a, b) => a.rank - b.rank);
    if (REPEATABLE.includes(meaning)) for (const { column } of rivals) taken.set(column, meaning);
    else if (!best || chosen.some((choice) => choice.meaning === meaning)) continue;
    else if (best.rank !== next?.rank || FIRST_WILL_DO.includes(meaning))
      taken.set(best.column, meaning);
  }

  pairScores(
    taken,
    named.flatMap(({ column, meaning }) => (meaning === 'Both scores' ? column : [])),
  );

  const read = [...taken.values()];
  const isSpare = (meaning: ColumnMeaning): boolean =>
    (meaning === 'Both teams' && read.includes('Home') && read.includes('Away')) ||
    (meaning === 'Both scores' && read.includes('Home score') && read.includes('Away score'));
  const inOrder = [...taken].sort(([a], [b]) => a.index - b.index);
  return new Map(inOrder.filter(([, meaning]) => !isSpare(meaning)));
}

/** In "Home, Score, Away, Score", the two scores are in the order of the sides. */
function pairScores(taken: ColumnMeanings, candidates: SheetColumn[]): void {
  const scores = candidates.filter((column) => !taken.has(column));
  const indexOf = (meaning: ColumnMeaning): number | undefined =>
    [...taken].find(([, its]) => its === meaning)?.[0].index;
  const [first, second, third] = scores;
  if (!first || !second || third || (indexOf('Home score') ?? indexOf('Away score')) !== undefined)
    return;
  const isAwayFirst = (indexOf('Away') ?? Infinity) < (indexOf('Home') ?? 0);
  taken
    .set(isAwayFirst ? second : first, 'Home score')
    .set(isAwayFirst ? first : second, 'Away score');
}
