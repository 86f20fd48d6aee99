import { useSyncExternalStore } from 'react';
import { tournamentDate, wallClock, type Instant, type WallClock } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import { useContent, useSnapshot } from './connection';

export const MINUTE_MS = 60_000;

const listeners = new Set<() => void>();
let ticker: number | undefined;

// Looks every second instead of sleeping until the next minute, because the clock may jump.
function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  ticker ??= window.setInterval(() => listeners.forEach((notify) => notify()), 1000);
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    clearInterval(ticker);
    ticker = undefined;
  };
}

/** The start of the current minute, which is as fine as anything on the screen needs. */
export function useNow(): Instant {
  const { clockOffsetMs } = useSnapshot();
  const minute = (): number => Math.floor((Date.now() + clockOffsetMs) / MINUTE_MS);
  return useSyncExternalStore(subscribe, minute) * MINUTE_MS;
}

export interface RinkTime {
  now: Instant;
  today: WallClock;
  /** The day of the tournament. */
  date: IsoDate;
  isGameDay: boolean;
}

export function useRinkTime(): RinkTime {
  const content = useContent();
  const now = useNow();
  const today = wallClock(now, content.timeZone);
  const date = tournamentDate(content, today.date);
  return { now, today, date, isGameDay: date === today.date };
}
