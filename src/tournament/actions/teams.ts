import { banWarnings } from '../cancellation';
import { findDivision, type DivisionId } from '../division';
import type { TeamId } from '../pairings';
import { isSameName } from '../names';
import { Refused } from '../refused';
import { registration } from '../registration';
import { isDrawn, type Season, type Team } from '../season';
import { findTeam, withTeam, type Change, type Situation } from './change';
import type { ActionOf } from './schema';

type TeamFields = Omit<ActionOf<'add-team'>, 'type' | 'confirmed' | 'answers'>;

interface SavedTeam {
  team: TeamId;
  waitlisted: boolean;
  warnings: string[];
}

export function addTeam(situation: Situation, fields: TeamFields): Change<SavedTeam> {
  const { season, tournament } = situation;
  const { name, division, paid = false, pool = '' } = fields;
  const { captain = '', email = '', phone = '', note = '' } = fields;
  checkNameIsFree(season, name);
  const teamsEntered = season.teamsEntered + 1;
  const id = `team-${teamsEntered}`;
  const status = statusOnArrival(situation, division);
  const team: Team = { id, name, division, status, captain, email, phone, note, paid, pool };
  const warnings = banWarnings(team, season, tournament);
  return {
    season: { ...season, teamsEntered, teams: [...season.teams, team] },
    what: `Add ${name}`,
    value: { team: id, waitlisted: status === 'waitlisted', warnings },
  };
}

export function editTeam(
  situation: Situation,
  fields: Partial<TeamFields> & { team: TeamId; isRefundable?: boolean },
): Change<SavedTeam> {
  const { season, tournament } = situation;
  const old = findTeam(season, fields.team);
  const { name = old.name, division = old.division, pool = old.pool } = fields;
  const { captain = old.captain, paid = old.paid } = fields;
  const { email = old.email, phone = old.phone, note = old.note } = fields;
  if (!isSameName(name, old.name)) checkNameIsFree(season, name);
  const team: Team = { ...old, name, division, captain, email, phone, note, paid, pool };
  if (fields.isRefundable !== undefined) {
    if (old.status !== 'cancelled') throw new Refused(`${old.name} has not canceled.`);
    team.isRefundable = fields.isRefundable;
  }

  let { teams } = withTeam(season, team);
  let confirm: Change['confirm'];
  if (division !== old.division) {
    if (isDrawn(season.draw, team.id)) {
      throw new Refused(`${old.name} is in the published draw, so its division cannot change.`);
    }
    // The team arrives in its new division now, behind any team that is waiting there.
    const status = statusOnArrival(situation, division);
    if (team.status !== 'cancelled') team.status = status;
    teams = [...teams.filter((other) => other !== team), team];
    if (team.status === 'waitlisted') confirm = lossOfPlace(situation, old, division);
  }
  const warnings = banWarnings(team, season, tournament);
  const value = { team: team.id, waitlisted: team.status === 'waitlisted', warnings };
  const bans = season.bans.map((ban) =>
    ban.teamId === team.id ? { ...ban, team: name, captain } : ban,
  );
  const changed = (Object.keys(team) as (keyof Team)[]).filter((key) => team[key] !== old[key]);
  const receipts: Partial<Record<string, string>> = {
    paid: `Mark ${name} ${paid ? 'paid' : 'unpaid'}`,
    isRefundable: `Mark ${name} as owed ${team.isRefundable ? 'a' : 'no'} refund`,
  };
  const what = receipts[changed.join()] ?? `Edit ${name}`;
  return { season: { ...season, teams, bans }, what, value, confirm };
}

function lossOfPlace(
  { season, divisions }: Situation,
  team: Team,
  to: DivisionId,
): Change['confirm'] {
  const [oldName, newName] = [team.division, to].map((id) => findDivision(divisions, id).name);
  const turn = registration(season.teams, to, divisions).waitlist.length + 1;
  const loss = team.status === 'registered' ? 'its place' : 'its turn on the waitlist';
  return {
    heading: `${newName} has no open place.`,
    lines: [
      `${team.name} would give up ${loss} in ${oldName}, and be number ${turn} on the ${newName} waitlist.`,
    ],
    yes: 'Move it anyway',
    isGrave: true,
  };
}

/** Removes an entry that was made by mistake. Unlike a cancellation, this brings no ban. */
export function removeTeam({ season }: Situation, { team: id }: ActionOf<'remove-team'>): Change {
  const team = findTeam(season, id);
  if (isDrawn(season.draw, id)) {
    throw new Refused(`${team.name} is in the published draw. Replace or withdraw it instead.`);
  }
  const teams = season.teams.filter((other) => other !== team);
  const bans = season.bans.filter(({ teamId }) => teamId !== id);
  const lines = [
    'It leaves every screen and export. Earlier saves and backups still hold its details.',
    bans.length < season.bans.length
      ? 'This also lifts its ban. To keep the ban, leave the team on the list of canceled entries.'
      : 'No ban is recorded.',
  ];
  const confirm = { heading: `Remove ${team.name}?`, lines, yes: 'Remove', isGrave: true };
  return {
    season: { ...withoutImportedDetails(season, id), teams, bans },
    what: `Remove ${team.name}`,
    confirm,
  };
}

/** Keeps only enough of a removed team's rows for a later import to know them, and leave them out. */
function withoutImportedDetails(season: Season, id: TeamId): Season {
  if (!season.imported) return season;
  const rows = season.imported.rows.map((row) =>
    row.team === id ? { ...row, values: { name: row.values.name } } : row,
  );
  return { ...season, imported: { ...season.imported, rows } };
}

export function statusOnArrival(
  { season, divisions }: Situation,
  division: DivisionId,
): Team['status'] {
  const { hasRoom } = registration(season.teams, division, divisions);
  return hasRoom ? 'registered' : 'waitlisted';
}

// A spreadsheet of results knows a team only by its name.
function checkNameIsFree({ teams }: Season, name: string): void {
  const holder = teams.find((team) => isSameName(team.name, name));
  if (!holder) return;
  const remedy = holder.status === 'cancelled' ? ' It canceled: tap it to bring it back.' : '';
  throw new Refused(`There is already a team called ${holder.name}.${remedy}`);
}
