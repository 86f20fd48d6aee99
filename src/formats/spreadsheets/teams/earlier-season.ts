import { nameKey } from '../../../tournament/names';
import { yesOrNo } from '../cells/plain-words';
import { digestOf, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { teamKeyOf } from './team-row';

/** An export does not say which season it is of, and last year's would bring last year's payments. */
export function withoutPastExport(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
): TableRow[] {
  if (!table.isOwnExport) return rows;
  const { number, teams } = draft.situation.season;
  const atDesk = new Map(teams.map((team) => [nameKey(team.name), team]));
  const bringsNews = rows.some((row) => {
    const team = atDesk.get(teamKeyOf(row));
    return !team || (!team.paid && yesOrNo(row.cells.Paid ?? '') === 'yes');
  });
  // Released versions wrote Canceled, and no date of canceling, only for a past season.
  const isArchive = table.hasHeader('Canceled') && !table.hasHeader('Canceled on');
  return withoutEarlierSeason(draft, rows, isArchive || (number > 1 && bringsNews) ? rows : [], {
    id: `past export ${digestOf(rows.map(teamKeyOf).sort())}`,
    text: 'This may be the list of a past season’s teams, with its payments. Are they entering this one?',
  });
}

/** Asks about the `earlier` rows, and returns all the rows as staff want them. */
export function withoutEarlierSeason(
  draft: ImportDraft,
  rows: TableRow[],
  earlier: TableRow[],
  question: { id: string; text: string },
): TableRow[] {
  if (earlier.length === 0) return rows;
  const choice = draft.lastingAnswerTo({
    ...question,
    subject: 'earlier season',
    options: {
      'leave out': 'No, leave them out',
      'import unpaid': 'Yes, unpaid and last in line',
      import: 'Yes, as the file has them',
    },
  });
  return rows.flatMap((row) => {
    if (choice === 'import' || !earlier.includes(row)) return row;
    const {
      Paid: _paid,
      Pool: _pool,
      Waitlisted: _waitlisted,
      'Signed up': _time,
      ...cells
    } = row.cells;
    return choice === 'import unpaid' ? { ...row, cells } : [];
  });
}
