import { createHash } from 'node:crypto';
import type {
  DecisionChoice,
  ImportChange,
  ImportDecision,
  RowQuestion,
} from '../../shared/imports';
import type { Situation } from '../../tournament/actions/change';
import { isSameName } from '../../tournament/names';
import { Refused } from '../../tournament/refused';
import type { ImportMemory, Season } from '../../tournament/season';
import { truncated } from '../quoting';
import type { TableRow } from './import-table';

/** One change that a row asks for, and the season after it. */
interface ProposedChange extends Pick<ImportChange, 'id' | 'text'> {
  season: Season;
  consequences?: string[];
  counts: 'added' | 'changed' | 'moved';
  /** Unset, it is left out only if staff say so. */
  isLeftOut?: boolean;
}

/** An import as it is worked out, row by row, on a copy of the season. */
export class ImportDraft {
  readonly changes: ImportChange[] = [];
  readonly questions: RowQuestion[] = [];
  readonly warnings: string[] = [];
  /** For the end of the summary. */
  readonly remarks: string[] = [];
  /** By row number, as are the rest. */
  readonly problems = new Map<number, string>();
  readonly illegalMoves = new Map<number, string>();
  readonly outcomes = new Map<number, 'added' | 'changed' | 'unchanged'>();
  readonly moved = new Set<number>();
  /** Its id for a decision, and its cells as one line. */
  readonly rowLabels = new Map<number, { id: string; cells: string }>();
  /** What the season is to remember once the import is saved. */
  readonly memory: ImportMemory;
  readonly unusedDecisions: Set<ImportDecision>;

  constructor(
    public situation: Situation,
    private readonly decisions: ImportDecision[] = [],
  ) {
    this.unusedDecisions = new Set(decisions);
    this.memory = structuredClone(situation.season.imported ?? { rows: [], decisions: {} });
  }

  /** The rows that staff have not left out. A row stays out for as long as its cells are the same. */
  withoutLeftOut(rows: TableRow[]): TableRow[] {
    const twins = new Map<string, number>();
    return rows.filter(({ number, entries }) => {
      const cells = JSON.stringify(entries.map(({ text }) => text));
      twins.set(cells, (twins.get(cells) ?? 0) + 1);
      const id = `row ${digestOf([cells, twins.get(cells)])}`;
      const shown = truncated(entries.map(({ text }) => text).join(', '));
      this.rowLabels.set(number, { id, cells: shown });
      if (!this.staysOut(id, `row ${number}`)) return true;
      this.changes.push({ id, text: `Row ${number}: ${shown}`, consequences: [], isLeftOut: true });
      return false;
    });
  }

  /** Returns whether the row was applied. If not, it may be tried again. */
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

  /** Whether staff left this change out of this import. */
  isLeftOut(id: string, row: TableRow, byDefault = false): boolean {
    const choice = this.decided([id, `row ${row.number}`], ['leave out', 'put back']);
    return choice ? choice === 'leave out' : byDefault;
  }

  /** As `isLeftOut`, but later imports remember the decision. */
  staysOut(id: string, subject: string, byDefault = false): boolean {
    const choice = this.decided([id, subject], ['leave out', 'put back']);
    if (choice === 'leave out') this.memory.decisions[id] = choice;
    if (choice === 'put back') delete this.memory.decisions[id];
    return id in this.memory.decisions || (byDefault && choice !== 'put back');
  }

  /** Lists the change, and makes it unless it is left out. Returns whether it did. */
  offer(row: TableRow, change: ProposedChange): boolean {
    const {
      id,
      text,
      season,
      counts,
      consequences = [],
      isLeftOut = this.isLeftOut(id, row),
    } = change;
    this.changes.push({ id, text, consequences, isLeftOut });
    if (isLeftOut) return false;
    this.situation = { ...this.situation, season };
    if (counts === 'moved') this.moved.add(row.number);
    else this.outcomes.set(row.number, counts);
    return true;
  }

  /** Lists the question, and returns the answer that staff have given, if any. */
  answerTo(question: Omit<RowQuestion, 'chosen'>, ...otherNames: string[]): DecisionChoice | null {
    const { id, subject, options } = question;
    const choices = Object.keys(options) as DecisionChoice[];
    const chosen =
      this.decided([id, subject, ...otherNames], choices) ??
      choices.find((choice) => choice === this.memory.decisions[id]) ??
      null;
    this.questions.push({ ...question, chosen });
    return chosen;
  }

  /** As `answerTo`, but later imports remember the answer. */
  lastingAnswerTo(question: Omit<RowQuestion, 'chosen'>): DecisionChoice | null {
    const chosen = this.answerTo(question);
    if (chosen) this.memory.decisions[question.id] = chosen;
    return chosen;
  }

  /** The season to save. One that has nothing to remember stays as it is. */
  get season(): Season {
    const { season } = this.situation;
    const isEmpty = this.memory.rows.length + Object.keys(this.memory.decisions).length === 0;
    return isEmpty && !season.imported ? season : { ...season, imported: this.memory };
  }

  /** The latest decision about any of these names that is one of the choices. */
  private decided(names: string[], choices: DecisionChoice[]): DecisionChoice | undefined {
    const fitting = this.decisions.filter(
      ({ about, choice }) =>
        choices.some((one) => one === choice) && names.some((name) => isSameName(name, about)),
    );
    for (const decision of fitting) this.unusedDecisions.delete(decision);
    return choices.find((one) => one === fitting.at(-1)?.choice);
  }
}

/** For an id that is stored, so that it holds no personal details. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
