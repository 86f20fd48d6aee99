import type { Content } from '../../../shared/content';
import type { TimeOfDay } from '../../../tournament/format';
import { placeholderDay } from '../../../tournament/planning/placeholder-day';

/** When the last game ends with both divisions full. Past 24 hours, that is on the next day. */
export function dayEnd({ schedule, divisions }: Content): TimeOfDay {
  const sizes = { tomcat: divisions.tomcat.maxTeams, tugboat: divisions.tugboat.maxTeams };
  return placeholderDay(schedule, sizes).at(-1)?.end ?? schedule.start;
}
