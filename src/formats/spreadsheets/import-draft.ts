import { createHash } from 'node:crypto';
import type { Content } from '../../shared/content';
import {
  blocksImport,
  type ImportChange,
  type ImportChoices,
  type ImportDecision,
  type ImportQuestion,
  type ImportReport,
} from '../../shared/imports';
import type { Situation } from '../../tournament/actions/change';
import { nameKey } from '../../tournament/names';
import { Refused } from '../../tournament/refused';
import type { ImportMemory, Season } from '../../tournament/season';
import { asArgument } from '../quoting';
import { rowsNamed } from './cells/cell-text';
import type { SheetRow } from './file/worksheet';

type Row = Pick<SheetRow, 'number' | 'fault'>;

/** One change that a row asks for, and the season after it. */
interface ProposedChange {
  id: string;
  text: string;
  season: Season;
  consequences?: string[];
  counts: 'added' | 'changed' | 'moved';
  /** The change is made only if staff put it back. */
  isUnwanted?: boolean;
}

/** A question about a row or a word, which a decision answers. */
interface RowQuestion<Choice extends string> extends Omit<ImportQuestion, 'options'> {
  /** What `--value` calls the question, such as the team's name. */
  subject: string;
  /** Each choice, with the words on its button. */
  options: Partial<Record<Choice, string>>;
  /** One decision can answer all the questions of a group, by its name. */
  group?: string;
}

/** Completes a question about something that both staff and the sheet have changed. */
export const CONFLICT = {
  options: { desk: 'Keep the desk’s', file: 'Take the file’s' },
  otherwise: 'the desk’s is kept',
  group: 'all',
};

/** Thrown to pass over a row that waits for an answer, or that an answer has left out. */
export class RowSkipped extends Error {}

/** An import as it is worked out, row by row, on a copy of the season. */
export class ImportDraft {
  readonly changes: ImportChange[] = [];
  /** By id, in the order of asking. */
  readonly questions = new Map<string, ImportQuestion & { group?: string }>();
  readonly warnings: string[] = [];
  readonly sections: ImportReport['sections'] = [];
  /** Replaces the counts of what was added and changed. */
  summary?: string;
  /** Sentences for the end of the summary. */
  readonly remarks: string[] = [];
  /** Why the whole file cannot be imported. */
  refusal?: string;
  /** The organizer stated the times, so the save repairs none of them. */
  isStated?: true;
  /** The errors, the outcomes and the moved games are each kept by row number. */
  readonly problems = new Map<number, string>();
  readonly outcomes = new Map<number, 'added' | 'changed' | 'unchanged'>();
  readonly moved = new Set<number>();
  /** What the season is to remember once the import is saved. */
  readonly memory: ImportMemory;
  readonly unusedDecisions: Set<ImportDecision>;

  constructor(
    public situation: Situation<Content>,
    readonly choices: ImportChoices,
  ) {
    this.unusedDecisions = new Set(choices.decisions);
    this.memory = structuredClone(situation.season.imported ?? { rows: [], decisions: {} });
  }

  /** A question is open that the import cannot do without. */
  get isWaiting(): boolean {
    return [...this.questions.values()].some(blocksImport);
  }

  /** The season to save. A season with nothing to remember gains no memory of imports. */
  get season(): Season {
    const { season } = this.situation;
    const isEmpty = this.memory.rows.length + Object.keys(this.memory.decisions).length === 0;
    return isEmpty && !season.imported ? season : { ...season, imported: this.memory };
  }

  /** Notes a refusal as that row's problem, so that every bad row can be named at once. */
  check(row: Row, step: () => void): void {
    try {
      if (row.fault) throw new Refused(row.fault);
      step();
    } catch (error) {
      if (error instanceof Refused) this.problems.set(row.number, error.message);
      else if (!(error instanceof RowSkipped)) throw error;
    }
  }

