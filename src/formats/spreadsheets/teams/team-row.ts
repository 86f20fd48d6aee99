import { z } from 'zod/mini';
import { teamFields } from '../../../tournament/actions/schema';
import type { TeamFields } from '../../../tournament/actions/teams';
import { Refused } from '../../../tournament/refused';
import { contactFields, contactOf, limits, type Team } from '../../../tournament/season';
import type { TableRow, ImportTable } from '../import-table';
import { isEmail } from '../cells/cell-types';
import { division, type VocabularyColumn } from '../cells/cell-values';
import { quoted } from '../cells/cell-text';

/** What a row says of its team. What it leaves empty is undefined. */
export interface TeamRow {
  fields: Partial<TeamFields> & { name: string };
  status?: Team['status'];
  warnings: string[];
}

const rowFields = z.partial(teamFields, { division: true });

export function readTeamRow(
  { cells, number }: TableRow,
  table: ImportTable,
  known?: Team,
): TeamRow {
  const valueOf = (meaning: VocabularyColumn): string | undefined =>
    cells[meaning] && table.valueOf(meaning, cells[meaning]);
  const warnings: string[] = [];
  const name = cells.Team ?? '';

  const note = Array.from(cells.Note?.slice(0, 2 * limits.note + 2) ?? '');
  const isLong = note.length > limits.note;
  if (isLong) warnings.push(`The note in row ${number} is cut to ${limits.note} characters.`);
  const { email, phone, leftOver } = contactIn(cells, known);
  if (leftOver)
    warnings.push(
      `Row ${number}: Contact ${quoted(leftOver)} is left out, since Email and Phone say otherwise.`,
    );

  const paid = valueOf('Paid');
  const parsed = rowFields.safeParse({
    name,
    division: (table.columnFor('Division')
      ? valueOf('Division')
      : division(table.sheetName)
    )?.toLowerCase(),
    captain:
      cells.Captain ??
      ([cells['First name'], cells['Last name']].filter(Boolean).join(' ') || undefined),
    email,
    phone,
    note: isLong ? `${note.slice(0, limits.note - 1).join('')}…` : cells.Note,
    pool: cells.Pool,
    paid: paid === undefined ? undefined : paid === 'yes',
  });
  if (!parsed.success)
    throw new Refused(parsed.error.issues.map(({ message }) => message).join(' '));

  const [entry, waitlisted] = [valueOf('Entry status'), valueOf('Waitlisted')];
  let status: TeamRow['status'];
  if (valueOf('Canceled') === 'yes' || entry === 'canceled') status = 'cancelled';
  else if (waitlisted === 'yes' || entry === 'waitlisted') status = 'waitlisted';
  else if (waitlisted ?? entry) status = 'registered';
  return { fields: parsed.data, status, warnings };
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
