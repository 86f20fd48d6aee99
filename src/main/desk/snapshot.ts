import type { DeskSnapshot, PastSeason } from '../../shared/desk';
import { yearOf } from '../../tournament/calendar';
import type { Division } from '../../tournament/format';
import { hasResults, isDrawn, type Season, type Team } from '../../tournament/season';
import type { SeasonLog } from './storage/season-log';

export function deskSnapshot(
  log: SeasonLog,
  pastSeasons: PastSeason[],
  loggedIn: boolean,
): DeskSnapshot {
  const { number, teams, bans, draw, announcement, announcedOn, date, expectedDate } = log.season;
  const count = (division: Division, status: Team['status']): number =>
    teams.filter((team) => team.division === division && team.status === status).length;
  const staff = {
    number,
    teams,
    bans,
    undo: log.undoable,
    storageProblem: log.problem,
    pastSeasons,
  };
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
    date,
    expectedDate,
    announcement,
    announcedOn,
    pastChampions: pastChampions(log.season, pastSeasons),
    staff: loggedIn ? staff : null,
  };
}

/** A season that was archived and then brought back with undo is not past, and is listed once. */
function pastChampions(present: Season, past: PastSeason[]): DeskSnapshot['pastChampions'] {
  const date = hasResults(present.draw) && (present.date ?? present.expectedDate);
  return past
    .filter(({ year, champions }) => champions.length > 0 && !(date && year === yearOf(date)))
    .filter(({ year }, index, all) => all.findIndex((other) => other.year === year) === index)
    .map(({ year, champions }) => ({ year, champions }));
}
