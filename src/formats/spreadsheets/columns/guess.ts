import { meanings, UNREAD, type ImportKind, type ColumnMeaning } from '../../../shared/imports';
import { listOf } from '../../../tournament/names';
import { quoted } from '../../quoting';
import { columnLetter } from '../file/worksheet';
import type { CellTest, KnownNames } from './clues';
import { evidenceFor, shareOfCells, weights, type SheetColumn } from './evidence';

/** Meanings that staff gave, by the column's index. */
export type ChosenColumns = Map<number, ColumnMeaning | typeof UNREAD>;

/** Several columns may have one of these meanings. */
export const REPEATABLE: string[] = ['Note', 'Status', 'Forfeit', UNREAD];
const MAX_REPEATS = 8;
const MIN_LEAD = 5;

/** If two columns of results tie for one of these, neither is read and staff are not asked. */
const OPTIONAL_MEANINGS: ColumnMeaning[] = ['Start', 'Date', 'Sheet', 'Division', 'Game'];

/** Gives each meaning to the column with the best evidence for it, the surest first. */
export class ColumnGuess {
  readonly taken = new Map<SheetColumn, ColumnMeaning>();
  readonly doubts: { question: string; columns: SheetColumn[] }[] = [];
  /** Required meanings with no candidate at all. */
  missing: ColumnMeaning[] = [];
  /** Meanings that have a column, or a question for staff. */
  private readonly settled = new Set<ColumnMeaning>();
  private readonly candidates: { meaning: ColumnMeaning; column: SheetColumn; weight: number }[];

  constructor(
    readonly kind: ImportKind,
    readonly columns: SheetColumn[],
    private readonly chosenColumns: ChosenColumns,
    readonly known: KnownNames,
  ) {
    for (const column of columns) {
      const chosen = chosenColumns.get(column.index);
      if (chosen && chosen !== UNREAD) this.take(column, chosen);
    }
    this.candidates = meanings[kind]
      .flatMap((meaning) =>
        columns.map((column) => ({
          meaning,
          column,
          weight: evidenceFor(meaning, column, known),
        })),
      )
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    for (const { meaning, column, weight } of this.candidates) {
      if (!this.isFree(column)) continue;
      const repeats = [...this.taken.values()].filter((its) => its === meaning).length;
      if (REPEATABLE.includes(meaning) && repeats < MAX_REPEATS) this.take(column, meaning);
      else if (!this.isSettled(meaning)) this.takeUnlessRivaled(column, meaning, weight);
    }
  }

  isSettled(meaning: ColumnMeaning): boolean {
    return this.settled.has(meaning);
  }

  isFree(column: SheetColumn): boolean {
    return (
      !this.isChosen(column) &&
      !this.taken.has(column) &&
      !this.doubts.some((doubt) => doubt.columns.includes(column))
    );
  }

  isChosen({ index }: SheetColumn): boolean {
    return this.chosenColumns.has(index);
  }

  /** It is a candidate for no meaning. */
  isUnknown(column: SheetColumn): boolean {
    return this.isFree(column) && !this.candidates.some((candidate) => candidate.column === column);
  }

  /** Its header is one that might mean something else, such as "Name". */
  isVague(column: SheetColumn): boolean {
    const candidate = this.candidates.find(
      (one) => one.column === column && one.meaning === this.taken.get(column),
    );
    return !this.isChosen(column) && candidate !== undefined && candidate.weight <= weights.vague;
  }

  columnFor(meaning: ColumnMeaning): SheetColumn | undefined {
    return this.columns.find((column) => this.taken.get(column) === meaning);
  }

  share(column: SheetColumn, test: CellTest): number {
    return shareOfCells(column, test, this.known) ?? 0;
  }

  take(column: SheetColumn, meaning: ColumnMeaning): void {
    this.taken.set(column, meaning);
    this.settled.add(meaning);
  }

  /** Leaves the columns of these meanings unread, unless staff chose them. */
  drop(...unwanted: ColumnMeaning[]): void {
    for (const [column, meaning] of this.taken) {
      if (unwanted.includes(meaning) && !this.isChosen(column)) this.taken.delete(column);
    }
  }

  doubt(meaning: ColumnMeaning, rivals: SheetColumn[], question?: string): void {
    const columns = rivals.toSorted((a, b) => a.index - b.index);
    this.drop(meaning);
    this.doubts.push({
      columns,
      question:
        question ?? `Which column is ${meaning}: ${listOf(columns.map(describeColumn), 'or')}?`,
    });
  }

  private isOptional(meaning: ColumnMeaning): boolean {
    if (this.kind === 'results') return OPTIONAL_MEANINGS.includes(meaning);
    return meaning === 'Division' && this.known.divisions.length === 1;
  }

  private takeUnlessRivaled(column: SheetColumn, meaning: ColumnMeaning, weight: number): void {
    const rivals = this.candidates
      .filter(
        (other) =>
          other.meaning === meaning &&
          weight - other.weight < MIN_LEAD &&
          this.isFree(other.column),
      )
      .map((other) => other.column)
      .filter(
        ({ samples }) => samples.length > 0 && samples.join('\n') !== column.samples.join('\n'),
      );
    this.settled.add(meaning);
    // A form may record when it was both created and submitted. Either gives the order.
    if (rivals.length === 0 || meaning === 'Signed up') this.take(column, meaning);
    else if (!this.isOptional(meaning)) this.doubt(meaning, [column, ...rivals]);
  }
}

export function describeColumn({ heading, index }: SheetColumn): string {
  return heading ? `${quoted(heading)} (${columnLetter(index)})` : `column ${columnLetter(index)}`;
}
