export const MAX_ROWS = 500;
export const MAX_COLUMNS = 200;
export const MAX_LINES_ABOVE_HEADER = 30;
/** Counts ruled lines, repeated headers and rows of unchecked boxes too. */
export const MAX_LINES = 5000;

export const SAVE_AS = 'Save the sheet as CSV or as an Excel workbook (.xlsx), and import that.';
export const tooManyRows = `The file is over the limit of ${MAX_ROWS} rows.`;
export const tooManyColumns = `The file is over the limit of ${MAX_COLUMNS} columns.`;

export function workbookOver(limit: string): string {
  return `That workbook is over the limit of ${limit}. Copy the sheet into a new workbook, or save it as CSV.`;
}

/** A row that is not empty. Its cells have no stray spaces. */
export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** Why its cells may be under the wrong headers, such as a quotation mark left open. */
  fault?: string;
  isHidden?: boolean;
  /** The columns whose cell holds a zero that the workbook shows as empty. */
  hiddenZeros?: number[];
}

/** One of the first rows, which might be the header. */
export interface HeaderCandidate extends SheetRow {
  /** The rows under it. Lazy, because a text file is split by its header's delimiter. */
  below: () => SheetRow[];
}

/** A text file, or one sheet of a workbook. */
export interface Worksheet {
  /** Empty for a text file. */
  name: string;
  isHidden: boolean;
  headerCandidates: HeaderCandidate[];
  warnings: string[];
}

/** A, B, ... Z, AA */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}
