import type { ColumnMeaning, ImportKind } from '../../../shared/imports';
import type { Division } from '../../../tournament/division';
import { isSameName, listOf } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import { asArgument, quoted, truncated } from '../../quoting';
import { divisionNamedIn } from '../cells/division-names';
import type { SheetRow, Worksheet } from '../file/worksheet';
import type { ImportDraft } from '../import-draft';
import { meaningsOf, resolveChoices, type ColumnMeanings } from './column-meanings';
import { meaningOf } from './column-names';
import type { FileChoices, Recall } from './file-choices';
import { chooseKind } from './file-kind';
import { chooseHeader, likeliestHeader } from './header';
import { columnsOf, type SheetColumn } from './sheet-columns';

const OVERFLOW = 'It has more cells than the header. Put text with a comma in quotation marks.';
const KEY_COLUMNS: ColumnMeaning[] = ['Team', 'Away', 'Both teams'];

/** Which rows of a file are read, and what each column is taken for. */
export interface SheetLayout {
  sheet: Worksheet;
  kind: ImportKind;
  header: SheetRow[];
  lines: SheetRow[];
  columns: SheetColumn[];
  taken: ColumnMeanings;
  /** Staff's choices, earlier ones included, in the form in which they are remembered. */
  chosen: FileChoices;
  isRemembered: boolean;
}

/** Undefined while a question about the worksheet, the header or the kind of file is open. */
export function layoutOf(
  draft: ImportDraft,
  sheets: Worksheet[],
  recall: Recall,
): SheetLayout | undefined {
  const { choices } = draft;
  const sheet = chooseWorksheet(draft, sheets, recall);
  if (sheet?.refusal) throw new Refused(sheet.refusal);
  const header = sheet && chooseHeader(draft, sheet, recall);
  if (!sheet || !header) return undefined;

  const headers = header[0]?.cells ?? [];
  const lines = linesUnder(header, sheet);
  const columns = columnsOf(header, lines);
  const earlier = recall(headers);
  const stillThere = earlier?.columns.filter(
    ({ column }) => column === null || columns.some(({ indexes }) => indexes.includes(column)),
  );
  const chosen: FileChoices = {
    headers,
    headerRowCount: choices.headerRows?.length ?? earlier?.headerRowCount,
    kind: choices.kind ? (choices.kind === 'teams' ? 'teams' : 'results') : earlier?.kind,
    columns: resolveChoices([...(stillThere ?? []), ...(choices.columns ?? [])], columns),
    values: [...(earlier?.values ?? [])],
  };
  const kind = chooseKind(draft, columns, chosen);
  if (!kind) return undefined;

  const above = sheet.rows.filter(
    (row) => row.number < (header[0]?.number ?? 0) && isAsFull(row.cells, headers),
  );
  draft.warnAbout(above, 'Left out, above the header');
  const suggested = kind === 'teams' ? divisionColumnIn(columns, draft.situation.divisions) : [];
  const taken = meaningsOf(
    kind,
    columns,
    resolveChoices([...suggested, ...chosen.columns], columns),
  );
  return { sheet, kind, header, lines, columns, taken, chosen, isRemembered: Boolean(earlier) };
}

/** A form may ask "Elk or Moose?", so a column is also known by holding only divisions' names. */
function divisionColumnIn(columns: SheetColumn[], divisions: Division[]): FileChoices['columns'] {
  if (columns.some(({ heading }) => meaningOf(heading, 'teams')?.meaning === 'Division')) return [];
  // A name as short as "A" could as well be a pool's.
  const isName = (text: string): boolean =>
    text.length > 2 && Boolean(divisionNamedIn(text, divisions));
  const column = columns.find(
    ({ heading, texts }) => !meaningOf(heading, 'teams') && texts.length > 0 && texts.every(isName),
  );
  return column ? [{ column: column.index, meaning: 'Division' }] : [];
}

/** A title has fewer cells than the header, so a row with as many may be a team or a game. */
function isAsFull(cells: string[], headers: string[]): boolean {
  return cells.filter(Boolean).length >= Math.max(2, headers.filter(Boolean).length);
}

function linesUnder(header: SheetRow[], { rows }: Worksheet): SheetRow[] {
  const last = Math.max(0, ...header.map(({ number }) => number));
  const width = Math.max(...header.map((row) => row.width ?? Infinity), last ? 0 : Infinity);
  const broken = rows.find(({ number, fault }) => fault && number <= last);
  if (broken) throw new Refused(`Row ${broken.number}: ${broken.fault}`);
  return rows
    .filter(({ number }) => number > last)
    .map((row) => (row.cells.length > width ? { ...row, fault: row.fault ?? OVERFLOW } : row));
}

/** The worksheet that staff named, or else the only one that lists teams or games. */
function chooseWorksheet(
  draft: ImportDraft,
  all: Worksheet[],
  recall: Recall,
): Worksheet | undefined {
  const { sheet: wanted, kind } = draft.choices;
  const filled = all.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new Refused('The file is empty.');
  const named = filled.find(({ name }) => wanted !== undefined && isSameName(name, wanted));
  if (wanted !== undefined && !named) {
    const names = filled.map(({ name }) => quoted(name));
    throw new Refused(
      filled[0]?.name
        ? `There is no sheet ${quoted(wanted)} with anything on it. The workbook has ${listOf(names, 'and')}.`
        : 'Only a workbook has sheets to choose from.',
    );
  }
  const shown = filled.filter((sheet) => !sheet.isHidden || sheet === named);
  const sheets = shown.length > 0 ? shown : filled;
  if (sheets.length === 1) return sheets[0];

  const headers = new Map(
    sheets.map((sheet) => [sheet, likeliestHeader(sheet, recall)?.cells ?? []]),
  );
  const isKey = (heading: string): boolean =>
    (kind ? [kind] : (['teams', 'results'] as const)).some((one) =>
      KEY_COLUMNS.some((meaning) => meaningOf(heading, one)?.meaning === meaning),
    );
  const [fitting, rival] = [...headers].filter(([, cells]) => cells.some(isKey) || recall(cells));
  const chosen = named ?? (rival ? undefined : fitting?.[0]);
  draft.ask({
    id: 'worksheet',
    text: 'Which sheet of the workbook is to be read?',
    options: [...headers].map(([sheet, cells]) => ({
      label: sheet.name,
      cells: truncated(cells.filter(Boolean).join(', ')),
      choices: { sheet: sheet.name },
      flag: `--sheet ${asArgument(sheet.name)}`,
      isChosen: sheet === chosen,
    })),
  });
  return chosen;
}
