import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'csv-parse/sync';
import { tidy } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { decodeText } from '../../files/decode-text';
import { causeOf } from '../../files/disk-errors';
import { kinds, positionsOf, unescapeFormula, type Column, type Kind } from './columns';

const MAX_BYTES = 1024 * 1024;
const MAX_ROWS = 500;
const MAX_LINES_ABOVE_HEADER = 30;
const DELIMITERS = [',', ';', '\t', '|'];
const WORKBOOK = /^(504b0304|d0cf11e0)/;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Tidied. An empty cell is left out. */
  cells: Partial<Record<Column, string>>;
  /** Why its cells cannot be trusted to be under the right headers. */
  fault?: string;
}

export interface Table {
  kind: Kind;
  rows: Row[];
}

interface Header {
  line: number;
  delimiter: string;
  kind: Kind;
  cells: string[];
  missing: Column[];
}

export function readTableFile(path: string): Table {
  const name = basename(path);
  let bytes: Buffer;
  try {
    const stats = statSync(path);
    if (stats.size > MAX_BYTES) throw new Error('it is over the limit of 1 MB');
    if (!stats.isFile()) throw new Error('it is not a file');
    bytes = readFileSync(path);
  } catch (error) {
    throw new Refused(`${name} cannot be read: ${causeOf(error)}.`);
  }
  return readTable(bytes);
}

export function readTable(bytes: Buffer): Table {
  if (WORKBOOK.test(bytes.toString('hex', 0, 4))) {
    throw new Refused('That is a workbook or a zip file. Save the sheet as CSV and import that.');
  }
  const lines = decodeText(bytes).split('\n');
  const header = findHeader(lines);
  const { kind, delimiter } = header;
  const columns = [...kinds[kind].required, ...kinds[kind].optional].flatMap((column) => {
    const [position, ...others] = positionsOf(column, header.cells);
    if (others.length > 0) throw new Refused(`The header has two ${column} columns. Remove one.`);
    return position === undefined ? [] : [{ column, position }];
  });

  const rows = splitRecords(lines, header).flatMap((record, index): Row[] => {
    const filled = columns.flatMap(({ column, position }) => {
      const text = unescapeFormula(tidy(record[position] ?? ''));
      return text === '' ? [] : [[column, text] as const];
    });
    const row: Row = { number: header.line + index + 1, cells: Object.fromEntries(filled) };
    const repeatsHeader = missingFrom(record, kind).length === 0;
    if (repeatsHeader || isDecoration(row, kind)) return [];
    const swallowedRows = columns.some(({ position }) =>
      looksLikeRows(record[position], delimiter),
    );
    if (swallowedRows) row.fault = 'A quotation mark is opened and not closed.';
    else if (record.slice(header.cells.length).some(tidy)) {
      row.fault = `It has more cells than the header. Put text with "${delimiter}" in quotation marks.`;
    }
    return [row];
  });
  if (rows.length === 0) throw new Refused('The file has a header, but no rows under it.');
  if (rows.length > MAX_ROWS) throw new Refused(`The file is over the limit of ${MAX_ROWS} rows.`);
  return { kind, rows };
}

/** An empty row, a ruled line or a row of totals. */
function isDecoration({ cells }: Row, kind: Kind): boolean {
  const texts = Object.values(cells);
  const isRule = texts.every((text) => /^[-–—_=*~`]+$/.test(text));
  const isIncomplete = kinds[kind].required.some((column) => !cells[column]);
  return isRule || (isIncomplete && /^(grand )?totals?:?$/i.test(texts[0] ?? ''));
}

/** The first line that has a kind's required columns, which also tells the delimiter. */
function findHeader(lines: string[]): Header {
  const first = lines.findIndex(tidy);
  if (first < 0) throw new Refused('The file is empty.');

  let nearest: Header | undefined;
  for (let line = first; line <= first + MAX_LINES_ABOVE_HEADER; line += 1) {
    if (!tidy(lines[line] ?? '')) continue;
    for (const delimiter of DELIMITERS) {
      // A form's question can run over several lines.
      const [cells = []] = parseCsv(lines.slice(line, line + 50), delimiter, 1).records;
      for (const kind of ['results', 'teams'] as const) {
        const header = { line, delimiter, kind, cells, missing: missingFrom(cells, kind) };
        if (header.missing.length === 0) return header;
        if (found(header) > (nearest ? found(nearest) : 0)) nearest = header;
      }
    }
  }
  const [teams, results] = [kinds.teams.required.join(', '), kinds.results.required.join(', ')];
  const cause = nearest
    ? `Row ${nearest.line + 1} has no ${nearest.missing.join(' or ')} column.`
    : 'The file has no header row.';
  throw new Refused(`${cause} Teams need the columns ${teams}. Results need ${results}.`);
}

function found({ kind, missing }: Header): number {
  return kinds[kind].required.length - missing.length;
}

function missingFrom(cells: string[], kind: Kind): Column[] {
  return kinds[kind].required.filter((column) => positionsOf(column, cells).length === 0);
}

function splitRecords(lines: string[], { line, delimiter }: Header): string[][] {
  const { records, failed } = parseCsv(lines.slice(line), delimiter);
  if (!failed) return records;
  throw new Refused(`Row ${line + records.length + 1}: A quotation mark is opened and not closed.`);
}

/** On a failure, `records` are those before it. */
function parseCsv(
  lines: string[],
  delimiter: string,
  to?: number,
): { records: string[][]; failed: boolean } {
  // Spaces between a delimiter and a quotation mark would make the mark part of the text.
  const edge = `[\\${delimiter}\\n]`;
  const quotedCell = new RegExp(`(?<=^|${edge}) *((?:"[^"]*")+) *(?=${edge}|$)`, 'g');
  const text = lines.join('\n').replace(quotedCell, '$1');
  const records: string[][] = [];
  try {
    parse(text, {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      to,
      on_record: (record: string[]) => (records.push(record), record),
    });
    return { records, failed: false };
  } catch {
    return { records, failed: true };
  }
}

function looksLikeRows(cell = '', delimiter: string): boolean {
  const [first = '', ...rest] = cell.trim().split('\n');
  return cell.startsWith('"') && first.includes(delimiter) && rest.length > 0;
}
