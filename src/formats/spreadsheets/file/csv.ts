import { parse } from 'csv-parse/sync';
import { Refused } from '../../../tournament/refused';
import { decodeText } from '../../decode-text';
import { countNames } from '../columns/column-names';
import {
  cleanCell,
  MAX_COLUMNS,
  MAX_LINES,
  MAX_TITLE_ROWS,
  tooManyColumns,
  tooManyRows,
  type SheetRow,
  type Worksheet,
} from './worksheet';

const DELIMITERS = [',', ';', '\t', '|'];
// Room for a title and a form's questions, which can run over several lines.
const TOP_LENGTH = 20_000;
const OPEN_QUOTE = 'A quotation mark is opened and not closed.';

export function readCsv(bytes: Buffer): Worksheet {
  const text = decodeText(bytes);
  const { rows, failedRow } = split(text, delimiterOf(text), MAX_LINES + 1);
  if (rows.length > MAX_LINES) throw new Refused(tooManyRows);
  if (rows.some(({ cells }) => cells.length > MAX_COLUMNS)) throw new Refused(tooManyColumns);
  if (failedRow) throw new Refused(`Row ${failedRow}: ${OPEN_QUOTE}`);
  return { name: '', rows };
}

/** The delimiter that brings out the most names of columns, or failing that, the most cells. */
function delimiterOf(text: string): string {
  const top = text.trimStart().slice(0, TOP_LENGTH);
  const trials = DELIMITERS.map((delimiter) => {
    const { rows } = split(top, delimiter, MAX_TITLE_ROWS + 1);
    const names = Math.max(0, ...rows.map(({ cells }) => countNames(cells)));
    return { delimiter, names, cells: rows.flatMap(({ cells }) => cells).length };
  });
  return trials.sort((a, b) => b.names - a.names || b.cells - a.cells)[0]?.delimiter ?? ',';
}

/** After a failure, `rows` are those above it. */
function split(
  text: string,
  delimiter: string,
  limit: number,
): { rows: SheetRow[]; failedRow?: number } {
  const emptyRow = new RegExp(`^[ \\${delimiter}]+$`, 'gm');
  // Spaces between a delimiter and a quotation mark would make the mark part of the text.
  const edge = `[\\${delimiter}\\n]`;
  const quotedCell = new RegExp(`(?<=^|${edge}) *((?:"[^"]*")+) *(?=${edge}|$)`, 'g');
  const rows: SheetRow[] = [];
  try {
    parse(text.replace(emptyRow, '').replace(quotedCell, '$1'), {
      delimiter,
      record_delimiter: '\n',
      relax_quotes: true,
      relax_column_count: true,
      skip_empty_lines: true,
      to: limit,
      on_record(record: string[], { records, empty_lines }) {
        const cells = record.map(cleanCell);
        cells.length = cells.findLastIndex(Boolean) + 1;
        const fault = record.some((cell) => holdsRows(cell, delimiter)) ? OPEN_QUOTE : undefined;
        if (cells.length > 0)
          rows.push({ number: records + empty_lines, cells, width: record.length, fault });
        return record;
      },
    });
    return { rows };
  } catch {
    return { rows, failedRow: (rows.at(-1)?.number ?? 0) + 1 };
  }
}

/** A quotation mark that is left open takes the following rows into its cell. */
function holdsRows(cell: string, delimiter: string): boolean {
  return cell.startsWith('"') && cell.trim().includes('\n') && cell.includes(delimiter);
}
