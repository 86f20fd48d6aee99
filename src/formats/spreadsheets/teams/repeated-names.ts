import { groupBy } from '../../../tournament/group-by';
import { isSameName, nameKey } from '../../../tournament/names';
import { limits } from '../../../tournament/season';
import { truncated } from '../../quoting';
import { rowLines, rowsNamed } from '../cells/cell-text';
import { digestOf, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { withoutCanceledEntries } from './canceled-teams';
import { identityOf, isOtherPerson } from './likeness';
import { personIn, teamKeyOf, type TeamRow } from './team-row';

/** One row for each team, in the place of its first. `rows` are in the order of signing up. */
export function oneRowPerTeam(
  draft: ImportDraft,
  table: ImportTable,
  allRows: TableRow[],
): TeamRow[] {
  const rows = withoutCanceledEntries(draft, table, withSheetsNames(draft, table, allRows));
  const named = rows.filter(({ cells, fault }) => cells.Team && !fault);
  const merged = new Map<TableRow | undefined, TeamRow>();
  for (const namesakes of groupBy(named, teamKeyOf).values()) {
    for (const [index, same] of teamsAmong(draft, namesakes).entries())
      merged.set(same[0], withNumberedName(mergeResubmissions(draft, same), index));
  }
  return rows.flatMap((row) => merged.get(row) ?? (named.includes(row) ? [] : row));
}

/** After staff rename a team, its captain may send the form again under the new name. */
function withSheetsNames(draft: ImportDraft, table: ImportTable, rows: TableRow[]): TableRow[] {
  const imported = table.isOwnExport
    ? []
    : draft.memory.rows.filter(({ source }) => source === table.source);
  const importedNames = new Set(imported.map(({ values }) => nameKey(values.name)));
  const teams = new Map(draft.situation.season.teams.map((team) => [nameKey(team.name), team]));
  return rows.flatMap((row) => {
    const team = importedNames.has(teamKeyOf(row)) ? undefined : teams.get(teamKeyOf(row));
    const oldName = team && imported.find((one) => one.team === team.id)?.values.name;
    const oldRow = oldName && rows.find((one) => teamKeyOf(one) === nameKey(oldName));
    if (!team || !oldRow) return row;
    const choice = draft.lastingAnswerTo({
      id: `desk’s name ${digestOf([team.id, teamKeyOf(row)])}`,
      subject: team.name,
      text: `Row ${row.number} enters ${team.name}, which is the desk’s name for ${oldName} in row ${oldRow.number}. Is it that team?`,
      rows: rowLines([oldRow, row]),
      options: {
        'same team': 'Yes: the later row counts',
        'new team': 'No: add it with a 2 in its name',
        'first team': `Leave out row ${row.number}`,
      },
    });
    if (choice === 'same team') return { ...row, cells: { ...row.cells, Team: oldName } };
    return choice === 'new team' ? withNumberedName(row, 1) : [];
  });
}

/** Rows with one name and different captains may be two teams, which only staff can tell. */
function teamsAmong(draft: ImportDraft, namesakes: TableRow[]): TableRow[][] {
  if (namesakes.length === 1) return [namesakes];
  const name = namesakes[0]?.cells.Team ?? '';
  // Whoever was imported under this name keeps it, however the sheet is sorted now.
  const known =
    draft.memory.rows.find(({ values }) => isSameName(values.name, name))?.values ??
    draft.situation.season.teams.find((team) => isSameName(team.name, name));
  const isKnown = (row: TableRow): boolean =>
    !known || !isOtherPerson(identityOf(personIn(row)), identityOf(known));
  const people = new Map(namesakes.map((row) => [row, identityOf(personIn(row))]));
  const byCaptain: TableRow[][] = [];
  for (const [row, person] of people) {
    const same = byCaptain.find((rows) =>
      rows.some((one) => !isOtherPerson(people.get(one) ?? person, person)),
    );
    if (same) same.push(row);
    else byCaptain.push([row]);
  }
  const [first = [], ...others] = byCaptain.sort(
    (a, b) => Number(b.some(isKnown)) - Number(a.some(isKnown)),
  );
  const whoseIs = (rows: TableRow[]): string =>
    rows.flatMap((row) => Object.values(personIn(row))).find(Boolean) ?? '';

  const teams = [first];
  for (const rows of others) {
    const choice = draft.lastingAnswerTo({
      id: `same name ${digestOf([nameKey(name), [whoseIs(first), whoseIs(rows)].sort()])}`,
      subject: name,
      text: `${truncated(name)} is entered by ${truncated(whoseIs(first))} (${rowsNamed(first)}) and by ${truncated(whoseIs(rows))} (${rowsNamed(rows)}). Is it one team?`,
      options: {
        'one team': 'One team: the later row counts',
        'two teams': `Two teams: add a ${teams.length + 1} to the name`,
        'first team': `Leave out ${rowsNamed(rows)}`,
      },
      // An export of tickets has a row for each player.
      group: 'same name',
    });
    if (choice === 'one team') first.push(...rows);
    if (choice === 'two teams') teams.push(rows);
  }
  first.sort((a, b) => namesakes.indexOf(a) - namesakes.indexOf(b));
  return teams;
}

/** Joins a team's rows into one. Later cells count, but the first spelling of its name stays. */
function mergeResubmissions(draft: ImportDraft, same: TableRow[]): TeamRow {
  const merged = same.reduce((earlier, later) => {
    const { Team: _name, 'Signed up': _time, ...cells } = later.cells;
    const notes = earlier.entries.filter(({ meaning }) => meaning === 'Note');
    const entries = later.cells.Note ? later.entries : [...later.entries, ...notes];
    return { ...later, entries, cells: { ...earlier.cells, ...cells } };
  });
  if (same.length === 1) return merged;
  const name = truncated(deskNameOf(draft, merged.cells.Team ?? ''));
  draft.warnings.push(
    `${name} is in ${rowsNamed(same)}. Where they differ, row ${merged.number} counts.`,
  );
  return { ...merged, submissions: same };
}

function deskNameOf({ memory, situation }: ImportDraft, name: string): string {
  const id = memory.rows.find(({ values }) => isSameName(values.name, name))?.team;
  return situation.season.teams.find((team) => team.id === id)?.name ?? name;
}

/** The second team of one name is "Loons 2", until staff rename it. */
function withNumberedName(row: TeamRow, index: number): TeamRow {
  if (index === 0) return row;
  const name = `${row.cells.Team?.slice(0, limits.name - 3)} ${index + 1}`;
  return { ...row, cells: { ...row.cells, Team: name } };
}
