import { utils } from '@e965/xlsx';
import { groupBy } from '../../../tournament/group-by';
import { isSameName, listOf, nameKey } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { quoted, truncated } from '../../quoting';
import { wordsOf } from '../cells/cell-text';
import type { SheetRow } from '../file/worksheet';
import { headingAt } from './header';

export const columnLetter = (index: number): string => utils.encode_col(index);

export interface SheetColumn {
  index: number;
  heading: string;
  /** The indexes of the columns that are read as this one, its own included. */
  indexes: number[];
  /** The different texts in its cells, from the top. */
  texts: string[];
}

/** The columns that have a header or a cell. */
export function columnsOf(header: SheetRow[], lines: SheetRow[]): SheetColumn[] {
  const rows = [...header, ...lines.filter(({ fault }) => !fault)];
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const indexes = Array.from({ length: width }, (_, index) => index);
  const namesakes = groupBy(indexes, (index) => nameKey(headingAt(header, index)) || index);
  return [...namesakes.values()]
    .flatMap((same) => (areAlternatives(same, lines) ? [same] : same.map((index) => [index])))
    .map((same) => {
      const [index = 0] = same;
      const heading = headingAt(header, index);
      const texts = lines.flatMap((line) => textsIn(line, same)).filter((text) => text !== heading);
      return { index, heading, indexes: same, texts: [...new Set(texts)] };
    })
    .filter(({ heading, texts }) => heading || texts.length > 0)
    .sort((a, b) => a.index - b.index);
}

/** A form that branches repeats its questions, and each row answers one set of them. */
function areAlternatives(indexes: number[], lines: SheetRow[]): boolean {
  const counts = lines
    .map(({ cells }) => indexes.filter((index) => cells[index]).length)
    .filter(Boolean);
  return counts.filter((count) => count > 1).length * 2 < Math.max(1, counts.length);
}

/** The different texts that a row has in these columns. */
export function textsIn({ cells }: SheetRow, indexes: number[]): string[] {
  return [...new Set(indexes.flatMap((index) => cells[index] || []))];
}

export function firstCells({ texts }: SheetColumn): string {
  return truncated(texts.slice(0, 3).join(' · '));
}

/** Finds a column by its index, its header or its letter. */
export function columnNamed(name: string | number, columns: SheetColumn[]): SheetColumn {
  const text = String(name);
  const letter = typeof name === 'number' ? columnLetter(name) : text.replace(/^column /i, '');
  const tests: ((column: SheetColumn) => boolean)[] = [
    ({ heading }) => name === text && isSameName(heading, text),
    ({ heading }) => name === text && wordsOf(heading) === wordsOf(text),
    ({ indexes }) => indexes.map(columnLetter).includes(letter.toUpperCase()),
  ];
  const [column, twin] =
    tests.map((test) => columns.filter(test)).find((found) => found.length > 0) ?? [];
  if (!column) {
    const all = columns.map(({ heading, index }) => `${quoted(heading)} (${columnLetter(index)})`);
    throw new Refused(`There is no column ${quoted(text)}. The file has ${listOf(all, 'and')}.`);
  }
  if (twin)
    throw new Refused(
      `Two columns are headed ${quoted(text)}. Name one as "column ${columnLetter(column.index)}" or "column ${columnLetter(twin.index)}".`,
    );
  return column;
}
