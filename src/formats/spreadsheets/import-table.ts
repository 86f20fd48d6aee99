import {
  UNREAD,
  type ColumnMeaning,
  type ImportOption,
  type ImportQuestion,
} from '../../shared/imports';
import type { Division } from '../../tournament/division';
import { isSameName, nameKey } from '../../tournament/names';
import { Refused } from '../../tournament/refused';
import { asArgument, quoted } from '../quoting';
import { rowLines } from './cells/cell-text';
import { divisionNamedIn } from './cells/division-names';
import type { Vocabulary } from './cells/plain-words';
import { columnLetter, firstCells, type SheetColumn } from './columns/sheet-columns';
import type { SheetLayout } from './columns/sheet-layout';
import { RowSkipped, type ImportDraft } from './import-draft';
import { tableRowsOf, type TableRow } from './table-rows';

export type { TableRow };

const LEAVE_OUT = 'leave out';

/** Headers that only the desk's own exports, of any release, have together. */
const EXPORTED_HEADERS = [
  ['Pool', 'Contact', 'Waitlisted'],
  ['Stage', 'Shootout winner', 'Forfeit'],
];
/** Exported columns that say nothing to an import. */
const IGNORED_HEADERS = ['Canceled on', 'Refund owed'];

interface ColumnQuestion extends Pick<ImportQuestion, 'text' | 'otherwise'> {
  /** Picks the columns to offer first. */
  isLikely?: (column: SheetColumn) => boolean;
}

/** A sheet's rows by meaning. It asks staff about the columns and words that it does not know. */
export class ImportTable {
  rows: TableRow[] = [];
  private readonly readings = new Map<string, string | null>();

  constructor(
    private readonly draft: ImportDraft,
    readonly layout: SheetLayout,
  ) {}

  /** Returns the rows that staff have not left out. A row stays out until its cells change. */
  readRows(): TableRow[] {
    this.rows = tableRowsOf(this.draft, this.layout);
    return this.rows.filter(
      ({ id, number, line }) => !this.draft.staysOut(id, `row ${number}`, `Row ${number}: ${line}`),
    );
  }

  /** Tells one kind of sheet from another, such as a form's answers from a treasurer's list. */
  get source(): string {
    return [...new Set(this.layout.taken.values())].sort().join(', ');
  }

  /** The file is the desk's own teams.csv or schedule.csv. */
  get isOwnExport(): boolean {
    return EXPORTED_HEADERS.some((headers) => headers.every((one) => this.hasHeader(one)));
  }

  /** The file is the desk's own standings.csv, whose other columns follow from the results. */
  get isStandings(): boolean {
    return this.hasHeader('Goal difference');
  }

  /** The columns with no meaning, which staff have not set aside either. */
  get unreadColumns(): SheetColumn[] {
    const { columns, taken, chosen } = this.layout;
    return columns.filter(
      (column) =>
        !taken.has(column) &&
        !IGNORED_HEADERS.includes(column.heading) &&
        !chosen.columns.some(
          (choice) => choice.column === column.index && choice.meaning === UNREAD,
        ),
    );
  }

  hasHeader(heading: string): boolean {
    return this.layout.columns.some((column) => isSameName(column.heading, heading));
  }

  columnFor(meaning: ColumnMeaning): SheetColumn | undefined {
    return [...this.layout.taken].find(([, its]) => its === meaning)?.[0];
  }

  /** Asks for a column that the import cannot do without. `instead` may take its place. */
  requireColumn(meaning: ColumnMeaning, text: string, instead?: ColumnMeaning): void {
    if (this.columnFor(meaning) || (instead && this.columnFor(instead))) return;
    const { columns, taken } = this.layout;
    // A column headed Name may hold the teams, and one headed Winner may be one side of each game.
    const free = columns.filter((one) => [undefined, 'Captain', 'Winner'].includes(taken.get(one)));
    if (free.length === 0) throw new Refused(`The file has no ${meaning} column.`);
    const options = free.map((column) => this.optionFor(meaning, column));
    // Where a column holds "4-1" or "Loons vs Owls", it stands for both sides.
    const doubles = free.filter(({ texts }) => /\S ?(-|–|:| vs?\.? ) ?\S/.test(texts[0] ?? ''));
    for (const column of instead ? doubles : []) {
      const option = this.optionFor(instead ?? meaning, column);
      options.push({ ...option, label: `${option.label}: ${instead?.toLowerCase()}` });
    }
    this.draft.ask({ id: `column: ${meaning}`, text, options });
  }

