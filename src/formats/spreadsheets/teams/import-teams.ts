import type { ImportChoices } from '../../../shared/imports';
import { findTeam, withTeam } from '../../../tournament/actions/change';
import { addTeam, editTeam } from '../../../tournament/actions/teams';
import { nameKey } from '../../../tournament/names';
import { divisionNames } from '../../../tournament/pairings';
import type { Team } from '../../../tournament/season';
import type { Import } from '../import';
import type { Row, Table } from '../reading/table';
import { entriesIn } from './entries';
import { changePlaces, type Wish } from './places';
import { renameFinder, type Rename } from './renames';
import { readTeamRow, type TeamRow } from './team-row';
import { updateTeam } from './update-team';

/** A known name updates that team. An empty cell leaves what the desk has. */
export function importTeams(work: Import, table: Table, { renames = {} }: ImportChoices): void {
  const { rows, warnings } = entriesIn(table);
  work.warnings.push(...warnings);
  const { teams } = work.situation.season;
  const byName = new Map(teams.map((team) => [nameKey(team.name), team]));
  const listed = new Set(rows.map(({ cells }) => nameKey(cells.Team ?? '')));
  const findRename = renameFinder(
    teams.filter(({ name, status }) => status !== 'cancelled' && !listed.has(nameKey(name))),
  );

  const wishes: Wish[] = [];
  for (const row of rows) {
    work.tryRow(row, () => {
      let team = byName.get(nameKey(row.cells.Team ?? ''));
      const said = readTeamRow(row, table, team);
      work.warnings.push(...said.warnings);
      if (!team) {
        const { name } = said.fields;
        const found = said.status === 'cancelled' ? undefined : findRename(said.fields);
        const isRename = found && (Object.hasOwn(renames, name) ? renames[name] : found.isLikely);
        if (!isRename) return add(work, row, said, table, found);
        if (!rename(work, row, name, found)) return;
        team = found.team;
      }
      if (team.status === 'cancelled') {
        if (said.status !== 'cancelled')
          work.warnings.push(`${team.name} has canceled, so its row is left out.`);
        return;
      }
      updateTeam(work, row, team.id, said.fields);
      if (said.status && said.status !== team.status)
        wishes.push({ row, team: team.id, status: said.status });
    });
  }
  changePlaces(work, wishes);
}

function add(
  work: Import,
  row: Row,
  { fields, status }: TeamRow,
  table: Table,
  perhaps?: Rename,
): void {
  const division =
    fields.division ?? (table.valueOf('Division', '') === 'Tomcat' ? 'tomcat' : 'tugboat');
  const { season, value } = addTeam(work.situation, { ...fields, division });
  const added = findTeam(season, value?.team ?? '');
  const team: Team = status && status !== 'registered' ? { ...added, status } : added;

  const consequences = [...(value?.warnings ?? [])];
  if (season.draw && team.status === 'registered')
    consequences.push(`${team.name} is not in the published draw.`);
  if (perhaps)
    consequences.push(`Perhaps a rename of ${perhaps.team.name}, which has ${perhaps.reason}.`);
  const place = { registered: '', waitlisted: ' waitlist', cancelled: ', canceled' }[team.status];
  work.offer(row, {
    id: `${team.name}: add`,
    text: `Add ${team.name} (${divisionNames[division]}${place})`,
    season: withTeam(season, team),
    counts: 'added',
    consequences,
    rename: perhaps && { from: perhaps.team.name, to: team.name, isTaken: false },
  });
}

function rename(work: Import, row: Row, name: string, { team, reason }: Rename): boolean {
  const { season, value } = editTeam(work.situation, { team: team.id, name });
  return work.offer(row, {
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
