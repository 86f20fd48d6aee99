import { statusOnArrival } from '../../../tournament/actions/teams';
import { asEntered } from '../../../tournament/cancellation';
import { groupBy } from '../../../tournament/group-by';
import { nameKey } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import type { ImportedValues, Team } from '../../../tournament/season';
import { truncated } from '../../quoting';
import { rowLines, rowsNamed } from '../cells/cell-text';
import { digestOf, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { importedRowsOf, type KnownTeam } from './team-history';
import { statusIn, teamKeyOf, type TeamRow } from './team-row';

const options = { 'enter again': 'Yes, last in line', 'stay canceled': 'No, it stays canceled' };

/** A canceled row gives up its turn, so a later row for that name is a new entry. */
export function withoutCanceledEntries(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
): TableRow[] {
  const dropped = new Set<TableRow>();
  for (const namesakes of groupBy(rows.filter(teamKeyOf), teamKeyOf).values()) {
    if (namesakes.length === 1) continue;
    const at = namesakes.findLastIndex((row) => {
      let status;
      draft.check(row, () => (status = statusIn(table, row)));
      return status === 'cancelled';
    });
    const [canceled, later] = [namesakes.slice(0, at + 1), namesakes.slice(at + 1)];
    const name = later[0]?.cells.Team;
    if (at < 0 || !name) continue;
    const choice = draft.lastingAnswerTo({
      options,
      id: `again ${digestOf([nameKey(name), canceled.length, later.length])}`,
      subject: name,
      text: `${truncated(name)} is canceled in ${rowsNamed(canceled.slice(-1))}, and signs up again in ${rowsNamed(later)}. Is it entering?`,
    });
    for (const row of choice === 'enter again' ? canceled : later) dropped.add(row);
  }
  return rows.filter((row) => !dropped.has(row));
}

/**
 * Asks whether a row brings back a team that has canceled, unless the row is only the old entry.
 * Returns whether the team is entered now, or null while the question is open.
 */
export function isEntered(
  draft: ImportDraft,
  row: TeamRow,
  said: ImportedValues,
  history: KnownTeam,
): boolean | null {
  const { team, own } = history;
  if (team.status !== 'cancelled') return true;
  if (said.status === 'cancelled') return false;
  const signedUp = row.cells['Signed up'];
  const earlier = importedRowsOf(history);
  const isSameTime = earlier.some((one) => one.signedUp === signedUp);
  const isNewEntry =
    row.submissions ?? (own?.values.status === 'cancelled' || (signedUp && !isSameTime));
  if (!isNewEntry && (own ?? signedUp)) return false;
  const id = entryId(row, team.id);
  const choice = draft.answerTo({
    id,
    subject: team.name,
    text: `${team.name} has canceled, but row ${row.number} signs it up. Is it entering again?`,
    rows: rowLines([row]),
    options,
    // A treasurer's list, or an older export, may simply still have the team.
    otherwise: isNewEntry ? undefined : 'it stays canceled',
  });
  if (!choice) return null;
  draft.memory.decisions[id] = 'stay canceled';
  return choice === 'enter again' && enterAgain(draft, row, team);
}

/** A form that was sent twice before its team canceled is no new entry afterward. */
export function noteSubmissions(draft: ImportDraft, row: TeamRow, team: TeamId): void {
  if (row.submissions) draft.memory.decisions[entryId(row, team)] = 'stay canceled';
}

function entryId({ submissions, cells }: TeamRow, team: TeamId): string {
  return `again ${digestOf([team, submissions?.length, cells['Signed up']])}`;
}

function enterAgain(draft: ImportDraft, row: TableRow, team: Team): boolean {
  const { situation } = draft;
  const status = statusOnArrival(situation, team.division);
  const others = situation.season.teams.filter(({ id }) => id !== team.id);
  const season = { ...situation.season, teams: [...others, asEntered(team, status)] };
  const hasBan = season.bans.some(({ teamId }) => teamId === team.id);
  return draft.offer(row, {
    id: `${team.id}: again`,
    text: `Enter ${team.name} again${status === 'waitlisted' ? ', on the waitlist' : ''}`,
    season,
    counts: 'changed',
    consequences: hasBan ? [`${team.name} keeps its ban until it is lifted at the desk.`] : [],
  });
}
