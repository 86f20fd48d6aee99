import { Refused } from '../../../tournament/refused';
import { shownText, type XlsxCell, type WorkbookTables } from './xlsx-cells';
import {
  MAX_COLUMNS,
  MAX_LINES,
  MAX_LINES_ABOVE_HEADER,
  tooManyColumns,
  tooManyRows,
  workbookOver,
} from './worksheet';
import type { SheetRow, HeaderCandidate } from './worksheet';
import { walkXml } from './xml';

const MAX_FILLED_CELLS = 50_000;
const MAX_MERGES = 1000;

/** A sheet with too many rows or columns is refused only if it is the one to be read. */
export function readWorksheet(xml: string, tables: WorkbookTables): HeaderCandidate[] {
  const lines: SheetRow[] = [];
  const merges: string[] = [];
  let line: SheetRow = { number: 0, cells: [] };
  let cell: XlsxCell = { type: '', style: 0, value: '', inlineText: '' };
  let column = -1;
  let refusal: string | undefined;
  let hidesZeros = false;
  let isPronunciation = false;

  function keepCell(): void {
    if (refusal) return;
    const isZero = cell.value === '0' && ['', 'n'].includes(cell.type);
    const text = isZero && hidesZeros ? '' : shownText(cell, tables);
    if (!text && isZero) (line.hiddenZeros ??= []).push(column);
    if (!text) return;
    tables.filledCells += 1;
    if (tables.filledCells > MAX_FILLED_CELLS)
      throw new Refused(workbookOver(`${MAX_FILLED_CELLS.toLocaleString('en-US')} filled cells`));
    if (column >= MAX_COLUMNS) refusal = tooManyColumns;
    else line.cells[column] = text;
  }

  walkXml(xml, {
    open(tag, attribute) {
      if (tag === 'row') {
        const number = Number(attribute('r')) || line.number + 1;
        line = { number, cells: [], isHidden: /^(1|true)$/.test(attribute('hidden')) };
        column = -1;
      } else if (tag === 'c') {
        column = parseAddress(attribute('r'))?.column ?? column + 1;
        cell = { type: attribute('t'), style: Number(attribute('s')), value: '', inlineText: '' };
      } else if (tag === 'mergeCell') merges.push(attribute('ref'));
      else if (tag === 'sheetView') hidesZeros = /^(0|false)$/.test(attribute('showZeros'));
      else if (tag === 'rPh') isPronunciation = true;
    },
    close(tag, text) {
      if (tag === 'v') cell.value = text;
      else if (tag === 't' && !isPronunciation) cell.inlineText += text;
      else if (tag === 'rPh') isPronunciation = false;
      else if (tag === 'c') keepCell();
      else if (tag === 'row' && line.cells.length > 0) {
        if (lines.push({ ...line, cells: Array.from(line.cells, (one) => one ?? '') }) > MAX_LINES)
          refusal = tooManyRows;
      }
    },
  });
  for (const range of merges.slice(0, MAX_MERGES)) fillDown(lines, range);

  return lines.slice(0, MAX_LINES_ABOVE_HEADER + 1).map((candidate, index) => ({
    ...candidate,
    below() {
      if (refusal) throw new Refused(refusal);
      return lines.slice(index + 1);
    },
  }));
}

/** Copies a cell that is merged down several rows, such as a division, into each of them. */
function fillDown(lines: SheetRow[], range: string): void {
  const [from, to] = range.split(':').map(parseAddress);
  if (!from || !to || from.row === to.row) return;
  const [first, ...rest] = lines.filter(({ number }) => number >= from.row && number <= to.row);
  const text = first?.cells[from.column];
  if (!text) return;
  for (const { cells } of rest) {
    while (cells.length < from.column) cells.push('');
    cells[from.column] = text;
  }
}

/** Reads an address such as "B7". */
function parseAddress(address: string): { column: number; row: number } | undefined {
  const [, letters, row] = /^([A-Z]{1,3})(\d+)$/.exec(address) ?? [];
  if (!letters) return undefined;
  const column = letters.split('').reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { column: column - 1, row: Number(row) };
}
