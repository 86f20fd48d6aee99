import { dayOf } from '../../../tournament/actions/change';
import { groupBy } from '../../../tournament/group-by';
import { countOf } from '../../../tournament/names';
import { quoted } from '../../quoting';
import { rowLines, rowsNamed, wordsOf } from '../cells/cell-text';
import { gameStatusWords, saysNothing } from '../cells/plain-words';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { doubtfulRemark } from './forfeits';
import { alreadyHasResult, isBetween, readResultRow, type ResultRow } from './result-row';
import { stageIn } from './row-place';
import { hasScores } from './scores';

/** The rows that hold a final result. Every other row is counted as a game to come, or named. */
export function finalResultsIn(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
): ResultRow[] {
  if (table.unreadColumns.some(({ heading }) => /\b(status|state)\b/.test(wordsOf(heading))))
    table.askForColumn('Status', { text: 'Which column says whether a game is final?' });
  const results: ResultRow[] = [];
  const leftOut: { number: number; reason: string }[] = [];
  let unplayed = 0;

  for (const row of rows) {
    if (stageIn(row, draft.situation) === 'Break') continue;
    draft.check(row, () => {
      const { Status: text, Forfeit: forfeit = '' } = row.cells;
      const status = text && table.valueOf('Status', text, gameStatusWords);
      const isForfeit = status === 'forfeit' || !saysNothing(forfeit);
      const hasEnding = hasScores(row) || doubtfulRemark(row);
      const { number } = row;
      if (isForfeit || (hasEnding && status !== 'not final'))
        results.push(readResultRow(draft, table, row, status));
      else if (hasEnding) leftOut.push({ number, reason: `Not final (${quoted(text ?? '')})` });
      else if (text && status !== 'not final')
        leftOut.push({ number, reason: `${quoted(text)}, but with no score` });
      else unplayed += 1;
    });
  }
  for (const [reason, skipped] of groupBy(leftOut, (one) => one.reason))
    draft.warnAbout(skipped, `${reason}, and so left out`);
  if (unplayed > 0) draft.remarks.push(`${countOf(unplayed, 'row')} with no score.`);
  return withoutUnplayedZeros(draft, table, results);
}

/** A workbook may hide its zeros, and a league's program may list each game to come as 0–0. */
function withoutUnplayedZeros(
  draft: ImportDraft,
  table: ImportTable,
  results: ResultRow[],
): ResultRow[] {
  const { games } = dayOf(draft.situation);
  const zeros = results.filter(
    (result) =>
      Object.values(result.goals).join() === '0,0' &&
      !result.row.cells.Status &&
      !result.shootoutWinner &&
      !games.some((game) => isBetween(game, result) && alreadyHasResult(game, result)),
  );
  const isDoubtful =
    table.layout.sheet.name !== '' ||
    table.columnFor('Status') ||
    (zeros.length > 2 && !table.isOwnExport);
  if (zeros.length === 0 || !isDoubtful) return results;
  const rows = zeros.map(({ row }) => row);
  const choice = draft.answerTo({
    id: '0-0',
    subject: '0-0',
    text: `The score is 0–0 in ${rowsNamed(rows)}. Is that a tie, or a game still to play?`,
    rows: rowLines(rows),
    options: { tie: 'A tie', 'no result': 'Still to play' },
  });
  if (choice === 'no result')
    draft.remarks.push(`${countOf(rows.length, 'row')} of 0–0 still to play.`);
  return choice === 'tie' ? results : results.filter((result) => !zeros.includes(result));
}
