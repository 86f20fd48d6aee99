import type { ImportChange } from '../../shared/imports';
import type { Situation } from '../../tournament/actions/change';
import { Refused } from '../../tournament/refused';
import type { Season } from '../../tournament/season';
import type { TableRow } from './import-table';

/** One change that a row asks for, and the season after it. */
export interface ProposedChange extends Pick<ImportChange, 'id' | 'text' | 'rename'> {
  season: Season;
  consequences?: string[];
  counts: 'added' | 'changed' | 'moved';
}

/** An import as it is worked out, row by row, on a copy of the season. */
export class ImportDraft {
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
  tryRow(row: TableRow, apply: () => void): boolean {
    const isIn = this.check(row, apply);
    if (isIn && !this.outcomes.has(row.number)) this.outcomes.set(row.number, 'unchanged');
    return isIn;
  }

  /** Notes a refusal as that row's problem, so that every bad row can be named at once. */
  check(row: TableRow, step: () => void): boolean {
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
  offer(row: TableRow, { season, counts, consequences = [], ...change }: ProposedChange): boolean {
    const isLeftOut = this.isLeftOut(change.id);
    this.changes.push({ ...change, consequences, isLeftOut });
    if (isLeftOut) return false;
    this.situation = { ...this.situation, season };
    if (counts === 'moved') this.moved.add(row.number);
    else this.outcomes.set(row.number, counts);
    return true;
  }
}
