import type { Content } from '../../../shared/content';
import type { TournamentTime } from '../../../tournament/format';
import { placeholderDay } from '../../../tournament/planning/placeholder-day';

/** Planning a day takes far longer than reading the file, and Setup asks on every key. */
let last = { key: '', end: 0 };

/** When the last game ends with every division full. Past 24 hours, that is on the next day. */
export function dayEnd({ schedule, divisions }: Content): TournamentTime {
  const key = JSON.stringify([schedule, divisions]);
  if (key !== last.key)
    last = { key, end: placeholderDay(schedule, divisions).at(-1)?.end ?? schedule.start };
  return last.end;
}
