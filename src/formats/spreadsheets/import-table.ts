import type { ColumnMeaning, ValueReading } from '../../shared/imports';
import { isSameName, listOf, nameKey } from '../../tournament/names';
import { Refused } from '../../tournament/refused';
import { quoted, truncated } from '../quoting';
import { MAX_ROWS, tooManyRows, type SheetRow } from './file/worksheet';
import type { SheetColumn } from './columns/evidence';
import type { SheetLayout } from './columns/sheet-layout';
import type { FileChoices } from './columns/file-choices';
import { isLinkedToEmptyRow } from './cells/cell-types';
import { yesOrNo, type Vocabulary, type VocabularyColumn } from './cells/cell-values';
import { lettersOf, rowsNamed } from './cells/cell-text';

export interface TableRow extends Pick<SheetRow, 'number' | 'fault'> {
  /** An empty cell is left out. */
  cells: Partial<Record<ColumnMeaning, string>>;
  /** The same with their headers, for a meaning that several columns have. */
  entries: { meaning: ColumnMeaning; heading: string; text: string }[];
  /** Its cells in columns that are not read. */
  unread: string[];
  /** The columns in which it has a zero that the workbook shows as empty. */
  hiddenZeros: ColumnMeaning[];
}

const KEYS: ColumnMeaning[] = ['Team', 'Home', 'Away', 'Both teams'];
// A formula that links to an empty cell shows 0, which in these columns can mean nothing else.
const NEVER_ZERO =
  /^(Division|Captain|(First|Last) name|Email|Phone|Contact|Note|Pool|Signed up|Stage|Status)$/;
const OWN_COLUMNS = {
  teams: ['Pool', 'Contact', 'Waitlisted'],
  results: ['Stage', 'Shootout winner', 'Forfeit'],
} as const;
const SPREADSHEET_ERROR = /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|ERROR!|#{3,})$/;

/** A sheet's rows by meaning, and what the words in them are taken for. */
export class ImportTable {
  readonly rows: TableRow[];
  readonly warnings: string[] = [];
  private readonly values = new Map<string, ValueReading>();
  private readonly read: [SheetColumn, ColumnMeaning][];

  constructor(
    private readonly layout: SheetLayout,
    private readonly vocabularies: Record<VocabularyColumn, Vocabulary>,
  ) {
    this.read = [...layout.taken].sort(([a], [b]) => a.index - b.index);
    const stray: SheetRow[] = [];
    const kept = layout.lines.filter((line) => {
      const role = this.roleOf(line);
      if (role === 'stray') stray.push(line);
      return role === 'row';
    });
    if (kept.length === 0) throw new Refused('The file has a header, but no rows under it.');
    if (kept.length > MAX_ROWS) throw new Refused(tooManyRows);
    this.rows = kept.map((line) => this.rowOf(line));

    const hidden = kept.filter(({ isHidden }) => isHidden);
    if (stray.length > 0) this.warnings.push(`Left out, with no team: ${rowsNamed(stray)}.`);
    if (hidden.length > 0)
      this.warnings.push(`Hidden in the workbook, and read all the same: ${rowsNamed(hidden)}.`);
  }

  get sheetName(): string {
    return this.layout.sheet.name;
  }

  /** Tells one kind of sheet from another, such as a form's answers from a treasurer's list. */
  get source(): string {
    return [...new Set(this.layout.taken.values())].sort().join(', ');
  }

  /** It has the columns of the desk's own teams.csv or schedule.csv. */
  get isOwnExport(): boolean {
    return OWN_COLUMNS[this.layout.kind].every(
      (meaning) => this.columnFor(meaning)?.heading === meaning,
    );
  }

  columnFor(meaning: ColumnMeaning): SheetColumn | undefined {
    return this.read.find(([, its]) => its === meaning)?.[0];
  }

  /** One of the meaning's options, or null if neither the desk nor staff have said which. */
  lookUp(meaning: VocabularyColumn, text: string): string | null {
    const key = `${meaning}:${nameKey(text)}`;
    const known = this.values.get(key);
    if (known) return known.reading;
    const { options, read } = this.vocabularies[meaning];
    const chosen = this.layout.chosen.values
      .filter(
        (value) => (value.meaning ?? meaning) === meaning && nameKey(value.text) === nameKey(text),
      )
      .map(
        ({ reading }) =>
          options.find((option) => isSameName(option, reading)) ??
          // A choice that was remembered before its division was renamed.
          (meaning === 'Division' ? read(reading) : undefined),
      )
      .findLast(Boolean);
    const reading = chosen ?? (text === '' ? null : (read(truncated(text)) ?? null));
    this.values.set(key, { meaning, text, reading, options });
    return reading;
  }

