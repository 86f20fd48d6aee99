import { z } from 'zod/mini';
import { teamFields } from '../../../tournament/actions/schema';
import type { Division, DivisionId } from '../../../tournament/division';
import { Refused } from '../../../tournament/refused';
import {
  contactFields,
  contactOf,
  limits,
  type ImportedValues,
  type Team,
} from '../../../tournament/season';
import { quoted, truncated } from '../../quoting';
import { isEmail } from '../cells/cell-types';
import { yesOrNo, type VocabularyColumn } from '../cells/cell-values';
import { divisionMeantBy } from '../cells/division-names';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import type { Person } from './likeness';

const rowFields = z.partial(teamFields, { division: true });
// How a spreadsheet saves a long number that it shows in a narrow column.
const ROUNDED_NUMBER = /^\d([.,]\d+)?E\+\d+$/i;

/** What a row says of its team. What it leaves empty, or says unclearly, has no key. */
export function readTeamRow(
  draft: ImportDraft,
  table: ImportTable,
  row: TableRow,
  known?: Team,
): ImportedValues {
  const { cells, number } = row;
  const warn = (text: string): void => void draft.warnings.push(`Row ${number}: ${text}`);
  const valueOf = (meaning: VocabularyColumn): string | undefined =>
    cells[meaning] && table.valueOf(meaning, cells[meaning]);

  const note = Array.from(noteIn(row).slice(0, 2 * limits.note + 2));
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
  const paid = cells.Paid && table.lookUp('Paid', cells.Paid);

  const parsed = rowFields.safeParse({
    name: cells.Team ?? '',
    division: divisionIn(draft.situation.divisions, table, cells.Division),
    captain: personIn(row).captain,
    email,
    phone: hasLostDigits ? undefined : phone,
    note: note.join('') || undefined,
    pool: cells.Pool,
    paid: paid ? paid === 'yes' : undefined,
  });
  if (!parsed.success)
    throw new Refused(parsed.error.issues.map(({ message }) => message).join(' '));

  const [entry, waitlisted] = [valueOf('Entry status'), valueOf('Waitlisted')];
  let status: Team['status'] | undefined;
  if (valueOf('Canceled') === 'yes' || entry === 'canceled') status = 'cancelled';
  else if (waitlisted === 'yes' || entry === 'waitlisted') status = 'waitlisted';
  else if (waitlisted ?? entry) status = 'registered';
  const said = Object.entries({ ...parsed.data, status }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...Object.fromEntries(said), name: parsed.data.name };
}

/** For a new team whose row gives no division. Staff say which, unless there is only one. */
export function divisionForBlank(divisions: Division[], table: ImportTable): DivisionId {
  const name = divisions.length > 1 && table.valueOf('Division', '');
  return divisions.find((division) => !name || division.name === name)?.id ?? '';
}

function divisionIn(
  divisions: Division[],
  table: ImportTable,
  text?: string,
): DivisionId | undefined {
  if (divisions.length === 1) return undefined;
  if (!table.columnFor('Division')) return divisionMeantBy(table.sheetName, divisions)?.id;
  const name = text && table.valueOf('Division', text);
  return divisions.find((division) => division.name === name)?.id;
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
      const needsQuestion =
        heading &&
        !/^(notes?|comments?)$/i.test(heading) &&
        (yesOrNo(text) || /waiver/i.test(heading));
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
