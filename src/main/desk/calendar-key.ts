import sample from '../../../resources/tournament.yaml?raw';
import { titleKey } from '../../shared/calendar-ids';
import type { Season } from '../../tournament/season';

/** Fixes the season's calendar UIDs at its first save, so that a new title does not change them. */
export function withCalendarKey(season: Season, title: string): Season {
  if (season.calendarKey !== undefined) return season;
  // The sample's title must not stay in the UIDs of a tournament that is named later.
  const isUnnamed = sample.includes(`title: ${title}\n`) && !season.releasedGameIds;
  return { ...season, calendarKey: titleKey(isUnnamed ? 'Pond hockey' : title) };
}
