import { parse } from 'csv-parse/sync';
import { tidy } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { decodeText, encodingOf } from '../../decode-text';
import { unescapeFormula } from './formula-escape';
import {
  MAX_COLUMNS,
  MAX_LINES,
  MAX_LINES_ABOVE_HEADER,
  tooManyColumns,
  tooManyRows,
} from './worksheet';
import type { SheetRow, Worksheet, HeaderCandidate } from './worksheet';

const DELIMITERS = [',', ';', '\t', '|'];
// Room for a form's questions, which can run over several lines.
const MAX_HEADER_LENGTH = 20_000;
const OPEN_QUOTE = 'A quotation mark is opened and not closed.';

// Released versions read Mac Roman, which no library tells from Windows-1252 in a list of names.
// Its accented letters, read as Windows-1252, are signs that never follow a lowercase letter.
const MAC_LETTER = /\p{Ll}[\x81‚ƒ„†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90˜Ÿ]|\p{Lu}[‡Ž\x8f]\p{Ll}/u;
const GARBLED = /Ã[\xa1-\xbf]|â€|\ufffd/;

// Replaces a run of empty lines, followed by their count: the parser takes 25 s for a million.
const GAP = '\uffff';
const GAPS = /\uffff\d+/g;

/** Each of the first lines, split by each delimiter that it has, is a candidate for the header. */
export function readCsv(bytes: Buffer): Worksheet {
  const { text, warnings } = decodeCsv(bytes);
  const lines = text.replaceAll(GAP, '').split('\n');
  const first = lines.findIndex((line) => line !== '' && tidy(line));
  const nearTop = first < 0 ? [] : lines.slice(first, first + MAX_LINES_ABOVE_HEADER + 1);
  const headerCandidates = nearTop.flatMap((line, offset): HeaderCandidate[] => {
    if (!tidy(line)) return [];
    const index = first + offset;
    const start = lines
      .slice(index, index + 50)
      .join('\n')
      .slice(0, MAX_HEADER_LENGTH);
    return DELIMITERS.flatMap((delimiter, rank) => {
      if (rank > 0 && !start.includes(delimiter)) return [];
      const [cells = []] = parseCsv(start, delimiter, 1).records;
      const below = (): SheetRow[] =>
        linesUnder(lines.slice(index).join('\n'), index + 1, delimiter);
      return { number: index + 1, cells: tidyCells(cells).slice(0, MAX_COLUMNS), below };
    });
  });
  return { name: '', isHidden: false, headerCandidates, warnings };
}

function decodeCsv(bytes: Buffer): { text: string; warnings: string[] } {
  const text = decodeText(bytes);
  if (encodingOf(bytes) === 'windows-1252' && MAC_LETTER.test(text)) {
    return {
      text: decodeText(bytes, 'macintosh'),
      warnings: ['The file is read as saved by an older Mac program. Check its accented letters.'],
    };
  }
  const warning = 'Some letters in the file look garbled. Save it again as CSV UTF-8, or as .xlsx.';
  return { text, warnings: GARBLED.test(text) ? [warning] : [] };
}

/** `text` starts with the header, which is row `headerNumber`. */
function linesUnder(text: string, headerNumber: number, delimiter: string): SheetRow[] {
  const emptyLines = new RegExp(`\\n[\\s\\${delimiter}]*\\n`, 'g');
  const dense = text.replace(emptyLines, (run) => `\n${GAP}${run.split('\n').length - 2}\n`);
  const { records, failed } = parseCsv(dense, delimiter, MAX_LINES + 2);
  const [header = [], ...rest] = records;
  if (rest.length > MAX_LINES) throw new Refused(tooManyRows);

  let number = headerNumber;
  const lines = rest.flatMap((record): SheetRow[] => {
    const gap = record[0]?.startsWith(GAP) ? Number(record[0].slice(1)) : 0;
    number += gap || 1;
    const cells = tidyCells(record);
    if (cells.length > MAX_COLUMNS) throw new Refused(tooManyColumns);
    if (cells.length === 0) return [];
    if (record.some((cell) => looksLikeRows(cell, delimiter)))
      return [{ number, cells, fault: OPEN_QUOTE }];
    const overflow = `It has more cells than the header. Put text with "${delimiter}" in quotation marks.`;
    return [{ number, cells, fault: cells.length > header.length ? overflow : undefined }];
  });
  if (failed) throw new Refused(`Row ${number + 1}: ${OPEN_QUOTE}`);
  return lines;
}

/** Without the empty cells at the end. */
function tidyCells(record: string[]): string[] {
  const cells = record.map((cell) => cell && unescapeFormula(tidy(cell.replace(GAPS, ''))));
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** On a failure, `records` are those before it. */
function parseCsv(
  text: string,
  delimiter: string,
  to: number,
): { records: string[][]; failed: boolean } {
  // Spaces between a delimiter and a quotation mark would make the mark part of the text.
  const edge = `[\\${delimiter}\\n]`;
  const quotedCell = new RegExp(`(?<=^|${edge}) *((?:"[^"]*")+) *(?=${edge}|$)`, 'g');
  const records: string[][] = [];
  try {
    parse(text.replace(quotedCell, '$1'), {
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

function looksLikeRows(cell: string, delimiter: string): boolean {
  if (!cell.startsWith('"')) return false;
  const [first = '', ...rest] = cell.trim().split('\n');
  return first.includes(delimiter) && rest.length > 0;
}
