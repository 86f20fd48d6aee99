import type { DeskSnapshot, PastSeason } from '../../shared/desk';
import { yearOf } from '../../tournament/calendar';
import { type DivisionId, divisionsOf } from '../../tournament/division';
import type { Settings } from '../../tournament/format';
import { hasResults, isDrawn, type Season, type Team } from '../../tournament/season';
import type { SeasonLog } from './storage/season-log';

export function deskSnapshot(
  log: SeasonLog,
  settings: Pick<Settings, 'divisions'>,
  pastSeasons: PastSeason[],
  loggedIn: boolean,
): DeskSnapshot {
  const { number, teams, bans, draw, announcement, announcedOn, date, expectedDate } = log.season;
  const divisions = divisionsOf(log.season, settings);
  const count = (division: DivisionId, status: Team['status']): number =>
    teams.filter((team) => team.division === division && team.status === status).length;
  const staff = {
    number,
    teams,
    bans,
    undo: log.undoable,
    storageProblem: log.problem,
    latestClock: log.latestClock,
    pastSeasons,
  };
  return {
    teams: teams
      .filter(({ id, status }) => status === 'registered' || isDrawn(draw, id))
      .map(({ id, name, division }) => ({ id, name, division })),
    divisions,
    counts: {
      divisions: divisions.map(({ id }) => ({
        division: id,
        registered: count(id, 'registered'),
        waitlisted: count(id, 'waitlisted'),
      })),
      totalWaitlist: teams.filter(({ status }) => status === 'waitlisted').length,
    },
    draw,
    date,
    expectedDate,
    announcement,
    announcedOn,
    calendarKey: log.season.calendarKey,
    calendarIds: log.season.calendarIds,
    pastChampions: pastChampions(log.season, pastSeasons),
    staff: loggedIn ? staff : null,
  };
}

/** A year's last season counts, since any before it was a rehearsal. */
function pastChampions(present: Season, past: PastSeason[]): DeskSnapshot['pastChampions'] {
  const date = hasResults(present.draw) && (present.date ?? present.expectedDate);
  return past
    .filter(({ year, champions }) => champions.length > 0 && !(date && year === yearOf(date)))
    .filter(({ year }, index, all) => all.findIndex((other) => other.year === year) === index)
    .map(({ year, divisions, champions }) => ({ year, divisions, champions }));
}
