import { findTeam, withTeam } from '../../../tournament/actions/change';
import { addTeam } from '../../../tournament/actions/teams';
import { shownName } from '../../../tournament/division';
import { isSameName, listOf, nameKey } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import type { ImportedValues, Team } from '../../../tournament/season';
import { quoted, truncated } from '../../quoting';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { mergeRow } from './merge-row';
import { askIfRenamed } from './rename-question';
import { oneRowPerTeam } from './repeated-names';
import { inSignUpOrder } from './sign-up-order';
import {
  matchRows,
  outdatedDivisionCell,
  rememberRow,
  type RowMatch,
  type TeamHistory,
} from './team-history';
import { divisionForBlank, readTeamRow } from './team-row';
import { updateTeam } from './update-team';
import { applyStatusRequests, type StatusRequest } from './waitlist-changes';

/** Adds the new teams, and brings in what has changed in the sheet since the last import. */
export function importTeams(
  draft: ImportDraft,
  table: ImportTable,
  allRows: TableRow[],
  isInPastSeason: boolean,
): void {
  // Only a past season's export has a Canceled column.
  const isPastSeason =
    table.isOwnExport && (isInPastSeason || table.columnFor('Canceled') !== undefined);
  const rows = oneRowPerTeam(draft, inSignUpOrder(draft, table, allRows, isPastSeason));
  const matches = matchRows(draft, table, rows);
  const listsKnownTeams = [...matches.values()].some(({ likeness }) => !likeness);
  const requests: StatusRequest[] = [];

  function importRow(row: TableRow, match?: RowMatch): void {
    const { Division: text, ...otherCells } = row.cells;
    const outdated = outdatedDivisionCell(draft, row, match);
    const toRead = outdated ? { ...row, cells: otherCells } : row;
    const said = readTeamRow(draft, table, toRead, match?.team);
    const remember = (team: TeamId, values: ImportedValues): void => {
      const signedUp = row.cells['Signed up'];
      const name = draft.situation.divisions.find(({ id }) => id === values.division)?.name;
      const divisionCell =
        outdated ?? (text && name && values.division === said.division && { text, name });
      rememberRow(draft, {
        team,
        source: table.source,
        ...(signedUp && { signedUp }),
        ...(divisionCell && { divisionCell }),
        values,
      });
    };
    const { team, likeness } = match ?? {};
    if (match && team?.status === 'cancelled') {
      if (said.status !== 'cancelled' && !match.own)
        draft.warnings.push(`${team.name} has canceled, so its row is left out.`);
      return remember(team.id, { ...match.own?.values, name: said.name });
    }
    const choice =
      match &&
      team &&
      likeness &&
      askIfRenamed(draft, row, said, { ...match, team, likeness }, listsKnownTeams);
    if (choice === null) return;
    if (!match || !team || choice === 'new team') {
      const added = offerNewTeam(draft, table, row, said, team ? undefined : match);
      if (added) remember(added.id, { ...importableValuesOf(added), ...said });
      return;
    }
    const { wanted, remembered } = mergeRow(draft, table, row, { ...match, team }, said);
    const { status, ...fields } = wanted;
    if (choice === 'same team') delete fields.name;
    updateTeam(draft, row, team.id, fields);
    if (status) requests.push({ row, team: team.id, status });
    remember(team.id, remembered);
  }

  for (const row of rows) draft.tryRow(row, () => importRow(row, matches.get(row)));
  applyStatusRequests(draft, requests);
  warnOfUnclearPayments(draft, table, rows, matches);
}

/** One line for each word under Paid that is neither a plain yes nor a plain no. */
function warnOfUnclearPayments(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
  matches: Map<TableRow, RowMatch>,
): void {
  const namesByLine = new Map<string, string[]>();
  for (const row of rows) {
    const { Paid: text, Team: name } = row.cells;
    const { team, own } = matches.get(row) ?? {};
    // If staff marked it paid at the desk, they have settled what the word means.
    if (!text || !name || table.lookUp('Paid', text) || (team?.paid && !own?.values.paid)) continue;
    const line = `${team?.paid ? 'Left paid, though' : 'Left unpaid, since'} Paid is ${quoted(text)}`;
    namesByLine.set(line, [...(namesByLine.get(line) ?? []), truncated(name)]);
  }
  for (const [line, names] of namesByLine) draft.warnings.push(`${line}: ${listOf(names, 'and')}.`);
}

function importableValuesOf(team: Team): ImportedValues {
  const { name, division, captain, email, phone, note, paid, pool, status } = team;
  return { name, division, captain, email, phone, note, paid, pool, status };
}

/** Returns the new team, unless it is left out. `removed` is the team that the row once was. */
function offerNewTeam(
  draft: ImportDraft,
  table: ImportTable,
  row: TableRow,
  said: ImportedValues,
  removed?: TeamHistory,
): Team | undefined {
  const { situation } = draft;
  const { status, ...fields } = said;
  const id = `add: ${nameKey(said.name)}`;
  if (draft.staysOut(id, said.name, removed !== undefined)) {
    const text = `Add ${said.name}${removed ? ', which was removed at the desk' : ''}`;
    draft.changes.push({ id, text, consequences: [], isLeftOut: true });
    return undefined;
  }
  const holder = situation.season.teams.find(({ name }) => isSameName(name, said.name));
  if (holder) {
    draft.warnings.push(
      `Row ${row.number} is left out: ${holder.name} is the desk’s name for the team of another row.`,
    );
    return undefined;
  }

  const division = fields.division ?? divisionForBlank(situation.divisions, table);
  const { season, value } = addTeam(situation, { ...fields, division });
  const added = findTeam(season, value?.team ?? '');
  const team: Team = status && status !== 'registered' ? { ...added, status } : added;
  const consequences = [...(value?.warnings ?? [])];
  if (season.draw && team.status === 'registered')
    consequences.push(`${team.name} is not in the published draw.`);
  const standing = { registered: '', waitlisted: 'waitlist', cancelled: 'canceled' }[team.status];
  const place = [shownName(situation.divisions, division), standing]
    .filter(Boolean)
    .join(team.status === 'cancelled' ? ', ' : ' ');
  const text = `Add ${team.name}${place && ` (${place})`}`;
  draft.offer(row, { id, text, season: withTeam(season, team), counts: 'added', consequences });
  draft.memory.rows = draft.memory.rows.filter((one) => one.team !== removed?.id);
  return team;
}
