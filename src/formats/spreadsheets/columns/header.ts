import type { ImportOption } from '../../../shared/imports';
import { isSameName } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { truncated } from '../../quoting';
import { rowsNamed, wordsOf } from '../cells/cell-text';
import { MAX_TITLE_ROWS, type SheetRow, type Worksheet } from '../file/worksheet';
import type { ImportDraft } from '../import-draft';
import { countNames } from './column-names';
import type { Recall } from './file-choices';

/** What survey programs, and people, write in a header's second row. */
const SUBHEADING =
  /^((open ended )?response|(first |last |team )?name|email( address)?|phone( number)?|score)$/;

/** The first row that staff have used as a header before, or else the one that reads most like one. */
export function likeliestHeader({ rows }: Worksheet, recall: Recall): SheetRow | undefined {
  const top = rows.slice(0, MAX_TITLE_ROWS + 1);
  const ranked = top.map((row) => {
    const names = countNames(row.cells);
    // One name may be chance, as in a title, unless it is all that a list of teams needs.
    const isTeamList = row.cells.some((text) => /^team( name)?$/.test(wordsOf(text)));
    const width = names > 1 ? 0 : row.cells.filter(Boolean).length;
    return { row, names: names > 1 || isTeamList ? names : 0, width };
  });
  ranked.sort((a, b) => b.names - a.names || b.width - a.width);
  return top.find(({ cells }) => recall(cells)) ?? ranked[0]?.row;
}

/** The rows that hold the columns' names: one, two or none. Undefined while staff have to say. */
export function chooseHeader(
  draft: ImportDraft,
  sheet: Worksheet,
  recall: Recall,
): SheetRow[] | undefined {
  const { rows } = sheet;
  const at = rows.indexOf(likeliestHeader(sheet, recall) as SheetRow);
  const [one, two] = [rows.slice(at, at + 1), rows.slice(at, at + 2)];
  const [first = [], second = []] = two.map(({ cells }) => cells);
  const earlier = recall(first);
  const isNamed =
    countNames(first) > 0 ||
    draft.choices.columns?.some(({ column }) =>
      first.some((text) => isSameName(text, `${column}`)),
    );
  const hasSubheadings = second.some(
    (text, index) => SUBHEADING.test(wordsOf(text)) && !isSameName(text, first[index] ?? ''),
  );

  let chosen = draft.choices.headerRows?.map((number) => rowNumbered(number, rows));
  if (earlier?.headerRowCount) chosen ??= rows.slice(at, at + earlier.headerRowCount);
  if ((isNamed || earlier) && !hasSubheadings) chosen ??= one;

  const nearby = rows.slice(Math.max(0, at - 2), at + 3).map((row) => [row]);
  const options = [...(chosen ? [chosen] : []), one, two, ...nearby, []].map((header) =>
    optionFor(header, header === chosen),
  );
  draft.ask({
    id: 'header',
    text: 'Which rows hold the names of the columns?',
    options: options.filter(
      ({ label }, index) => options.findIndex((other) => other.label === label) === index,
    ),
  });
  return chosen;
}

function rowNumbered(number: number, rows: SheetRow[]): SheetRow {
  const row = rows.find((one) => one.number === number);
  if (!row) throw new Refused(`Row ${number} is empty, so it cannot be the header.`);
  return row;
}

function optionFor(header: SheetRow[], isChosen: boolean): ImportOption {
  const headerRows = header.map(({ number }) => number);
  return {
    label: header.length > 0 ? rowsNamed(header).replace('r', 'R') : 'None',
    cells: header.map(({ cells }) => truncated(cells.filter(Boolean).join(', '))).join(' / '),
    choices: { headerRows },
    flag: `--header-rows ${headerRows.join() || 'none'}`,
    isChosen,
  };
}

/** In a header of two rows, an upper cell also stands over the empty cells to its right. */
export function headingAt(header: SheetRow[], index: number): string {
  const isFilledBelow = header.length > 1 && Boolean(header.at(-1)?.cells[index]);
  const parts = header.map(({ cells }) =>
    isFilledBelow ? cells.slice(0, index + 1).findLast(Boolean) : cells[index],
  );
  return [...new Set(parts)].filter(Boolean).join(' ');
}
