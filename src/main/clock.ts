import { instantAt, type WallClock } from '../tournament/calendar';
import type { Clock } from './ports';

export type Moment = WallClock & { second?: number };

/** The machine's clock, or for a rehearsal one that runs on from the given moment at the rink. */
export function createClock(from: Moment | undefined, timeZone = 'America/Denver'): Clock {
  const offsetMs = from ? instantAt(from, timeZone) + (from.second ?? 0) * 1000 - Date.now() : 0;
  return { offsetMs, now: () => Date.now() + offsetMs };
}
