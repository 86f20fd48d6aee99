import { instantAt, wallClock, type Instant, type WallClock } from '../tournament/calendar';
import type { Clock } from './host';

/** The rink's date and time that --now gives. */
export type RehearsalStart = WallClock & { second?: number };

/** The PC's time zone, which counts while the settings cannot be read. */
const pcZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The exact moment that --now names. */
export function instantOf(start: RehearsalStart, timeZone = pcZone()): Instant {
  return instantAt(start, timeZone) + (start.second ?? 0) * 1000;
}

/** The machine's clock, or for a rehearsal one that runs on from the given moment at the rink. */
export function createClock(from: RehearsalStart | undefined, timeZone?: string): Clock {
  const offsetMs = from ? instantOf(from, timeZone) - Date.now() : 0;
  return { offsetMs, now: () => Date.now() + offsetMs };
}

/** The rink's date and time as they are stored: 2027-02-13T10:05. */
export function rinkMinute(now: Instant, timeZone = pcZone()): string {
  const { date, time } = wallClock(now, timeZone);
  return `${date}T${new Date(time * 60_000).toISOString().slice(11, 16)}`;
}
