import { addDays, addMonths, timeOn, tournamentDate, yearOf, type WallClock } from './calendar';
import type { IsoDate, Settings } from './format';
import { hasWeatherChanges } from './postponement';
import { hasResults, type PublicTeam, type Season, type Team } from './season';

/** A clock that is set from the network may step back a little. */
const CLOCK_TOLERANCE_MINUTES = 5;

/** A season, or a snapshot of it, whose teams have no `status` because all are playing. */
interface DatedSeason extends Pick<Season, 'date' | 'expectedDate' | 'draw'> {
  teams?: (PublicTeam & Partial<Pick<Team, 'status'>>)[];
}

/**
 * The first day of this season's tournament. It follows the settings until the first result, so that
 * a postponement works. But once its day has passed, a season with teams stays in its own year.
 */
export function seasonDate(
  season: DatedSeason,
  { date, schedule }: Pick<Settings, 'date' | 'schedule'>,
  today: IsoDate,
): IsoDate {
  if (season.date) return season.date;
  const expected = season.expectedDate;
  if (!expected || (expected < today && !hasTeams(season))) {
    // A weekend that has begun is still the next one.
    return tournamentDate({ date }, addDays(today, -Math.max(0, schedule.days.length - 1)));
  }
  // The mid-February nearest to the expected day, in case the settings gave another date until now.
  if (!date) return tournamentDate({}, addMonths(expected, -6));
  // Version 1 stored results with no date.
  const isOver = expected < today || hasResults(season.draw);
  return isOver && isLaterYear(date, expected) ? expected : date;
}

/** The tournament's last day, by the draw's hours or else the settings'. */
export function lastDayOf(
  { draw }: Pick<Season, 'draw'>,
  { schedule }: Pick<Settings, 'schedule'>,
  firstDay: IsoDate,
): IsoDate {
  return addDays(firstDay, Math.max(0, (draw?.format ?? schedule).days.length - 1));
}

/** The season as it is to be saved today, with what `seasonDate` will need later. */
export function withDates(season: Season, tournament: IsoDate, today: IsoDate): Season {
  const { date = tournament, ...undated } = season;
  if (hasRecordedPlay(season.draw)) return { ...undated, date };
  // Teams that are entered from the day on are next year's, unless they are plainly this year's.
  const isEnteredLate =
    (season.draw !== null || season.number === 1) &&
    !season.expectedDate &&
    !isLongOver(tournament, today);
  const isFor = hasTeams(season) && (today < tournament || isEnteredLate);
  // The old date stays until staff have said what becomes of its delays.
  if (hasOldDatesDelays(season, tournament, today)) return undated;
  return isFor ? { ...undated, expectedDate: tournament } : undated;
}

/** Whether a game has a result, or staff have said that one was played. Either fixes the date. */
export function hasRecordedPlay(draw: Season['draw']): boolean {
  return hasResults(draw) || (draw?.fixtures.some(({ isFinished }) => isFinished) ?? false);
}

/** Whether the date is still last season's: this one began after it, and no new date is set. */
export function hasLastSeasonsDate(
  season: DatedSeason,
  tournament: IsoDate,
  today: IsoDate,
): boolean {
  if (today < tournament || season.draw) return false;
  return !season.expectedDate || isLaterYear(season.expectedDate, tournament);
}

/** The date that the settings ask for. A season that keeps another can be moved to this one. */
export function wantedDate(
  { date }: Pick<Settings, 'date'>,
  kept: IsoDate,
  today: IsoDate,
): IsoDate {
  // With no date set, it is the mid-February nearest to the season's, until the season is long over.
  return tournamentDate({ date }, isLongOver(kept, today) ? today : addMonths(kept, -6));
}

/** Why a schedule cannot be made now: it would be next season's, and replace the games of this one. */
export function whyLastSeasons({
  season,
  content,
  tournament,
  now,
}: {
  season: Season;
  content: Settings;
  tournament: IsoDate;
  now: WallClock;
}): string | undefined {
  const isOver =
    (season.draw !== null && isLongOver(tournament, now.date)) ||
    (hasTeams(season) &&
      tournament < now.date &&
      !hasLastSeasonsDate(season, tournament, now.date) &&
      isLaterYear(wantedDate(content, tournament, now.date), tournament));
  return isOver
    ? `The ${yearOf(tournament)} season is over. First tap New season, at the desk or in Setup. If its date was wrong, correct that instead.`
    : undefined;
}

/** Whether a season with no results has followed the settings to a new date, with old delays. */
export function hasOldDatesDelays(
  season: DatedSeason,
  tournament: IsoDate,
  today: IsoDate,
): boolean {
  const { draw, expectedDate = tournament } = season;
  const hasMoved = expectedDate !== tournament && today < tournament;
  return hasMoved && draw !== null && !hasRecordedPlay(draw) && hasWeatherChanges(draw);
}

/** @param savedAt The rink's date and time of a save, as 2027-02-13T10:05, or empty. */
export function isClockBehind(now: WallClock, savedAt: string): boolean {
  if (!savedAt) return false;
  const [date = '', hour, minute] = savedAt.split(/[T:]/);
  return timeOn(date, now) < Number(hour) * 60 + Number(minute) - CLOCK_TOLERANCE_MINUTES;
}

/** Whether a deadline is so long before the tournament that it must have been set for the last one. */
export function isLastSeasons(deadline: IsoDate, tournament: IsoDate): boolean {
  return deadline <= addMonths(tournament, -10);
}

/** A no-show or the scores may be recorded days later, but not over a month later. */
export function isLongOver(tournament: IsoDate, today: IsoDate): boolean {
  return today > addMonths(tournament, 1);
}

/** The announcement, unless it was about a tournament that is now over. */
export function announcementOn(
  { announcement, announcedOn = '' }: Pick<Season, 'announcement' | 'announcedOn'>,
  lastDay: IsoDate,
  today: IsoDate,
): string | null {
  return announcedOn <= lastDay && lastDay < today ? null : announcement;
}

function hasTeams({ teams = [], draw }: DatedSeason): boolean {
  return draw !== null || teams.some(({ status = 'registered' }) => status === 'registered');
}

/** Whether a date belongs to a later winter. No tournament is postponed by half a year. */
export function isLaterYear(date: IsoDate, than: IsoDate): boolean {
  return date >= addMonths(than, 6);
}
