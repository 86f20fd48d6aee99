import type { ImportChoices } from '../../../shared/imports';
import { findTeam, withTeam } from '../../../tournament/actions/change';
import { addTeam, editTeam } from '../../../tournament/actions/teams';
import { nameKey } from '../../../tournament/names';
import { divisionNames } from '../../../tournament/pairings';
import type { Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { TableRow, ImportTable } from '../import-table';
import { entriesIn } from './entries';
import { applyStatusRequests, type StatusRequest } from './waitlist-changes';
import { renameFinder, type Rename } from './renames';
import { readTeamRow, type TeamRow } from './team-row';
import { updateTeam } from './update-team';

/** A known name updates that team. An empty cell leaves what the desk has. */
export function importTeams(
  draft: ImportDraft,
  table: ImportTable,
  { renames = {} }: ImportChoices,
): void {
  const { rows, warnings } = entriesIn(table);
  draft.warnings.push(...warnings);
  const { teams } = draft.situation.season;
  const byName = new Map(teams.map((team) => [nameKey(team.name), team]));
  const listed = new Set(rows.map(({ cells }) => nameKey(cells.Team ?? '')));
  const findRename = renameFinder(
    teams.filter(({ name, status }) => status !== 'cancelled' && !listed.has(nameKey(name))),
  );

  const requests: StatusRequest[] = [];
  for (const row of rows) {
    draft.tryRow(row, () => {
      let team = byName.get(nameKey(row.cells.Team ?? ''));
      const said = readTeamRow(row, table, team);
      draft.warnings.push(...said.warnings);
      if (!team) {
        const { name } = said.fields;
        const found = said.status === 'cancelled' ? undefined : findRename(said.fields);
        const isRename = found && (Object.hasOwn(renames, name) ? renames[name] : found.isLikely);
        if (!isRename) return add(draft, row, said, table, found);
        if (!rename(draft, row, name, found)) return;
        team = found.team;
      }
      if (team.status === 'cancelled') {
        if (said.status !== 'cancelled')
          draft.warnings.push(`${team.name} has canceled, so its row is left out.`);
        return;
      }
      updateTeam(draft, row, team.id, said.fields);
      if (said.status && said.status !== team.status)
        requests.push({ row, team: team.id, status: said.status });
    });
  }
  applyStatusRequests(draft, requests);
}

function add(
  draft: ImportDraft,
  row: TableRow,
  { fields, status }: TeamRow,
  table: ImportTable,
  perhaps?: Rename,
): void {
  const division =
    fields.division ?? (table.valueOf('Division', '') === 'Tomcat' ? 'tomcat' : 'tugboat');
  const { season, value } = addTeam(draft.situation, { ...fields, division });
  const added = findTeam(season, value?.team ?? '');
  const team: Team = status && status !== 'registered' ? { ...added, status } : added;

  const consequences = [...(value?.warnings ?? [])];
  if (season.draw && team.status === 'registered')
    consequences.push(`${team.name} is not in the published draw.`);
  if (perhaps)
    consequences.push(`Perhaps a rename of ${perhaps.team.name}, which has ${perhaps.reason}.`);
  const place = { registered: '', waitlisted: ' waitlist', cancelled: ', canceled' }[team.status];
  draft.offer(row, {
    id: `${team.name}: add`,
    text: `Add ${team.name} (${divisionNames[division]}${place})`,
    season: withTeam(season, team),
    counts: 'added',
    consequences,
    rename: perhaps && { from: perhaps.team.name, to: team.name, isTaken: false },
  });
}

function rename(
  draft: ImportDraft,
  row: TableRow,
  name: string,
  { team, reason }: Rename,
): boolean {
  const { season, value } = editTeam(draft.situation, { team: team.id, name });
  return draft.offer(row, {
    id: `${name}: add`,
    text: `Rename ${team.name} to ${name}`,
    season,
    counts: 'changed',
    consequences: [
      `Probably a rename: it has ${reason}. The team keeps its place.`,
      ...(value?.warnings ?? []),
    ],
    rename: { from: team.name, to: name, isTaken: true },
  });
}
