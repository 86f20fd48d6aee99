import { wordsOf } from '../cells/cell-text';
import { saysNothing } from '../cells/plain-words';
import type { ImportTable } from '../import-table';

// These patterns decide nothing. They only make a question one that has to be answered.
const STATUS_HEADER =
  /\b(status|cancel+ed|cancel+ation date|refunded|refunds?$|withdr\w+|dropped|waitlisted|^wait(ing)? ?list$|^(active|confirmed|approved)$)\b/;
const STATUS_CELL =
  /\b(cancel+ed|refunded|withdr[ae]wn?|dropped|pulled out|void(ed)?|declined|rejected|deleted|not attending|wait(ing)? ?list(ed)?)\b/;

/**
 * Columns that decide money or a place are read only under their plain names, so staff are asked
 * whether any unread column is one of them.
 */
export function askForDecidingColumns(table: ImportTable): void {
  if (table.isOwnExport || table.isStandings) return;
  table.askForColumn(
    'Paid',
    'Which column says whether a team has paid?',
    'the file marks no team as paid',
  );

  const mayHoldStatus = table.unreadColumns.some(
    ({ heading, texts }) =>
      (STATUS_HEADER.test(wordsOf(heading)) &&
        !/^pay/i.test(heading) &&
        !texts.every(saysNothing)) ||
      texts.some((text) => STATUS_CELL.test(wordsOf(text))),
  );
  if (mayHoldStatus || !(table.columnFor('Waitlisted') ?? table.columnFor('Canceled'))) {
    table.askForColumn(
      'Entry status',
      'Which column says whether an entry is canceled or waitlisted?',
      mayHoldStatus ? undefined : 'every row counts as an entry',
    );
  }
  table.askForColumn(
    'Signed up',
    'Which column says when a team signed up?',
    'teams come in the file’s order',
  );
}
