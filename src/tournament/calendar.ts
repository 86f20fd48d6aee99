import { Temporal } from 'temporal-polyfill';
import type { IsoDate, TimeOfDay, TournamentTime } from './format';

/** Milliseconds since 1970. */
export type Instant = number;

export interface WallClock {
  date: IsoDate;
  time: TimeOfDay;
}

const SATURDAY = 6;
export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
export const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

export const MIDNIGHT: TimeOfDay = 24 * 60;

/** What a calendar and a clock at the rink show, whatever the machine's own zone. */
export function wallClock(now: Instant, timeZone: string): WallClock {
  const zoned = Temporal.Instant.fromEpochMilliseconds(Math.floor(now)).toZonedDateTimeISO(
    timeZone,
  );
  return { date: zoned.toPlainDate().toString(), time: zoned.hour * 60 + zoned.minute };
}

export function instantAt({ date, time }: WallClock, timeZone: string): Instant {
  return Temporal.PlainDateTime.from(date).add({ minutes: time }).toZonedDateTime(timeZone)
    .epochMilliseconds;
}

/** The time on that day's clock: below 0 on the days before it, and past `MIDNIGHT` after it. */
export function timeOn(day: IsoDate, { date, time }: WallClock): TournamentTime {
  return date === day ? time : Temporal.PlainDate.from(day).until(date).days * MIDNIGHT + time;
}

export function addMonths(date: IsoDate, months: number): IsoDate {
  return Temporal.PlainDate.from(date).add({ months }).toString();
}

export function addDays(date: IsoDate, days: number): IsoDate {
  return Temporal.PlainDate.from(date).add({ days }).toString();
}

/** "Saturday" */
export function weekdayOf(date: IsoDate): string {
  return WEEKDAYS[Temporal.PlainDate.from(date).dayOfWeek - 1] ?? '';
}

export function yearOf(date: IsoDate): number {
  return Number(date.slice(0, 4));
}

/** The date that is set, or else the next Saturday between February 12 and 18, today included. */
export function tournamentDate({ date }: { date?: IsoDate }, today: IsoDate): IsoDate {
  if (date !== undefined) return date;
  const { year } = Temporal.PlainDate.from(today);
  const thisYears = midFebruarySaturday(year);
  return thisYears >= today ? thisYears : midFebruarySaturday(year + 1);
}

function midFebruarySaturday(year: number): IsoDate {
  const twelfth = new Temporal.PlainDate(year, 2, 12);
  return twelfth.add({ days: (SATURDAY - twelfth.dayOfWeek + 7) % 7 }).toString();
}

/**
 * "Saturday, February 13, 2027" in full, "February 13, 2027" if long, and "Feb 13, 2027" if medium.
 * Intl words them the same, but loading its data would be half of the page's first render.
 */
export function formatDate(
  date: IsoDate,
  { dateStyle }: { dateStyle: 'full' | 'long' | 'medium' } = { dateStyle: 'full' },
): string {
  const { year, month, day, dayOfWeek } = Temporal.PlainDate.from(date);
  const monthName = MONTHS[month - 1]?.slice(0, dateStyle === 'medium' ? 3 : undefined);
  const weekday = dateStyle === 'full' ? `${WEEKDAYS[dayOfWeek - 1]}, ` : '';
  return `${weekday}${monthName} ${day}, ${year}`;
}

/** "4:20 PM" */
export function formatTime(time: TournamentTime): string {
  // A game that was played before a postponement has a time below 0.
  const sinceMidnight = time - Math.floor(time / MIDNIGHT) * MIDNIGHT;
  const hour = Math.floor(sinceMidnight / 60);
  return `${hour % 12 || 12}:${String(sinceMidnight % 60).padStart(2, '0')} ${hour < 12 ? 'AM' : 'PM'}`;
}

/** "8:00 – 8:30 AM", or "11:30 AM – 12:00 PM" across noon. */
export function formatTimeRange(start: TournamentTime, end: TournamentTime): string {
  const [from, to] = [formatTime(start), formatTime(end)];
  return `${from.slice(-2) === to.slice(-2) ? from.slice(0, -3) : from} – ${to}`;
}
