import { z } from 'zod/mini';
import type { ColumnMeaning } from '../../../shared/imports';
import { teamFields } from '../../../tournament/actions/schema';
import type { Division, DivisionId } from '../../../tournament/division';
import { nameKey } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import {
  contactFields,
  contactOf,
  limits,
  type ImportedValues,
  type Team,
} from '../../../tournament/season';
import { quoted, truncated } from '../../quoting';
import { isEmail } from '../cells/cell-text';
import { divisionNamedIn } from '../cells/division-names';
import {
  canceledWords,
  entryStatusWords,
  waitlistedWords,
  yesOrNo,
  type Vocabulary,
} from '../cells/plain-words';
import { RowSkipped, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { statusByRemark } from './deciding-columns';
import type { Person } from './likeness';

const rowFields = z.partial(teamFields, { division: true });
// How a spreadsheet saves a long number that it shows in a narrow column.
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;

/** A team's one row, which stands for all the rows that it was sent in. */
export interface TeamRow extends TableRow {
  /** The team's rows in the sheet, first to last, if it has more than one. */
  submissions?: TableRow[];
}

export function teamKeyOf({ cells }: TableRow): string {
  return nameKey(cells.Team ?? '');
}

/** What a row says of its team, apart from its payment. A field that it leaves empty has no key. */
export function readTeamRow(
  draft: ImportDraft,
  table: ImportTable,
  row: TableRow,
  known?: Team,
): ImportedValues {
  const { cells, number } = row;
  const warn = (text: string): void => void draft.warnings.push(`Row ${number}: ${text}`);
  const status = statusIn(table, row);

  // The notes in a table of standings are about ties, and are not the teams' own.
  const note = Array.from((table.isStandings ? '' : noteIn(row)).slice(0, 2 * limits.note + 2));
  if (note.length > limits.note) {
    warn(`The note is cut to ${limits.note} characters.`);
    note.splice(limits.note - 1, Infinity, '…');
  }
  const { email, phone, leftOver } = contactIn(cells, known);
  if (leftOver)
    warn(`Contact ${quoted(leftOver)} is left out, since Email and Phone say otherwise.`);
  const hasLostDigits = ROUNDED_NUMBER.test(phone ?? '');
  if (hasLostDigits)
    warn(
      `The phone number ${phone} has lost digits, and is left out. Format that column as text, and type it again.`,
    );

  const parsed = rowFields.safeParse({
    name: cells.Team ?? '',
    division: divisionIn(draft.situation.divisions, table, cells.Division),
    captain: personIn(row).captain,
    email,
    phone: hasLostDigits ? undefined : phone,
    note: note.join('') || undefined,
    pool: cells.Pool,
  });
  if (!parsed.success)
    throw new Refused(parsed.error.issues.map(({ message }) => message).join(' '));

  const said = Object.entries({ ...parsed.data, status }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...Object.fromEntries(said), name: parsed.data.name };
}

/** Whether the row gives its team a place, puts it on the waitlist, cancels it, or does not say. */
export function statusIn(table: ImportTable, row: TableRow): Team['status'] | undefined {
  const { cells } = row;
  const read = (meaning: ColumnMeaning, words: Vocabulary): string | undefined =>
    cells[meaning] && table.valueOf(meaning, cells[meaning], words);
  const [entry, waitlisted] = [
    read('Entry status', entryStatusWords),
    read('Waitlisted', waitlistedWords),
  ];
  if (read('Canceled', canceledWords) === 'yes' || entry === 'canceled') return 'cancelled';
  if (waitlisted === 'yes' || entry === 'waitlisted') return 'waitlisted';
  const remark = statusByRemark(table, row);
  if (remark === 'canceled') return 'cancelled';
  if (remark === 'waitlisted') return remark;
  return (waitlisted ?? entry) ? 'registered' : undefined;
}

/** The division of a new team whose row gives none. Staff say which, unless there is only one. */
export function divisionForBlank(draft: ImportDraft, table: ImportTable): DivisionId {
  const { divisions } = draft.situation;
  if (divisions.length === 1) return divisions[0]?.id ?? '';
  // An answer for the whole file, given on the command line, makes the column needless.
  const names = divisions.map(({ name }) => name);
  if (
    !draft.decided([''], names) &&
    !table.columnFor('Division') &&
    table.askForColumn('Division', { text: 'Which column holds each team’s division?' })
  )
    throw new RowSkipped();
  return table.divisionOf('', divisions).id;
}

function divisionIn(
  divisions: Division[],
  table: ImportTable,
  text?: string,
): DivisionId | undefined {
  if (divisions.length === 1) return undefined;
  if (!table.columnFor('Division')) return divisionNamedIn(table.layout.sheet.name, divisions)?.id;
  return text && table.divisionOf(text, divisions).id;
}

export function personIn({ cells }: TableRow): Person {
  const { email, phone } = contactIn(cells);
  const inParts = [cells['First name'], cells['Last name']].filter(Boolean).join(' ');
  return { captain: cells.Captain ?? (inParts || undefined), email, phone };
}

/** An answer such as "Yes" says nothing without its question. */
function noteIn({ entries }: TableRow): string {
  return entries
    .filter(({ meaning }) => meaning === 'Note')
    .map(({ heading, text }) => {
      const needsQuestion = heading && !/^(notes?|comments?)$/i.test(heading) && yesOrNo(text);
      return needsQuestion ? `${truncated(heading).replace(/[?:]$/, '')}: ${text}` : text;
    })
    .join('; ');
}

/** An export has Contact beside Email and Phone, and any of the three may have been edited. */
function contactIn(
  cells: TableRow['cells'],
  known?: Team,
): { email?: string; phone?: string; leftOver?: string } {
  const { Contact: contact, Email: email, Phone: phone } = cells;
  const own = contactOf({ email: email ?? '', phone: phone ?? '' });
  const stored = known && contactOf(known);
  if (!contact || contact === own || contact === stored) return { email, phone };

  const [, first = '', rest] = /^(\S+), ([^@]+)$/.exec(contact) ?? [];
  const split = isEmail(first) ? { email: first, phone: rest } : contactFields(contact);
  const parts = { email: split.email || undefined, phone: split.phone || undefined };
  if (own === stored) return parts;
  const merged = { email: email ?? parts.email, phone: phone ?? parts.phone };
  const isKept = Object.values(parts).every(
    (part) => !part || part === merged.email || part === merged.phone,
  );
  return { ...merged, leftOver: isKept ? undefined : contact };
}
