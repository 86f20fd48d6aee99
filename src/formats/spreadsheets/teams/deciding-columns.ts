import { wordsOf } from '../cells/cell-text';
import { looksLikeDate } from '../cells/dates';
import { entryStatusWords, saysNothing } from '../cells/plain-words';
import type { SheetColumn } from '../columns/sheet-columns';
import type { ImportTable, TableRow } from '../import-table';

// These patterns decide nothing. They put the likely answers first, and insist on an answer.
const PAYMENT_HEADER = /\b(paid|pay\w*|fees?|amount|total)\b/;
const TIME_HEADER = /\b(date|time|when|submitted|created|received)\b/;
const STATUS_HEADER =
  /^(?!pay).*\bstatus$|\b(cancel+ed|refunded|refund amount|withdr\w+|dropped|waitlisted)\b|^(wait(ing)? ?list|cancel+ation( date)?|refunds?|active|confirmed|approved)$/;
const STATUS_CELL =
  /\b(cancel+(ed|ation)?|refund(ed)?|withdr[ae]wn?|dropped|pulled out|void(ed)?|declined|rejected|deleted|not (attending|coming|playing)|wait(ing)? ?list(ed)?)\b/;

/** A long cell is more likely a form's own sentence about canceling. */
function mentionsStatus(text: string): boolean {
  return text.length <= 40 && STATUS_CELL.test(wordsOf(text));
}

function mayHoldStatus({ heading, texts }: SheetColumn): boolean {
  const isNamed = heading.length <= 40 && STATUS_HEADER.test(wordsOf(heading));
  return (isNamed && !texts.every(saysNothing)) || texts.some(mentionsStatus);
}

export function mayHoldTimes({ heading, texts }: SheetColumn): boolean {
  return (
    (TIME_HEADER.test(wordsOf(heading)) && texts.length > 0) ||
    texts.some((text) => looksLikeDate(text) || /\d:\d\d/.test(text))
  );
}

/**
 * Columns that decide money or a place are read only under their plain names, so staff are asked
 * whether any unread column is one of them.
 */
export function askForDecidingColumns(table: ImportTable): void {
  if (table.isOwnExport || table.isStandings) return;
  table.askForColumn('Paid', {
    text: 'Which column says whether a team has paid?',
    otherwise: 'the file marks no team as paid',
    isLikely: ({ heading }) => PAYMENT_HEADER.test(wordsOf(heading)),
  });
  const isSuspected = table.unreadColumns.some(mayHoldStatus);
  if (isSuspected || !(table.columnFor('Waitlisted') ?? table.columnFor('Canceled'))) {
    table.askForColumn('Entry status', {
      text: 'Which column says whether an entry is canceled or waitlisted?',
      otherwise: isSuspected ? undefined : 'every row counts as an entry',
      isLikely: mayHoldStatus,
    });
  }
  table.askForColumn('Signed up', {
    text: 'Which column says when a team signed up?',
    otherwise: 'teams come in the file’s order',
    isLikely: mayHoldTimes,
  });
}

/** What staff take a word such as "Refunded" for, in a column that is not about the status. */
export function statusByRemark(table: ImportTable, { entries }: TableRow): string | undefined {
  const remark = entries.find(({ meaning, text }) =>
    meaning === 'Note' || meaning === 'Paid'
      ? STATUS_CELL.test(wordsOf(text))
      : !meaning && mentionsStatus(text),
  );
  if (!remark || table.isOwnExport || table.isStandings) return undefined;
  const { text, heading } = remark;
  return table.valueOf('Note', text, { ...entryStatusWords, heading, read: () => undefined });
}