  /** As `lookUp`, but a word that is not known is a refusal. */
  valueOf(meaning: VocabularyColumn, text: string): string {
    const reading = this.lookUp(meaning, text);
    if (reading) return reading;
    const remedy = `Write ${listOf(this.vocabularies[meaning].options, 'or')}.`;
    if (meaning !== 'Division') throw new Refused(`${meaning} is ${quoted(text)}. ${remedy}`);
    if (text) throw new Refused(`${quoted(text)} is not a division. ${remedy}`);
    throw new Refused(
      `${this.columnFor(meaning) ? 'The division is empty' : 'The file has no Division column'}. ${remedy}`,
    );
  }

  /** The words looked up so far that are not simply their own reading, open questions first. */
  interpreted(): ValueReading[] {
    const isPlain = ({ text, reading, options }: ValueReading): boolean =>
      reading !== null &&
      (lettersOf(text) === lettersOf(reading) ||
        (options[0] === 'yes' && yesOrNo(text) === reading) ||
        (reading === 'any game' && /^\d+$/.test(text)));
    return [...this.values.values()]
      .filter((value) => !isPlain(value))
      .sort((a, b) => Number(a.reading !== null) - Number(b.reading !== null));
  }

  /** Staff's choices of values, each once. What an empty cell means holds for this file alone. */
  valuesToRemember(): FileChoices['values'] {
    const latest = new Map(
      this.layout.chosen.values.map((value) => [`${value.meaning}:${nameKey(value.text)}`, value]),
    );
    return [...latest.values()].filter(({ text }) => text !== '');
  }

  /** Decoration is a repeated header, a ruled line, or a row of totals, zeros or unchecked boxes. */
  private roleOf({ cells }: SheetRow): 'row' | 'decoration' | 'stray' {
    const isBlank = (text = ''): boolean => /^([-–—_=*~`]*|FALSE|☐|0)$/i.test(text);
    const keys = this.read.filter(([, meaning]) => KEYS.includes(meaning));
    const hasKey = keys.some(([{ index }]) => !/^([-–—_=*~`]*|0)$/.test(cells[index] ?? ''));
    const textOf = (meaning: ColumnMeaning): string =>
      cells[this.columnFor(meaning)?.index ?? -1] ?? '';
    const isWhole = textOf('Team') ? textOf('Division') : textOf('Home') && textOf('Away');
    if (!isWhole && /^(grand )?totals?:?$/i.test(cells.find(Boolean) ?? '')) return 'decoration';
    if (hasKey) {
      const named = this.read.filter(
        ([, meaning]) => KEYS.includes(meaning) || (meaning === 'Division' && textOf('Team')),
      );
      return named.every(
        ([{ index, letters }]) => letters && lettersOf(cells[index] ?? '') === letters,
      )
        ? 'decoration'
        : 'row';
    }
    if (keys.every(([{ index }]) => cells[index] === '0') && isLinkedToEmptyRow(cells))
      return 'decoration';
    if (
      cells.every((text) => isBlank(text) || /^\d+$/.test(text)) &&
      this.read.every(([{ index }]) => isBlank(cells[index]))
    )
      return 'decoration';
    const details: ColumnMeaning[] = [
      'Division',
      'Captain',
      'Email',
      'Phone',
      'Contact',
      'Home score',
      'Away score',
      'Both scores',
    ];
    return details.some((meaning) => !isBlank(textOf(meaning))) ? 'row' : 'stray';
  }

  private rowOf({ number, cells, fault, hiddenZeros = [] }: SheetRow): TableRow {
    const entries = this.read.flatMap(([{ index, heading }, meaning]) =>
      cells[index] && !(cells[index] === '0' && NEVER_ZERO.test(meaning))
        ? { meaning, heading, text: cells[index] }
        : [],
    );
    const broken = entries.find(
      ({ meaning, text }) =>
        SPREADSHEET_ERROR.test(text) && ['Team', 'Captain', 'Email', 'Phone'].includes(meaning),
    );
    return {
      number,
      fault: fault ?? (broken && `${broken.meaning} shows the spreadsheet's error ${broken.text}.`),
      cells: Object.fromEntries(entries.map(({ meaning, text }) => [meaning, text])),
      entries,
      hiddenZeros: this.read.flatMap(([{ index }, meaning]) =>
        hiddenZeros.includes(index) ? meaning : [],
      ),
      unread: this.layout.columns.flatMap((column) =>
        this.layout.taken.has(column) ? [] : cells[column.index] || [],
      ),
    };
  }
}
