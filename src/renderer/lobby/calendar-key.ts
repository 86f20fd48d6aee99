import { useSnapshot } from '../input/connection';

/** The key in this tournament's calendar UIDs: the season's own, or else the data folder's. */
export function useCalendarKey(): string {
  const { desk, calendarKey } = useSnapshot();
  return desk?.calendarKey ?? calendarKey;
}
