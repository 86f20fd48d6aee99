import type { Content } from '../../../shared/content';
import type { TournamentTime } from '../../../tournament/format';
import { placeholderDay } from '../../../tournament/planning/placeholder-day';

/** Planning a day takes far longer than reading the file, and Setup asks on every key. */
let last = { key: '', end: 0 };

/** When the last game ends with both divisions full. Past 24 hours, that is on the next day. */
export function dayEnd({ schedule, divisions }: Content): TournamentTime {
  const sizes = { tomcat: divisions.tomcat.maxTeams, tugboat: divisions.tugboat.maxTeams };
  const key = JSON.stringify([schedule, sizes]);
  if (key !== last.key)
    last = { key, end: placeholderDay(schedule, sizes).at(-1)?.end ?? schedule.start };
  return last.end;
}