  /** As `check`, and a row that goes through with no change counts as unchanged. */
  tryRow(row: Row, apply: () => void): void {
    this.check(row, () => {
      apply();
      if (!this.outcomes.has(row.number)) this.outcomes.set(row.number, 'unchanged');
    });
  }

  /** Adds a warning that names the rows, if there are any. */
  warnAbout(rows: Row[], text: string): void {
    if (rows.length > 0) this.warnings.push(`${text}: ${rowsNamed(rows)}.`);
  }

  /** Whether staff left this change out of this import. */
  isLeftOut(id: string, row: Row, byDefault = false): boolean {
    const choice = this.decided([id, `row ${row.number}`], ['leave out', 'put back']);
    return choice ? choice === 'leave out' : byDefault;
  }

  /** As `isLeftOut`, but later imports remember the decision. A change that stays out is listed. */
  staysOut(id: string, subject: string, text: string, byDefault = false): boolean {
    const choice = this.decided([id, subject], ['leave out', 'put back']);
    if (choice === 'leave out') this.memory.decisions[id] = choice;
    if (choice === 'put back') delete this.memory.decisions[id];
    const isLeftOut = id in this.memory.decisions || (byDefault && choice !== 'put back');
    if (isLeftOut) this.changes.push({ id, text, consequences: [], isLeftOut });
    return isLeftOut;
  }

  /** Lists the change, and makes it unless it is left out. Returns whether it was made. */
  offer(row: Row, change: ProposedChange): boolean {
    const { id, text, season, counts, consequences = [] } = change;
    const isLeftOut = this.isLeftOut(id, row, change.isUnwanted);
    this.changes.push({ id, text, consequences, isLeftOut });
    if (isLeftOut) return false;
    this.situation = { ...this.situation, season };
    if (counts === 'moved') this.moved.add(row.number);
    else this.outcomes.set(row.number, counts);
    return true;
  }

  ask(question: ImportQuestion & { group?: string }): void {
    this.questions.set(question.id, question);
  }

  /** Lists the question, and returns the answer that staff give now, or else the `earlier` one. */
  answerTo<Choice extends string>(
    { subject, options, ...question }: RowQuestion<Choice>,
    earlier = this.memory.decisions[question.id],
  ): Choice | null {
    const { id, group } = question;
    const choices = Object.keys(options) as Choice[];
    const chosen =
      this.decided([id, subject, ...(group ? [group] : [])], choices) ??
      choices.find((choice) => choice === earlier);
    this.ask({
      ...question,
      options: choices.map((choice) => ({
        label: options[choice] ?? choice,
        choices: { decisions: [{ about: id, choice }] },
        flag: `--value ${asArgument(`${subject}=${choice}`)}`,
        isChosen: choice === chosen,
      })),
    });
    return chosen ?? null;
  }

  /** As `answerTo`, but later imports in this season remember the answer. */
  lastingAnswerTo<Choice extends string>(question: RowQuestion<Choice>): Choice | null {
    const chosen = this.answerTo(question);
    if (chosen) this.memory.decisions[question.id] = chosen;
    return chosen;
  }

  /** One answer holds for every row in doubt. The question names the first of them. */
  answerOnce(subject: string, text: string, options: Record<string, string>): string | null {
    const asked = this.questions.get(subject)?.text;
    return this.answerTo({ id: subject, subject, text: asked ?? text, options });
  }

  /** The latest decision about any of these names that is one of the choices. */
  decided<Choice extends string>(names: string[], choices: Choice[]): Choice | undefined {
    const keys = names.map(nameKey);
    let latest: Choice | undefined;
    for (const decision of this.choices.decisions ?? []) {
      if (!keys.includes(nameKey(decision.about))) continue;
      const choice = choices.find((one) => nameKey(one) === nameKey(decision.choice));
      if (choice) this.unusedDecisions.delete(decision);
      latest = choice ?? latest;
    }
    return latest;
  }
}

/** A short hash, so that a stored id holds no personal details. */
export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 16);
}
