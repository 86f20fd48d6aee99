import type { ImportChange } from '../../shared/imports';
import type { Situation } from '../../tournament/actions/change';
import { Refused } from '../../tournament/refused';
import type { Season } from '../../tournament/season';
import type { Row } from './reading/table';

/** One thing that a row asks for, and the season that it gives. */
export interface Step extends Pick<ImportChange, 'id' | 'text' | 'rename'> {
  season: Season;
  consequences?: string[];
  counts: 'added' | 'changed' | 'moved';
}

/** An import as it is worked out, row by row, on a copy of the season. */
export class Import {
  readonly changes: ImportChange[] = [];
  readonly warnings: string[] = [];
  /** For the end of the summary. */
  readonly remarks: string[] = [];
  /** By row number, as are the next three. */
  readonly problems = new Map<number, string>();
  readonly illegalMoves = new Map<number, string>();
  readonly outcomes = new Map<number, 'added' | 'changed' | 'unchanged'>();
  readonly moved = new Set<number>();

  constructor(
    public situation: Situation,
    private readonly leftOut: string[] = [],
  ) {}

  /** Returns whether the row went in. If not, it may be tried again. */
  tryRow(row: Row, apply: () => void): boolean {
    const isIn = this.check(row, apply);
    if (isIn && !this.outcomes.has(row.number)) this.outcomes.set(row.number, 'unchanged');
    return isIn;
  }

  /** Notes a refusal as that row's problem, so that every bad row can be named at once. */
  check(row: Row, step: () => void): boolean {
    try {
      if (row.fault) throw new Refused(row.fault);
      step();
      this.problems.delete(row.number);
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      this.problems.set(row.number, error.message);
      return false;
    }
  }

  isLeftOut(id: string): boolean {
    return this.leftOut.includes(id);
  }

  /** Lists the step, and takes it unless staff have left it out. Returns whether it did. */
  offer(row: Row, { season, counts, consequences = [], ...change }: Step): boolean {
    const isLeftOut = this.isLeftOut(change.id);
    this.changes.push({ ...change, consequences, isLeftOut });
    if (isLeftOut) return false;
    this.situation = { ...this.situation, season };
    if (counts === 'moved') this.moved.add(row.number);
    else this.outcomes.set(row.number, counts);
    return true;
  }
}
