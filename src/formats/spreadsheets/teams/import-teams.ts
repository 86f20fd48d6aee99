import { findTeam, withTeam } from '../../../tournament/actions/change';
import { addTeam } from '../../../tournament/actions/teams';
import { shownName } from '../../../tournament/division';
import { isSameName, nameKey } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import type { ImportedValues, Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { isEntered, noteSubmissions } from './canceled-teams';
import { askForDecidingColumns, statusByRemark } from './deciding-columns';
import { withoutPastExport } from './earlier-season';
import { mergeRow } from './merge-row';
import { Payments } from './payments';
import { askIfRenamed } from './rename-question';
import { oneRowPerTeam } from './repeated-names';
import { inSignUpOrder, insistOnOrder } from './sign-up-order';
import {
  matchRows,
  outdatedDivisionCell,
  rememberRow,
  type RowMatch,
  type TeamHistory,
} from './team-history';
import { divisionForBlank, readTeamRow, type TeamRow } from './team-row';
import { updateTeam } from './update-team';
import { applyStatusRequests, type StatusRequest } from './waitlist-changes';

export interface TeamsOptions {
  /** The fee, as the settings word it. */
  fee?: string;
  /** The file lies in the folder of a past season. */
  isInPastSeason: boolean;
}

/** Adds the new teams, and brings in what has changed in the sheet since the last import. */
export function importTeams(
  draft: ImportDraft,
  table: ImportTable,
  allRows: TableRow[],
  { fee, isInPastSeason }: TeamsOptions,
): void {
  askForDecidingColumns(table);
  const payments = new Payments(draft, table, fee);
  const current = withoutPastExport(draft, table, allRows, isInPastSeason);
  const rows = oneRowPerTeam(draft, table, inSignUpOrder(draft, table, current));
  const matches = matchRows(draft, table, rows);
  const requests: StatusRequest[] = [];
  const arrivals: Team[] = [];

  function importRow(row: TeamRow, match?: RowMatch): void {
    const { Division: text, ...otherCells } = row.cells;
    const outdated = outdatedDivisionCell(draft, row, match);
    const toRead = outdated ? { ...row, cells: otherCells } : row;
    const said = readTeamRow(draft, table, toRead, match?.team);
    Object.assign(said, payments.read(row, match));
    if ((said.status ?? 'registered') === 'registered')
      Object.assign(said, statusByRemark(draft, table, row, match?.team));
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
      noteSubmissions(draft, row, team);
      payments.noteIfUnclear(row, team);
    };
    const { team, likeness } = match ?? {};
    const isIn = match && team ? isEntered(draft, row, said, { ...match, team }) : true;
    if (isIn === false && team)
      remember(team.id, {
        ...match?.own?.values,
        name: said.name,
        ...(said.status && { status: said.status }),
      });
    if (!isIn) return;
    const choice =
      match &&
      team &&
      likeness &&
      askIfRenamed(draft, row, said.name, { ...match, team, likeness });
    if (choice === null) return;
    if (!match || !team || choice === 'new team') {
      const added = offerNewTeam(draft, table, row, said, team ? undefined : match);
      if (added) remember(added.id, { ...importableValuesOf(added), ...said });
      if (added && (said.status ?? 'registered') === 'registered') arrivals.push(added);
      return;
    }
    const { wanted, remembered } = mergeRow(
      draft,
      table,
      row,
      { ...match, team },
      said,
      choice === 'same team',
    );
    const { status, ...fields } = wanted;
    updateTeam(draft, row, team.id, fields);
    if (status && team.status !== 'cancelled') requests.push({ row, team: team.id, status });
    remember(team.id, remembered);
  }

  for (const row of rows) draft.tryRow(row, () => importRow(row, matches.get(row)));
  applyStatusRequests(draft, requests);
  payments.warn();
  const hasRival = (team: Team): boolean =>
    arrivals.some((other) => other !== team && other.division === team.division);
  if (arrivals.some((team) => team.status === 'waitlisted' && hasRival(team)))
    insistOnOrder(draft, table);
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
  if (holder) throw new Refused(`${holder.name} is the desk’s name for the team of another row.`);

  const division = fields.division ?? divisionForBlank(draft, table);
  const { season, value } = addTeam(situation, { ...fields, division });
  const added = findTeam(season, value?.team ?? '');
  // The file does not say when a team canceled, so a refund is left for staff to decide.
  const team: Team = status && status !== 'registered' ? { ...added, status } : added;
  const consequences = [...(value?.warnings ?? [])];
  if (season.draw && team.status === 'registered')
    consequences.push(`${team.name} is not in the published draw.`);
  const standing = { registered: '', waitlisted: 'waitlist', cancelled: 'canceled' }[team.status];
  const place = [shownName(situation.divisions, division), standing]
    .filter(Boolean)
    .join(team.status === 'cancelled' ? ', ' : ' ');
  const details = [place, team.paid ? 'paid' : ''].filter(Boolean).join(', ');
  const text = `Add ${team.name}${details && ` (${details})`}`;
  draft.offer(row, { id, text, season: withTeam(season, team), counts: 'added', consequences });
  draft.memory.rows = draft.memory.rows.filter((one) => one.team !== removed?.id);
  return team;
}
