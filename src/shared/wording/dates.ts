import { formatDate, formatTime, weekdayOf } from '../../tournament/calendar';
import { dateAt, type TimeSpan } from '../../tournament/days';
import type { IsoDate } from '../../tournament/format';
import { roundsOf, type Round, type Slot } from '../../tournament/timetable';

/** A day that has games, from the start of its first game to the end of its last. */
interface PlayDay<Game> extends TimeSpan {
  date: IsoDate;
  /** "Saturday", or "February 13" for a day that was played before a postponement. */
  weekday: string;
  rounds: Round<Game>[];
}

/** The schedule, split at its nights. `date` is the tournament's first day. */
export function playDays<Game>(date: IsoDate, slots: Slot<Game>[]): PlayDay<Game>[] {
  const mornings = slots.flatMap(({ kind }, at) => (kind === 'night' ? at + 1 : []));
  return [0, ...mornings].flatMap((from, index) => {
    const rounds = roundsOf(slots.slice(from, mornings[index]));
    if (rounds.length === 0) return [];
    const span = spanOf(rounds);
    const own = dateAt(date, span.start);
    const weekday = span.start < 0 ? monthAndDay(own) : weekdayOf(own);
    return { ...span, date: own, weekday, rounds };
  });
}

export function monthAndDay(date: IsoDate): string {
  return formatDate(date, { dateStyle: 'long' }).replace(/,.*/, '');
}

/** The days that people are invited to, which leaves out any played before a postponement. */
export function eventDays<Game>(date: IsoDate, slots: Slot<Game>[]): PlayDay<Game>[] {
  return playDays(date, slots).filter(({ start }) => start >= 0);
}

/** From the first start to the latest end. The spans are in order of their starts, and may overlap. */
export function spanOf(spans: TimeSpan[]): TimeSpan {
  const [first = { start: 0, end: 0 }] = spans;
  return { start: first.start, end: Math.max(first.end, ...spans.map(({ end }) => end)) };
}

/** "Saturday, February 13, 2027", or "Friday to Sunday, January 29–31, 2027". */
export function datesText(date: IsoDate, slots: Slot<unknown>[]): string {
  const days = eventDays(date, slots);
  const [first, last] = [days[0], days.at(-1)];
  if (!first || !last || first === last) return formatDate(first?.date ?? date);
  const weekdays = `${first.weekday} ${days.length === 2 ? 'and' : 'to'} ${last.weekday}`;
  return `${weekdays}, ${dateRange(first.date, last.date)}`;
}

function dateRange(first: IsoDate, last: IsoDate): string {
  const [from, to] = [first, last].map((date) => formatDate(date, { dateStyle: 'long' }));
  const [fromDay = '', fromYear] = from?.split(', ') ?? [];
  if (!last.startsWith(`${fromYear}`)) return `${from} – ${to}`;
  const isOneMonth = first.slice(0, 7) === last.slice(0, 7);
  return isOneMonth ? `${fromDay}–${to?.replace(/^\S+ /, '')}` : `${fromDay} – ${to}`;
}

/** "8:00 AM to 4:20 PM", or a line for each day: "Friday 9:00 AM to 4:15 PM". */
export function hoursLines(date: IsoDate, slots: Slot<unknown>[]): string[] {
  return eventDays(date, slots).map(
    ({ weekday, start, end }, _, { length }) =>
      `${length > 1 ? `${weekday} ` : ''}${formatTime(start)} to ${formatTime(end)}`,
  );
}
