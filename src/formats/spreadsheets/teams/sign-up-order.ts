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
import { mayHoldTimes } from './deciding-columns';
import { withoutEarlierSeason } from './earlier-season';

/** When a row signed up. NaN if it does not say. */
type SignUpTime = (row: TableRow) => number;

/** The rows that count for this season, first come first. Rows with no time of signing up come last. */
export function inSignUpOrder(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
): TableRow[] {
  const timeOf = signUpTimes(draft, table, rows);
  const lastTournament = lastTournamentDate(draft.situation);
  const earlier = rows.filter((row) => timeOf(row) < Date.parse(lastTournament));
  const current = withoutEarlierSeason(draft, rows, earlier, {
    id: `earlier season: ${table.source}`,
    text: `${countOf(earlier.length, 'team')} (${rowsNamed(earlier)}) signed up before ${formatDate(lastTournament, { dateStyle: 'long' })}, for an earlier season. Are they entering this one?`,
  });

  const undated = rows.filter(({ cells }) => !cells['Signed up']);
  if (table.columnFor('Signed up'))
    draft.warnAbout(undated, 'With no time of signing up, so taken last');
  const unclear = current.filter((row) => row.cells['Signed up'] && Number.isNaN(timeOf(row)));
  const choice =
    unclear.length > 0 &&
    draft.lastingAnswerTo({
      id: `order: ${table.source}`,
      subject: 'order',
      text: `The desk cannot read the time of signing up in ${rowsNamed(unclear)}, such as ${quoted(unclear[0]?.cells['Signed up'] ?? '')}. In which order did the teams sign up?`,
      rows: unclear
        .slice(0, 3)
        .map((row) => `Row ${row.number}: ${row.cells['Signed up']}, ${row.line}`),
      options: {
        'top first': 'The file’s top row first',
        'bottom first': 'The file’s bottom row first',
        ...(unclear.length < current.length && { 'by time': 'By time, with those rows last' }),
      },
      otherwise: 'those rows are taken last, from the top',
    });
  if (choice === 'top first') return current;
  return choice === 'bottom first' ? current.toReversed() : sortedBy(timeOf, current);
}

/** Makes the import wait for its questions about order, since the order decides who gets a place. */
export function insistOnOrder(draft: ImportDraft, table: ImportTable): void {
  const ids = [`order: ${table.source}`, `dates: ${table.source}`];
  if (table.unreadColumns.some(mayHoldTimes)) ids.push('column: Signed up');
  for (const id of ids) delete draft.questions.get(id)?.otherwise;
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
  // A form lists its answers in order, so a reading that keeps them so is the right one.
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