  /**
   * Asks whether any unread column has this meaning, unless one has it under its plain name.
   * Returns whether the question is still open.
   */
  askForColumn(meaning: ColumnMeaning, { isLikely, ...question }: ColumnQuestion): boolean {
    const column = this.columnFor(meaning);
    const isAnswered = this.layout.chosen.columns.some((choice) => choice.meaning === meaning);
    const unread = this.unreadColumns;
    if (!isAnswered && (column || unread.every(({ texts }) => texts.length === 0))) return false;
    const none: ImportOption = {
      label: 'None',
      choices: { columns: [{ column: null, meaning }] },
      flag: `--column "${meaning}=none"`,
      isChosen: isAnswered && !column,
    };
    const rank = (one: SheetColumn): number =>
      one.texts.length === 0 ? 2 : isLikely?.(one) ? 0 : 1;
    const candidates = [
      ...(column ? [column] : []),
      ...unread.toSorted((a, b) => rank(a) - rank(b)),
    ];
    const options = [none, ...candidates.map((one) => this.optionFor(meaning, one))];
    this.draft.ask({ id: `column: ${meaning}`, ...question, options });
    return !isAnswered;
  }

  /** One of the vocabulary's options. If nobody has said which, the row waits for the answer. */
  valueOf(meaning: ColumnMeaning, text: string, vocabulary: Vocabulary): string {
    const reading = this.lookUp(meaning, text, vocabulary);
    if (reading === null || reading === LEAVE_OUT) throw new RowSkipped();
    return reading;
  }

  /** As `valueOf`, for a Division cell. */
  divisionOf(text: string, divisions: Division[]): Division {
    const options = divisions.map(({ name }) => name);
    const read = (one: string): string | undefined => divisionNamedIn(one, divisions)?.name;
    const name = this.valueOf('Division', text, { options, read });
    return divisions[options.indexOf(name)] as Division;
  }

  /** As `valueOf`, but a word that nobody has explained is null. */
  lookUp(meaning: ColumnMeaning, text: string, vocabulary: Vocabulary): string | null {
    const id = `${meaning}: ${nameKey(text)}`;
    if (!this.readings.has(id)) this.readings.set(id, this.readWord(id, meaning, text, vocabulary));
    return this.readings.get(id) ?? null;
  }

  private readWord(
    id: string,
    meaning: ColumnMeaning,
    text: string,
    { options, read, otherwise, heading = this.columnFor(meaning)?.heading }: Vocabulary,
  ): string | null {
    const { draft, layout } = this;
    const labels = Object.fromEntries(options.map((one) => [one, labelOf(meaning, one)]));
    if (!otherwise) labels[LEAVE_OUT] = 'Leave out such rows';
    const stored = layout.chosen.values.findLast(
      (value) => (value.meaning ?? meaning) === meaning && isSameName(value.text, text),
    );
    // A division may have been renamed since the answer was stored.
    const earlier = stored && (stored.reading in labels ? stored.reading : read(stored.reading));
    const plain = text && read(text);
    if (plain && !earlier && !draft.decided([id, text], options)) return plain;

    const rows = this.rows.filter(({ cells, entries }) =>
      text
        ? entries.some((entry) => entry.heading === heading && isSameName(entry.text, text))
        : !cells[meaning],
    );
    const question = {
      id,
      subject: text,
      text: text
        ? `What does ${quoted(text)} mean under ${quoted(heading || meaning)}?`
        : `Which ${meaning.toLowerCase()} is meant where the file gives none?`,
      rows: rowLines(rows),
      options: labels,
      otherwise,
      // Words that differ only in their numbers, such as checks, are likely to mean the same.
      group: `${meaning} like ${nameKey(text).replace(/\d+/g, '0')}`,
    };
    const reading = draft.answerTo(question, earlier);
    if (reading === LEAVE_OUT)
      draft.warnAbout(rows, `Left out, since ${meaning} is ${text ? quoted(text) : 'empty'}`);
    // What an empty cell means holds for this file alone.
    if (reading && text) {
      const others = layout.chosen.values.filter((value) => value !== stored);
      layout.chosen.values = [...others, { meaning, text, reading }];
    }
    return reading;
  }

  private optionFor(meaning: ColumnMeaning, column: SheetColumn): ImportOption {
    const { heading, index } = column;
    const isUnique =
      this.layout.columns.filter((one) => isSameName(one.heading, heading)).length === 1;
    const letter = `Column ${columnLetter(index)}`;
    const name = heading && isUnique && heading.length <= 60 ? heading : letter;
    return {
      label: heading && isUnique ? heading : [letter, heading].filter(Boolean).join(': '),
      cells: firstCells(column) || '(empty)',
      choices: { columns: [{ column: index, meaning }] },
      flag: `--column ${asArgument(`${meaning}=${name}`)}`,
      isChosen: this.columnFor(meaning) === column,
    };
  }
}

/** A bare yes or no would not say what it is about. */
function labelOf(meaning: ColumnMeaning, option: string): string {
  if (option === 'yes') return meaning;
  if (option === 'no') return `Not ${meaning.toLowerCase()}`;
  return option.charAt(0).toUpperCase() + option.slice(1);
}
