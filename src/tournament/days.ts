import { addDays, formatDate, formatTime, MIDNIGHT, weekdayOf } from './calendar';
import type { DayFormat, IsoDate, TournamentTime } from './format';

export interface TimeSpan {
  start: TournamentTime;
  end: TournamentTime;
}

const DEAD_OF_NIGHT = 4 * 60;
const SHORTEST_NIGHT = 2 * 60;

/** When each day has ice. With no days given there is one, until midnight. */
export function iceHours({ start, days }: Pick<DayFormat, 'start' | 'days'>): TimeSpan[] {
  if (days.length === 0) return [{ start, end: MIDNIGHT }];
  return days.map((day, index) => ({
    start: index === 0 ? start : index * MIDNIGHT + day.start,
    end: index * MIDNIGHT + day.end,
  }));
}

/** 0 on the first day, by the calendar. */
export function dayIndexOf(time: TournamentTime): number {
  return Math.floor(time / MIDNIGHT);
}

/** Whether a pause is a night. Play that only runs on past midnight has none. */
export function isNight({ start, end }: TimeSpan): boolean {
  const crosses = dayIndexOf(start - DEAD_OF_NIGHT) < dayIndexOf(end - DEAD_OF_NIGHT);
  return crosses && end - start >= SHORTEST_NIGHT;
}

export function dateAt(firstDay: IsoDate, time: TournamentTime): IsoDate {
  return addDays(firstDay, dayIndexOf(time));
}

/** "Saturday", or "February 13, 2027" for a game that was played before a postponement. */
export function weekdayAt(firstDay: IsoDate, time: TournamentTime): string {
  const date = dateAt(firstDay, time);
  return time < 0 ? formatDate(date, { dateStyle: 'long' }) : weekdayOf(date);
}

/** "4:20 PM" on the same day as `now`, and "Sunday 4:20 PM" on any other. */
export function formatTimeFrom(
  firstDay: IsoDate,
  now: TournamentTime,
  time: TournamentTime,
): string {
  const isToday = dayIndexOf(time) === dayIndexOf(now);
  return isToday ? formatTime(time) : `${weekdayAt(firstDay, time)} ${formatTime(time)}`;
}
