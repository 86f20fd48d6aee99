import { countOf } from '../../../tournament/names';
import { quoted } from '../../quoting';
import type { ImportDraft } from '../import-draft';
import { listsEachTeam } from '../columns/guess-results';
import type { TableRow, ImportTable } from '../import-table';
import { FORFEIT } from '../cells/cell-values';
import { rowsNamed, wordsOf } from '../cells/cell-text';
import { readResultRow, type ResultRow } from './result-row';

export interface FinalResult {
  row: TableRow;
  result: ResultRow;
}

/** The rows that hold a final result. The others are named in warnings. */
export function finalResultsIn(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
): FinalResult[] {
  const lines: FinalResult[] = [];
  const notFinal = new Map<string, TableRow[]>();
  let unplayed = 0;
  const hasStatuses = table.rows.filter(({ cells }) => cells.Status).length > table.rows.length / 2;
  const isMirrored = listsEachTeam(table.columnFor('Away'));
  const unmatched = new Set<string>();

  for (const row of rows) {
    draft.check(row, () => {
      const result = readResultRow(row, table, draft.situation.season);
      // Where the other rows have a status, 0-0 with no status is a form's default, not a result.
      const isUntouched =
        'teams' in result &&
        hasStatuses &&
        !row.cells.Status &&
        Object.values(result.goals).join() === '0,0';
      if ('teams' in result && !isUntouched) {
        // A table of each team's games has every game twice, once from each side.
        if (isMirrored && unmatched.delete(rowKey(result, result.teams.toReversed()))) return;
        unmatched.add(rowKey(result, result.teams));
        lines.push({ row, result });
        const remark = row.unread.find(
          (text) => FORFEIT.test(wordsOf(text)) && !text.startsWith('Counts only'),
        );
        if (remark && result.forfeited.length === 0)
          draft.warnings.push(
            `Row ${row.number} is taken as played, but says ${quoted(remark)} in a column that is not read.`,
          );
        return;
      }
      const status = 'teams' in result ? '0-0 with no status' : result.status;
      if (status) notFinal.set(status, [...(notFinal.get(status) ?? []), row]);
      else unplayed += 1;
    });
  }
  for (const [status, skipped] of notFinal)
    draft.warnings.push(`Not final, and so left out: ${rowsNamed(skipped)} (${status}).`);
  if (unplayed > 0) draft.remarks.push(`${countOf(unplayed, 'row')} with no score.`);
  return lines;
}

function rowKey({ goals, forfeited, stage }: ResultRow, teams: { id: string }[]): string {
  return JSON.stringify([stage, teams.map(({ id }) => [id, goals[id], forfeited.includes(id)])]);
}
