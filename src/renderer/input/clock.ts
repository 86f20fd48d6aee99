import { useSyncExternalStore } from 'react';
import { timeOn, wallClock, type Instant, type WallClock } from '../../tournament/calendar';
import type { IsoDate, TournamentTime } from '../../tournament/format';
import { lastDayOf, seasonDate } from '../../tournament/season-date';
import { useContent, useSnapshot } from './connection';

export const MINUTE_MS = 60_000;

const listeners = new Set<() => void>();
let ticker: number | undefined;

// Polls every second instead of sleeping until the next minute, because the clock may jump.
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

interface RinkTime {
  now: Instant;
  today: WallClock;
  /** The first day of the tournament. */
  date: IsoDate;
  lastDay: IsoDate;
  /** Now, on that day's clock: what the functions of `game-state.ts` take. */
  time: TournamentTime;
  /** Today is any of its days. */
  isGameDay: boolean;
}

export function useRinkTime(): RinkTime {
  const content = useContent();
  const { desk } = useSnapshot();
  const now = useNow();
  const today = wallClock(now, content.timeZone);
  const season = desk ?? { draw: null };
  const date = seasonDate(season, content, today.date);
  const lastDay = lastDayOf(season, content, date);
  const isGameDay = date <= today.date && today.date <= lastDay;
  return { now, today, date, lastDay, time: timeOn(date, today), isGameDay };
}
