import { formatDate, formatTime, weekdayOf } from '../../tournament/calendar';
import { dateAt, type TimeSpan } from '../../tournament/days';
import type { IsoDate } from '../../tournament/format';
import { roundsOf, type Round, type Slot } from '../../tournament/timetable';

/** A day that has games, from its first to the end of its last. */
interface PlayDay<Game> extends TimeSpan {
  date: IsoDate;
  /** "Saturday" */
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
    return { ...span, date: own, weekday: weekdayOf(own), rounds };
  });
}

export function spanOf(spans: TimeSpan[]): TimeSpan {
  return { start: spans[0]?.start ?? 0, end: spans.at(-1)?.end ?? 0 };
}

/** "Saturday, February 13, 2027", or "Friday to Sunday, January 29–31, 2027". */
export function datesText(date: IsoDate, slots: Slot<unknown>[]): string {
  const days = playDays(date, slots);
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
  return playDays(date, slots).map(
    ({ weekday, start, end }, _, { length }) =>
      `${length > 1 ? `${weekday} ` : ''}${formatTime(start)} to ${formatTime(end)}`,
  );
}
