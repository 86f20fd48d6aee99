import { statSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors } from '../../shared/outcome';
import { dayOf, situationAt, type Situation } from '../../tournament/actions/change';
import { recordScorelessPlay } from '../../tournament/actions/move-season';
import { hasRecordedPlay, withDates } from '../../tournament/season-date';
import type { Clock } from '../host';
import { contentPath } from '../settings/load';
import { LOG_NAME } from './storage/log-status';
import type { SeasonLog } from './storage/season-log';

// A season follows the settings' date until its first result. Games that take no score have no
// result, so the moment at which the date changes decides which of them were played.

/** @param before The situation at that moment, with the old date. */
export function followNewDate(log: SeasonLog, before: Situation, after: Situation): void {
  const { season, tournament, now } = after;
  if (!season.draw || hasRecordedPlay(season.draw)) return;
  if (dayOf(before).games.every(({ needsScore }) => needsScore)) return;
  const change = recordScorelessPlay(before);
  if (change) return log.save(change.season, change.what);
  // The new date is noted, or a later edit of the settings could be taken for this one.
  const dated = withDates(season, tournament, now.date);
  if (dated.expectedDate !== season.expectedDate) log.amend(dated);
}

/** The situation at which the date was changed while no desk was open, going by the file's time. */
export function unseenDateChange(
  dataDir: string,
  clock: Clock,
  { season, content, tournament }: Situation,
): Situation | undefined {
  const { draw, expectedDate: date = tournament } = season;
  if (!draw || hasRecordedPlay(draw) || date === tournament) return undefined;
  const [changedAt = 0, savedAt = 0] = [contentPath(dataDir), join(dataDir, LOG_NAME)].map((path) =>
    ignoringErrors(() => statSync(path).mtimeMs),
  );
  if (changedAt <= savedAt) return undefined;
  const before = situationAt(changedAt + clock.offsetMs, season, { ...content, date });
  // A file that was saved after the last game may have had its new date since before the first,
  // so no game counts as played.
  return before.time < dayOf(before).end ? before : { ...before, time: -Infinity };
}
