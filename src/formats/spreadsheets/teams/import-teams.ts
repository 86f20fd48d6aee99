import { findTeam, withTeam } from '../../../tournament/actions/change';
import { addTeam } from '../../../tournament/actions/teams';
import { shownName } from '../../../tournament/division';
import { isSameName, nameKey } from '../../../tournament/names';
import { Refused } from '../../../tournament/refused';
import type { ImportedRow, ImportedValues, Team } from '../../../tournament/season';
import { paidWords } from '../cells/plain-words';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { isEntered, noteSubmissions } from './canceled-teams';
import { askForDecidingColumns } from './deciding-columns';
import { withoutPastExport } from './earlier-season';
import { mergeRow } from './merge-row';
import { warnOfUnclearPayments, type UnclearPayment } from './payments';
import { askIfRenamed } from './rename-question';
import { oneRowPerTeam } from './repeated-names';
import { inSignUpOrder, insistOnOrder } from './sign-up-order';
import {
  matchRows,
  outdatedDivisionCell,
  rememberRow,
  type KnownTeam,
  type RowMatch,
  type TeamHistory,
} from './team-history';
import { divisionForBlank, readTeamRow, type TeamRow } from './team-row';
import { updateTeam } from './update-team';
import { applyStatusRequests, type StatusRequest } from './waitlist-changes';

/** A row's team, and what the next import is to compare the row with. */
type Entry = Pick<ImportedRow, 'team' | 'values'>;

/** Adds the new teams, and brings in what has changed in the sheet since the last import. */
export function importTeams(draft: ImportDraft, table: ImportTable, allRows: TableRow[]): void {
  askForDecidingColumns(table);
  const payments = paidWords(
    draft.situation.content.payment.fee,
    allRows.flatMap(({ cells }) => cells.Paid ?? []),
  );
  const current = withoutPastExport(draft, table, allRows);
  const rows = oneRowPerTeam(draft, table, inSignUpOrder(draft, table, current));
  const matches = matchRows(draft, table, rows);
  const requests: StatusRequest[] = [];
  const arrivals: Team[] = [];
  const unclear: UnclearPayment[] = [];

  function importNew(row: TeamRow, said: ImportedValues, removed?: TeamHistory): Entry | undefined {
    const team = offerNewTeam(draft, table, row, said, removed);
    if (team && (said.status ?? 'registered') === 'registered') arrivals.push(team);
    return team && { team: team.id, values: { ...importableValuesOf(team), ...said } };
  }

  function importKnown(row: TeamRow, said: ImportedValues, match: KnownTeam): Entry | undefined {
    const { team, own } = match;
    const isIn = isEntered(draft, row, said, match);
    if (isIn === null) return undefined;
    if (!isIn)
      return {
        team: team.id,
        values: { ...own?.values, name: said.name, ...(said.status && { status: said.status }) },
      };
    const choice = askIfRenamed(draft, row, said.name, match);
    if (choice === null) return undefined;
    if (choice === 'new team') return importNew(row, said);

    const { wanted, remembered } = mergeRow(draft, table, row, match, said, choice === 'same team');
    // For as long as the sheet says that a team has canceled, staff are told that it has a place.
    const { status = said.status === 'cancelled' ? said.status : undefined, ...fields } = wanted;
    updateTeam(draft, row, team.id, fields);
    if (status && team.status !== 'cancelled') requests.push({ row, team: team.id, status });
    return { team: team.id, values: remembered };
  }

  function importRow(row: TeamRow, match?: RowMatch): void {
    const team = match?.team;
    const outdated = outdatedDivisionCell(draft, row, match);
    const cells = outdated ? { ...row.cells, Division: undefined } : row.cells;
    const said = readTeamRow(draft, table, { ...row, cells }, team);
    const paid = cells.Paid && table.lookUp('Paid', cells.Paid, payments);
    // An unclear word takes back this sheet's own earlier yes, but not a payment that staff marked.
    if (paid || (cells.Paid && match?.own?.values.paid)) said.paid = paid === 'yes';
    const entry = team ? importKnown(row, said, { ...match, team }) : importNew(row, said, match);
    if (!entry) return;

    const { 'Signed up': signedUp, Division: text } = cells;
    const { division } = entry.values;
    const name = draft.situation.divisions.find(({ id }) => id === division)?.name;
    const divisionCell = outdated ?? (text && name && division === said.division && { text, name });
    rememberRow(draft, {
      ...entry,
      source: table.source,
      ...(signedUp && { signedUp }),
      ...(divisionCell && { divisionCell }),
    });
    noteSubmissions(draft, row, entry.team);
    if (!paid) unclear.push({ team: entry.team, text: cells.Paid });
  }

  for (const row of rows) draft.tryRow(row, () => importRow(row, matches.get(row)));
  applyStatusRequests(draft, requests);
  warnOfUnclearPayments(draft, unclear);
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
  const ifLeftOut = `Add ${said.name}${removed ? ', which was removed at the desk' : ''}`;
  if (draft.staysOut(id, said.name, ifLeftOut, removed !== undefined)) return undefined;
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
