import { meanings, UNREAD, type ImportKind, type Meaning } from '../../../shared/imports';
import { columnLetter } from '../file/sheet';
import type { CellTest, IsKnownTeam } from './clues';
import { evidenceFor, shareOf, weights, type Column } from './evidence';
import { listOf, quoted } from './words';

/** Meanings that staff gave, by the column's index. */
export type Pins = Map<number, Meaning | typeof UNREAD>;

/** Several columns may have one of these meanings. */
export const REPEATABLE: string[] = ['Note', 'Status', 'Forfeit', UNREAD];
const MAX_REPEATS = 8;
const TOO_CLOSE = 5;

/** A doubt about one of these leaves it unread, since no team or result depends on it. */
const INCIDENTAL: Record<ImportKind, Meaning[]> = {
  teams: ['Signed up'],
  results: ['Start', 'Sheet', 'Division', 'Game'],
};

/** Gives each meaning to the column with the best evidence for it, the surest first. */
export class Guess {
  readonly taken = new Map<Column, Meaning>();
  readonly doubts: { question: string; columns: Column[] }[] = [];
  /** Required meanings with no candidate at all. */
  missing: Meaning[] = [];
  /** Taken, or in doubt. */
  private readonly settled = new Set<Meaning>();
  private readonly offers: { meaning: Meaning; column: Column; weight: number }[];

  constructor(
    readonly kind: ImportKind,
    readonly columns: Column[],
    private readonly pins: Pins,
    readonly isKnown: IsKnownTeam,
  ) {
    for (const column of columns) {
      const pin = pins.get(column.index);
      if (pin && pin !== UNREAD) this.take(column, pin);
    }
    this.offers = meanings[kind]
      .flatMap((meaning) =>
        columns.map((column) => ({
          meaning,
          column,
          weight: evidenceFor(meaning, column, isKnown),
        })),
      )
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight);
    for (const { meaning, column, weight } of this.offers) {
      if (!this.isFree(column)) continue;
      const repeats = [...this.taken.values()].filter((its) => its === meaning).length;
      if (REPEATABLE.includes(meaning) && repeats < MAX_REPEATS) this.take(column, meaning);
      else if (!this.isSettled(meaning)) this.takeUnlessRivaled(column, meaning, weight);
    }
  }

  isSettled(meaning: Meaning): boolean {
    return this.settled.has(meaning);
  }

  isFree(column: Column): boolean {
    return (
      !this.isPinned(column) &&
      !this.taken.has(column) &&
      !this.doubts.some((doubt) => doubt.columns.includes(column))
    );
  }

  isPinned({ index }: Column): boolean {
    return this.pins.has(index);
  }

  /** No meaning has any evidence in it. */
  isUnknown(column: Column): boolean {
    return this.isFree(column) && !this.offers.some((offer) => offer.column === column);
  }

  /** Its header is one that might mean something else, such as "Name". */
  isVague(column: Column): boolean {
    const offer = this.offers.find(
      (one) => one.column === column && one.meaning === this.taken.get(column),
    );
    return !this.isPinned(column) && offer !== undefined && offer.weight <= weights.vague;
  }

  columnFor(meaning: Meaning): Column | undefined {
    return this.columns.find((column) => this.taken.get(column) === meaning);
  }

  share(column: Column, test: CellTest): number {
    return shareOf(column, test, this.isKnown) ?? 0;
  }

  take(column: Column, meaning: Meaning): void {
    this.taken.set(column, meaning);
    this.settled.add(meaning);
  }

  /** Leaves the columns of these meanings unread, unless staff chose them. */
  drop(...unwanted: Meaning[]): void {
    for (const [column, meaning] of this.taken) {
      if (unwanted.includes(meaning) && !this.isPinned(column)) this.taken.delete(column);
    }
  }

  doubt(meaning: Meaning, candidates: Column[], question?: string): void {
    const columns = candidates.toSorted((a, b) => a.index - b.index);
    this.drop(meaning);
    this.doubts.push({
      columns,
      question: question ?? `Which column is ${meaning}: ${listOf(columns.map(named), 'or')}?`,
    });
  }

  private takeUnlessRivaled(column: Column, meaning: Meaning, weight: number): void {
    const rivals = this.offers
      .filter(
        (other) =>
          other.meaning === meaning &&
          weight - other.weight < TOO_CLOSE &&
          this.isFree(other.column),
      )
      .map((other) => other.column)
      .filter(
        ({ samples }) => samples.length > 0 && samples.join('\n') !== column.samples.join('\n'),
      );
    this.settled.add(meaning);
    if (rivals.length === 0) this.take(column, meaning);
    else if (!INCIDENTAL[this.kind].includes(meaning)) this.doubt(meaning, [column, ...rivals]);
  }
}

export function named({ heading, index }: Column): string {
  return heading ? `${quoted(heading)} (${columnLetter(index)})` : `column ${columnLetter(index)}`;
}
