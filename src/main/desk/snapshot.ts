import type { DeskSnapshot } from '../../shared/desk';
import type { Division } from '../../tournament/format';
import { isDrawn, type Team } from '../../tournament/season';
import type { SeasonLog } from './storage/season-log';

export function deskSnapshot(log: SeasonLog, loggedIn: boolean): DeskSnapshot {
  const { number, teams, bans, draw, announcement } = log.season;
  const count = (division: Division, status: Team['status']): number =>
    teams.filter((team) => team.division === division && team.status === status).length;
  const staff = { number, teams, bans, undo: log.undoable, storageProblem: log.problem };
  return {
    teams: teams
      .filter(({ id, status }) => status === 'registered' || isDrawn(draw, id))
      .map(({ id, name, division }) => ({ id, name, division })),
    counts: {
      aDivisionRegistered: count('tomcat', 'registered'),
      aDivisionWaitlist: count('tomcat', 'waitlisted'),
      bDivisionRegistered: count('tugboat', 'registered'),
      bDivisionWaitlist: count('tugboat', 'waitlisted'),
      totalWaitlist: count('tomcat', 'waitlisted') + count('tugboat', 'waitlisted'),
    },
    draw,
    announcement,
    staff: loggedIn ? staff : null,
  };
}
