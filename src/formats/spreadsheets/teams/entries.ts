import { nameKey } from '../../../tournament/names';
import type { TableRow, ImportTable } from '../import-table';
import { yesOrNo } from '../cells/cell-values';
import { listOf, rowsNamed, shortened } from '../cells/cell-text';
import { runsNewestFirst } from './sign-up-order';

/** One row for each team, in the order of signing up. */
export function entriesIn(table: ImportTable): { rows: TableRow[]; warnings: string[] } {
  const isReversed = runsNewestFirst(table.rows.map(({ cells }) => cells['Signed up']));
  const warnings = isReversed
    ? ['The rows run newest first, so the teams arrive from the last row up.']
    : [];

  const byTeam = new Map<string | number, TableRow[]>();
  for (const row of isReversed ? table.rows.toReversed() : table.rows) {
    const key = row.cells.Team && !row.fault ? nameKey(row.cells.Team) : row.number;
    byTeam.set(key, [
      ...(byTeam.get(key) ?? []),
      { ...row, cells: { ...row.cells, Note: noteIn(row) } },
    ]);
  }
  const rows = [...byTeam.values()].map((same) => {
    const merged = same.reduce(resubmitted);
    const differing = Object.entries(merged.cells).flatMap(([meaning, text]) => {
      const texts = same.map(({ cells }) => cells[meaning as keyof TableRow['cells']]);
      return meaning !== 'Team' &&
        meaning !== 'Signed up' &&
        texts.some((one) => one && one !== text)
        ? meaning
        : [];
    });
    if (same.length > 1) {
      const effect =
        differing.length > 0
          ? `, which differ in ${listOf(differing, 'and')}. The later one, row ${merged.number}, counts`
          : '. It is entered once';
      warnings.push(`${shortened(merged.cells.Team ?? '')} is in ${rowsNamed(same)}${effect}.`);
    }
    return merged;
  });
  return { rows, warnings };
}

/** As if the two had been imported in turn: the team keeps its place in line and its spelling. */
function resubmitted(earlier: TableRow, later: TableRow): TableRow {
  const filled = Object.entries(later.cells).filter(
    ([meaning, text]) => text && meaning !== 'Team',
  );
  return { ...later, cells: { ...earlier.cells, ...Object.fromEntries(filled) } };
}

/** An answer such as "Yes" says nothing without its question. */
function noteIn({ entries }: TableRow): string | undefined {
  const notes = entries
    .filter(({ meaning }) => meaning === 'Note')
    .map(({ heading, text }) => {
      const needsQuestion =
        heading &&
        !/^(notes?|comments?)$/i.test(heading) &&
        (yesOrNo(text) || /waiver/i.test(heading));
      return needsQuestion ? `${shortened(heading).replace(/[?:]$/, '')}: ${text}` : text;
    });
  return notes.join('; ') || undefined;
}
