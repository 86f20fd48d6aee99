import type { Situation } from '../../../tournament/actions/change';
import { addMonths, formatDate } from '../../../tournament/calendar';
import type { IsoDate } from '../../../tournament/format';
import { countOf } from '../../../tournament/names';
import { hasLastSeasonsDate } from '../../../tournament/season-date';
import { quoted } from '../../quoting';
import { rowsNamed } from '../cells/cell-text';
import { parseDateCell } from '../cells/dates';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';

/** When a row signed up. NaN if it does not say. */
type SignUpTime = (row: TableRow) => number;

/** The rows that count for this season, first come first. Those with no time of signing up come last. */
export function inSignUpOrder(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
  isPastSeason: boolean,
): TableRow[] {
  const timeOf = signUpTimes(draft, table, rows);
  const lastTournament = lastTournamentDate(draft.situation);
  const earlier = rows.filter((row) => isPastSeason || timeOf(row) < Date.parse(lastTournament));
  const which = isPastSeason
    ? 'This is the list of a past season’s teams.'
    : `${countOf(earlier.length, 'team')} (${rowsNamed(earlier)}) signed up before ${formatDate(lastTournament, { dateStyle: 'long' })}, for an earlier season.`;
  const choice =
    earlier.length > 0 &&
    draft.lastingAnswerTo({
      id: `earlier season: ${table.source}`,
      subject: 'earlier season',
      text: `${which} Are they entering this one?`,
      options: {
        'leave out': 'No, leave them out',
        'import unpaid': 'Yes, unpaid and last in line',
        import: 'Yes, as the file has them',
      },
    });
  const current = rows.flatMap((row) => {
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

  const ordered = sortedBy(timeOf, current);
  const undated = rows.filter((row) => Number.isNaN(timeOf(row)));
  if (table.columnFor('Signed up') && undated.length > 0) {
    draft.warnings.push(
      `With no full date of signing up, so taken last, in the file’s order: ${rowsNamed(undated)}.`,
    );
  }
  return ordered;
}

/** A year ago, unless a new season has begun and the settings still have the old one's date. */
function lastTournamentDate({ season, tournament, now }: Situation): IsoDate {
  const isOldDate =
    season.number > 1 && tournament < now.date && hasLastSeasonsDate(season, tournament, now.date);
  return isOldDate ? tournament : addMonths(tournament, -12);
}

/** Asks whether 1/2/2027 is in January or February only if that decides who came first. */
function signUpTimes(draft: ImportDraft, table: ImportTable, rows: TableRow[]): SignUpTime {
  const monthFirst: SignUpTime = ({ cells }) =>
    parseDateCell(cells['Signed up'] ?? '', 'month first');
  const dayFirst: SignUpTime = ({ cells }) => parseDateCell(cells['Signed up'] ?? '', 'day first');
  const latest = Date.parse(addMonths(lastTournamentDate(draft.situation), 13));
  const possible = (timeOf: SignUpTime): number =>
    rows.filter((row) => timeOf(row) < latest).length;
  if (possible(monthFirst) !== possible(dayFirst))
    return possible(dayFirst) > possible(monthFirst) ? dayFirst : monthFirst;

  const [one, other] = [sortedBy(monthFirst, rows), sortedBy(dayFirst, rows)];
  const moved = one.find((row, index) => row !== other[index]);
  if (!moved || one.every((row, index) => row === rows[index])) return monthFirst;
  const choice = draft.lastingAnswerTo({
    id: `dates: ${table.source}`,
    subject: 'dates',
    text: `Places go by the time of signing up. Which comes first in ${quoted(moved.cells['Signed up'] ?? '')}?`,
    options: { 'month first': 'The month', 'day first': 'The day' },
    otherwise: 'the month is taken to come first',
  });
  return choice === 'day first' ? dayFirst : monthFirst;
}

function sortedBy(timeOf: SignUpTime, rows: TableRow[]): TableRow[] {
  const dated = rows
    .map((row) => ({ row, time: timeOf(row) }))
    .filter(({ time }) => !Number.isNaN(time));
  // In a sheet that runs newest first, the lower of two rows with one date came first.
  const falls = dated.every(({ time }, index) => time <= (dated[index - 1]?.time ?? Infinity));
  if (falls && dated[0]?.time !== dated.at(-1)?.time) dated.reverse();
  const sorted = dated.sort((a, b) => a.time - b.time).map(({ row }) => row);
  return [...sorted, ...rows.filter((row) => !sorted.includes(row))];
}
