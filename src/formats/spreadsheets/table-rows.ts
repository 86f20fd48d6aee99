import type { ColumnMeaning } from '../../shared/imports';
import { Refused } from '../../tournament/refused';
import { quoted, truncated } from '../quoting';
import { lettersOf } from './cells/cell-text';
import { textsIn } from './columns/sheet-columns';
import type { SheetLayout } from './columns/sheet-layout';
import { MAX_ROWS, tooManyRows, type SheetRow } from './file/worksheet';
import { digestOf, type ImportDraft } from './import-draft';

export interface TableRow extends Pick<SheetRow, 'number' | 'fault'> {
  /** Names the row in a decision. It stays the same for as long as the row's cells do. */
  id: string;
  /** The row's cells as one line, for staff to know it by. */
  line: string;
  /** An empty cell is left out. */
  cells: Partial<Record<ColumnMeaning, string>>;
  /** The filled cells with their headers. A cell in a column that is not read has no meaning. */
  entries: { meaning?: ColumnMeaning; heading: string; text: string }[];
}

/** A row with none of these is a remark or a subtitle, and not a team or a result. */
const SUBSTANCE =
  /^(Team|Division|Captain|Email|Phone|Contact|Home|Away|Both teams|(Home|Away) score|Both scores)$/;
// A formula that links to an empty cell shows 0, which only in these columns can be meant.
const MAY_BE_ZERO = /^(Team|Paid|Waitlisted|Canceled|Sheet|(Home|Away)( score)?|Both scores)$/;
const SPREADSHEET_ERROR = /^#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|ERROR!|#{3,})$/;
const GARBLED = /Ã[\xa1-\xbf]|â€|\ufffd/;

/** The rows under the header, by meaning. Any row with something to say that is left out is named. */
export function tableRowsOf(draft: ImportDraft, layout: SheetLayout): TableRow[] {
  const lines = layout.lines.filter((line) => !isDecoration(line, layout));
  const twins = new Map<string, number>();
  const all = lines.map((line) => rowOf(line, layout, twins));
  const rows = all.filter(
    ({ cells, fault }) =>
      layout.kind === 'schedule' || fault || Object.keys(cells).some((one) => SUBSTANCE.test(one)),
  );
  if (rows.length === 0) throw new Refused('The file has a header, but no rows under it.');
  if (rows.length > MAX_ROWS) throw new Refused(tooManyRows);

  const remarks = all.filter((row) => !rows.includes(row));
  const hidden = lines.filter(({ isHidden }) => isHidden);
  draft.warnAbout(remarks, 'Left out, with no team');
  draft.warnAbout(hidden, 'Hidden in the workbook, and read all the same');
  draft.warnAbout(
    rows.filter(({ cells }) => GARBLED.test(Object.values(cells).join())),
    'Some letters look garbled, so save the file again as CSV UTF-8 or as .xlsx',
  );
  return rows;
}

/** A ruled line, a row of zeros or unchecked boxes, a repeated header, or a row of totals. */
function isDecoration({ cells }: SheetRow, { header, taken }: SheetLayout): boolean {
  const filled = cells.filter(Boolean);
  const isBlank = (text: string): boolean =>
    /^([-–—_=*~`:$0., ]*|FALSE|☐|1\/0\/(19)?00.*|12:00 AM)$/i.test(text);
  if (filled.every(isBlank)) return true;
  const read = [...taken.keys()].map(({ index }) => index);
  const repeats = (row: SheetRow): boolean =>
    read.every((index) => lettersOf(cells[index] ?? '') === lettersOf(row.cells[index] ?? ''));
  if (header.some(repeats)) return true;
  const [first = '', ...rest] = filled;
  return /^(grand )?totals?:?$/i.test(first) && !/\p{L}/u.test(rest.join());
}

function rowOf(line: SheetRow, layout: SheetLayout, twins: Map<string, number>): TableRow {
  let { fault } = line;
  const entries = layout.columns.flatMap((column) => {
    const { heading } = column;
    const meaning = layout.taken.get(column);
    const [text, other] = textsIn(line, column.indexes);
    if (!text || (text === '0' && !MAY_BE_ZERO.test(meaning ?? ''))) return [];
    if (meaning && other)
      fault ??= `Two columns are headed ${quoted(heading)}, and it has ${quoted(text)} in one and ${quoted(other)} in the other.`;
    if (SPREADSHEET_ERROR.test(text) && SUBSTANCE.test(meaning ?? ''))
      fault ??= `${meaning} shows the spreadsheet's error ${text}.`;
    return { meaning, heading, text };
  });
  const read = entries.filter(({ meaning }) => meaning);
  const cells: TableRow['cells'] = Object.fromEntries(
    read.map(({ meaning, text }) => [meaning, text]),
  );
  const both = cells['Both teams'] ?? '';
  const [, home, away] = /^(.+?) vs?\.? (.+)$/i.exec(both) ?? /^(.+?) [-–—] (.+)$/.exec(both) ?? [];
  if (home && away) [cells.Home, cells.Away] = [home, away];

  const texts = read.map(({ text }) => text);
  const key = JSON.stringify(line.fault ? line.cells : texts);
  twins.set(key, (twins.get(key) ?? 0) + 1);
  const id = `row ${digestOf([key, twins.get(key)])}`;
  const shown = read.filter(({ meaning }) => meaning !== 'Signed up').map(({ text }) => text);
  return { number: line.number, fault, id, line: truncated(shown.join(', ')), cells, entries };
}
