import { addMonths, tournamentDate } from './calendar';
import type { IsoDate, Settings } from './format';
import { hasResults, type Season } from './season';

type Dated = Pick<Season, 'date' | 'expectedDate' | 'draw'>;

/** The day of this season's tournament. It follows the settings until the first result. */
export function seasonDate(
  season: Dated,
  { date }: Pick<Settings, 'date'>,
  today: IsoDate,
): IsoDate {
  if (season.date) return season.date;
  const expected = season.expectedDate;
  if (expected && hasResults(season.draw)) {
    // Version 1 stored no date. The file's is right, unless it has been moved on to next year.
    return date && date < addMonths(expected, 6) ? date : expected;
  }
  if (date) return date;

  const next = tournamentDate({}, today);
  if (!expected) return next;
  // For a month, since a no-show or the scores may be recorded days later.
  const isJustOver = expected < today && today <= addMonths(expected, 1);
  const wasStartedTonight = next === today && expected > today;
  return isJustOver || wasStartedTonight ? expected : next;
}

/** The season as it is to be saved today, with what `seasonDate` will need later. */
export function withDates(season: Season, tournament: IsoDate, today: IsoDate): Season {
  const { date: _before, ...undated } = season;
  if (hasResults(season.draw)) return { ...undated, date: tournament };
  return { ...undated, expectedDate: seasonDate(undated, {}, today) };
}

/** The announcement, unless it was about a tournament that is now over. */
export function announcementOn(
  { announcement, announcedOn = '' }: Pick<Season, 'announcement' | 'announcedOn'>,
  tournament: IsoDate,
  today: IsoDate,
): string | null {
  return announcedOn <= tournament && tournament < today ? null : announcement;
}
