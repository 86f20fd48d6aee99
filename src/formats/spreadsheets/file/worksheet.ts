import { tidy } from '../../../tournament/names';
import { unescapeFormula } from './formula-escape';

export const MAX_ROWS = 500;
export const MAX_COLUMNS = 200;
export const MAX_TITLE_ROWS = 30;
/** Unlike MAX_ROWS, this counts ruled lines, repeated headers and rows of unchecked boxes too. */
export const MAX_LINES = 5000;
// Far more than any field takes. One long text can be shared by every cell of a workbook.
const MAX_CELL_LENGTH = 1000;

export const SAVE_AS = 'Save the sheet as CSV or as an Excel workbook (.xlsx), and import that.';
export const tooManyRows = `The file is over the limit of ${MAX_ROWS} rows.`;
export const tooManyColumns = `The file is over the limit of ${MAX_COLUMNS} columns.`;

export function workbookOver(limit: string): string {
  return `That workbook is over the limit of ${limit}. Copy the sheet into a new workbook, or save it as CSV.`;
}

/** A row that is not empty. */
export interface SheetRow {
  /** The row's number in a spreadsheet program. */
  number: number;
  /** Without stray spaces, and without the empty cells at the end. */
  cells: string[];
  /** In a text file, how many cells the line has, the empty ones at its end included. */
  width?: number;
  /** Why the cells may be under the wrong headers, such as a quotation mark left open. */
  fault?: string;
  isHidden?: boolean;
}

/** A text file, or one sheet of a workbook. */
export interface Worksheet {
  /** Empty for a text file. */
  name: string;
  rows: SheetRow[];
  isHidden?: boolean;
  /** The limit that the sheet is over, which matters only if it is the one to be read. */
  refusal?: string;
}

export function cleanCell(text: string): string {
  return text && unescapeFormula(tidy(text.trim().slice(0, MAX_CELL_LENGTH)));
}
