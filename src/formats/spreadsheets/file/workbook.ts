import { runInNewContext } from 'node:vm';
import { read, SSF, utils, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { Refused } from '../../../tournament/refused';
import { MAX_FILLED_CELLS, tooManyCells, withinLimits } from './workbook-limits';
import {
  cleanCell,
  MAX_COLUMNS,
  MAX_LINES,
  SAVE_AS,
  tooManyColumns,
  tooManyRows,
  workbookOver,
  type SheetRow,
  type Worksheet,
} from './worksheet';

const MAX_SHEETS = 20;
const MAX_MERGES = 1000;
const MAX_SECONDS = 10;
const DAMAGED = `That file is not a workbook, or is damaged, or was not copied whole. ${SAVE_AS}`;

/** The sheets of an .xlsx, .xls, .ods or .numbers file, with each cell as a person sees it. */
export function readWorkbook(bytes: Buffer): Worksheet[] {
  const book = openWorkbook(bytes);
  const sheets = book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    if (!sheet) throw new Refused(DAMAGED);
    const addresses = Object.keys(sheet).filter((key) => sheet[key]?.v !== undefined);
    return { name, sheet, addresses, isHidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden) };
  }).filter(({ addresses }) => addresses.length > 0);
  if (sheets.length > MAX_SHEETS) throw new Refused(workbookOver(`${MAX_SHEETS} sheets`));
  if (sheets.flatMap(({ addresses }) => addresses).length > MAX_FILLED_CELLS)
    throw new Refused(tooManyCells);
  return sheets.map(({ sheet, addresses, ...rest }) => ({
    ...rest,
    ...rowsOf(sheet, addresses, book.bookType === 'numbers'),
  }));
}

function openWorkbook(bytes: Buffer): WorkBook {
  const open = (): WorkBook =>
    read(withinLimits(bytes), {
      dateNF: 'm/d/yyyy',
      cellFormula: false,
      cellHTML: false,
      // SheetJS says which rows are hidden only along with the styles.
      cellStyles: true,
    });
  try {
    // Only a script's timeout can stop a synchronous call.
    return runInNewContext('open()', { open }, { timeout: MAX_SECONDS * 1000 }) as WorkBook;
  } catch (error) {
    if (error instanceof Refused) throw error;
    if (/timed out/.test(String(error)))
      throw new Refused(workbookOver(`${MAX_SECONDS} seconds to open`));
    throw new Refused(
      /password|encrypt/i.test(String(error))
        ? 'That workbook is protected by a password. Save a copy without one, and import that.'
        : DAMAGED,
    );
  }
}

function rowsOf(
  sheet: WorkSheet,
  addresses: string[],
  isNumbers: boolean,
): Pick<Worksheet, 'rows' | 'refusal'> {
  const cellsByRow = new Map<number, string[]>();
  let refusal: string | undefined;
  for (const address of addresses) {
    const { r: row, c: column } = utils.decode_cell(address);
    const text = cleanCell(shownText(sheet[address], isNumbers));
    if (!text) continue;
    const cells = cellsByRow.get(row) ?? [];
    cellsByRow.set(row, cells);
    if (column >= MAX_COLUMNS) refusal = tooManyColumns;
    else cells[column] = text;
  }
  if (cellsByRow.size > MAX_LINES) refusal = tooManyRows;

  // A cell that is merged down several rows, such as a division, counts in each of them.
  const merges = sheet['!merges']?.filter(({ s, e }) => s.r < e.r).slice(0, MAX_MERGES) ?? [];
  for (const { s: first, e: last } of merges) {
    const text = cellsByRow.get(first.r)?.[first.c];
    for (const [row, cells] of cellsByRow)
      if (text && row > first.r && row <= last.r) cells[first.c] = text;
  }
  const rows = [...cellsByRow].map(([row, cells]): SheetRow => ({
    number: row + 1,
    cells: Array.from(cells, (text) => text ?? ''),
    isHidden: sheet['!rows']?.[row]?.hidden,
  }));
  return { rows: rows.sort((a, b) => a.number - b.number), refusal };
}

function shownText(cell: CellObject, isNumbers: boolean): string {
  if (typeof cell.v !== 'number' || cell.t !== 'n') return utils.format_cell(cell);
  // SheetJS reads no formats from Numbers, whose days count from 1904, and would drop a date's time.
  if (isNumbers && SSF.is_date(cell.z ?? ''))
    return SSF.format(Number.isInteger(cell.v) ? 'm/d/yyyy' : 'm/d/yyyy h:mm:ss', cell.v, {
      date1904: true,
    });
  // With no format, a long phone number would be shown as 4.47701E+11. Spreadsheets keep 15 digits.
  const isUnformatted = /^(general)?$/i.test(String(cell.z ?? ''));
  if (isUnformatted && utils.format_cell(cell).includes('E+'))
    return String(Number(cell.v.toPrecision(15)));
  // A zero that its format hides is still a score.
  return utils.format_cell(cell).trim() || (cell.v === 0 ? '0' : '');
}
