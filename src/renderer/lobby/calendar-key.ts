import type { CalendarIdentity } from '../../shared/calendar-ids';
import { useSnapshot } from '../input/connection';

/** The key in this tournament's calendar UIDs is the season's own, or else the data folder's. */
export function useCalendarIdentity(): CalendarIdentity {
  const { desk, calendarKey, calendarSequences } = useSnapshot();
  return { calendarKey: desk?.calendarKey ?? calendarKey, calendarSequences };
}
