import type { ImportReport } from '../../../shared/desk';
import { countOf } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import type { Season } from '../../../tournament/season';
import type { Situation } from '../../../tournament/actions/change';
import type { Kind } from './columns';
import type { Row } from './read-table';

/** What one row does. With no `change` it is already so. */
export interface Applied {
  season: Season;
  change?: { kind: 'added' | 'changed'; text: string };
  warnings?: string[];
}

/** An import as it is worked out, row by row, on a copy of the season. */
export class Import {
  private readonly applied: Applied[] = [];
  private readonly problems = new Map<number, string>();

  constructor(
    private readonly kind: Kind,
    public situation: Situation,
  ) {}

  /** Returns whether the row went in. If not, it may be tried again. */
  tryRow(row: Row, apply: (situation: Situation) => Applied): boolean {
    return this.check(row, () => {
      const applied = apply(this.situation);
      this.situation = { ...this.situation, season: applied.season };
      this.applied.push(applied);
    });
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

  report(): ImportReport {
    const count = (kind?: string): number =>
      this.applied.filter(({ change }) => change?.kind === kind).length;
    const added = countOf(count('added'), this.kind === 'teams' ? 'team' : 'result');
    return {
      kind: this.kind,
      summary:
        this.problems.size > 0
          ? `Nothing is imported, because of ${countOf(this.problems.size, 'bad row')}.`
          : `${added} added, ${count('changed')} changed, ${count(undefined)} unchanged.`,
      changes: this.applied.flatMap(({ change }) => change?.text ?? []),
      warnings: this.applied.flatMap(({ warnings }) => warnings ?? []),
      problems: [...this.problems]
        .sort(([a], [b]) => a - b)
        .map(([row, message]) => `Row ${row}: ${message}`),
    };
  }
}

/** A cell's text for a message, cut short if it is long. */
export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}
