import type { ActionOf } from './schema';
import { banWarnings, cancellationConsequence, type Consequence } from '../cancellation';
import type { Division } from '../format';
import { divisionNames, type TeamId } from '../pairings';
import { isSameName } from '../names';
import { Refused } from '../refused';
import { registration } from '../registration';
import { firstSeason, isDrawn, type Season, type Team } from '../season';
import { findTeam, withTeam, type Change, type Situation } from './change';
import { withdrawn } from './results';

export type TeamFields = Omit<ActionOf<'add-team'>, 'type' | 'confirmed'>;

export interface SavedTeam {
  team: TeamId;
  waitlisted: boolean;
  warnings: string[];
}

export function addTeam(situation: Situation, fields: TeamFields): Change<SavedTeam> {
  const { season, tournament } = situation;
  const { name, division, captain = '', contact = '', paid = false, pool = '' } = fields;
  checkNameIsFree(season, name);
  const teamsEntered = season.teamsEntered + 1;
  const id = `team-${teamsEntered}`;
  const status = statusOnArrival(situation, division);
  const team: Team = { id, name, division, status, captain, contact, paid, pool };
  const warnings = banWarnings(team, season, tournament);
  return {
    season: { ...season, teamsEntered, teams: [...season.teams, team] },
    what: `Add ${name}`,
    value: { team: id, waitlisted: status === 'waitlisted', warnings },
  };
}

export function editTeam(
  situation: Situation,
  fields: Partial<TeamFields> & { team: TeamId },
): Change<SavedTeam> {
  const { season, tournament } = situation;
  const old = findTeam(season, fields.team);
  const { name = old.name, division = old.division, pool = old.pool } = fields;
  const { captain = old.captain, contact = old.contact, paid = old.paid } = fields;
  if (!isSameName(name, old.name)) checkNameIsFree(season, name);
  const team = { ...old, name, division, captain, contact, paid, pool };

  let { teams } = withTeam(season, team);
  if (division !== old.division) {
    if (isDrawn(season.draw, team.id)) {
      throw new Refused(`${old.name} is in the published draw, so its division cannot change.`);
    }
    // It arrives in its new division now, behind any team that is waiting there.
    if (team.status !== 'cancelled') team.status = statusOnArrival(situation, division);
    teams = [...teams.filter((other) => other !== team), team];
  }
  const warnings = banWarnings(team, season, tournament);
  const value = { team: team.id, waitlisted: team.status === 'waitlisted', warnings };
  return { season: { ...season, teams }, what: `Edit ${name}`, value };
}

/** For an entry made by mistake. Unlike a cancellation it leaves no trace. */
export function removeTeam(
  { season }: Situation,
  { team: id, confirmed }: ActionOf<'remove-team'>,
): Change {
  const team = findTeam(season, id);
  if (isDrawn(season.draw, id)) {
    throw new Refused(`${team.name} is in the published draw. Replace or withdraw it instead.`);
  }
  const teams = season.teams.filter((other) => other !== team);
  const bans = season.bans.filter(
    (ban) => ban.season !== season.number || !isSameName(ban.team, team.name),
  );
  if (bans.length < season.bans.length && !confirmed) {
    const remedy = 'To keep the ban, leave the team on the list of canceled entries.';
    throw new Refused(`Removing ${team.name} also lifts its ban.`, [remedy]);
  }
  return { season: { ...season, teams, bans }, what: `Remove ${team.name}` };
}

export function cancelTeam(
  situation: Situation,
  { team: id }: ActionOf<'cancel-team'>,
): Change<Consequence> {
  const { content, now, tournament } = situation;
  const team = findTeam(situation.season, id);
  if (team.status === 'cancelled') throw new Refused(`${team.name} has already canceled.`);
  const value = cancellationConsequence(team, now.date, tournament, content.cancellation);

  let season = isDrawn(situation.season.draw, id) ? withdrawn(situation, id) : situation.season;
  if (value.banYears !== 0) {
    const year = Number(tournament.slice(0, 4));
    const { name, captain } = team;
    const ban = { team: name, captain, season: season.number, year, years: value.banYears };
    season = { ...season, bans: [...season.bans, ban] };
  }
  const what = `Cancel ${team.name}`;
  return { season: withTeam(season, { ...team, status: 'cancelled' }), what, value };
}

export function acceptTeam(
  { season, content }: Situation,
  action: ActionOf<'accept-team'>,
): Change {
  const team = findTeam(season, action.team);
  if (team.status !== 'waitlisted') throw new Refused(`${team.name} is not on the waitlist.`);
  const { offered } = registration(season.teams, team.division, content.divisions);
  if (!offered[0]) throw new Refused(`${divisionNames[team.division]} has no free place.`);
  if (!offered.includes(team) && !action.confirmed) {
    const passed = offered.map(({ name }) => `${name} came first and would stay on the waitlist.`);
    throw new Refused(`${team.name} is not next on the waitlist.`, passed);
  }
  const what = `Give ${team.name} a place`;
  return { season: withTeam(season, { ...team, status: 'registered' }), what };
}

export function newSeason({ season }: Situation): Change {
  const { number, teamsEntered, bans } = season;
  if (season.teams.length === 0) throw new Refused('This season has no teams yet.');
  const next = { ...firstSeason, number: number + 1, teamsEntered, bans };
  return { season: next, what: 'Start a new season' };
}

function statusOnArrival({ season, content }: Situation, division: Division): Team['status'] {
  const { hasRoom } = registration(season.teams, division, content.divisions);
  return hasRoom ? 'registered' : 'waitlisted';
}

// A spreadsheet of results knows a team only by its name.
function checkNameIsFree({ teams }: Season, name: string): void {
  const holder = teams.find((team) => isSameName(team.name, name));
  if (!holder) return;
  const remedy = holder.status === 'cancelled' ? ' It canceled: remove it to enter it again.' : '';
  throw new Refused(`There is already a team called ${holder.name}.${remedy}`);
}
