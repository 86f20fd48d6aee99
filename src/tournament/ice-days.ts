import { formatTime, MIDNIGHT } from './calendar';
import { dayIndexOf, iceHours, weekdayAt, type TimeSpan } from './days';
import type { IsoDate, NamedSheets, TournamentTime } from './format';
import type { DayChanges, Draw, Pace } from './season';

/** One day's hours and pace, with what staff have changed. A delay makes `start` later. */
export interface IceDay extends TimeSpan, Pace {
  /** The day's number, from 0. */
  index: number;
  isClosed: boolean;
  /** Staff chose a plan to finish sooner, so no game is longer than `gameMinutes`. */
  isShortened: boolean;
}

export function iceDays({ format, dayChanges }: Draw): IceDay[] {
  const { gameMinutes, breakMinutes } = format;
  return iceHours(format).map(({ start, end }, index) => {
    const { isClosed = false, resumesAt = start, pace } = dayChanges?.[index] ?? {};
    const hours = { start: Math.max(start, resumesAt), end };
    return { index, ...hours, isClosed, isShortened: !!pace, gameMinutes, breakMinutes, ...pace };
  });
}

/** A change that is undefined is taken back. */
export function withDayChanges(draw: Draw, index: number, changes: DayChanges): Draw {
  const all = Object.entries({ ...draw.dayChanges?.[index], ...changes });
  const kept = Object.fromEntries(all.filter(([, value]) => value !== undefined));
  return { ...draw, dayChanges: { ...draw.dayChanges, [index]: kept } };
}

/** The day that a time belongs to. The last open day takes all that comes after it. */
export function iceDayAt(ice: IceDay[], time: TournamentTime): IceDay {
  const lastOpen = ice.findLastIndex(({ isClosed }) => !isClosed);
  const day = ice[Math.max(0, Math.min(dayIndexOf(time), lastOpen))];
  if (!day) throw new Error('A tournament has at least one day.');
  return day;
}

/** The days on which a game can still be booked, today first. */
export function openDays(ice: IceDay[], time: TournamentTime): IceDay[] {
  const today = iceDayAt(ice, time);
  return ice.filter(({ index, isClosed }) => index >= today.index && !isClosed);
}

export function midnightAfter({ index }: IceDay): TournamentTime {
  return (index + 1) * MIDNIGHT;
}

interface DaysAndGames<Game> {
  ice: IceDay[];
  games: Game[];
}

type Placed = TimeSpan & { takesIce: boolean };

/** The games that take ice on that day. Games played before a postponement are on none. */
export function gamesOn<Game extends Placed>(
  { ice, games }: DaysAndGames<Game>,
  index: number,
): Game[] {
  return games.filter(
    ({ takesIce, start }) => takesIce && start >= 0 && iceDayAt(ice, start).index === index,
  );
}

/** When a day's last game ends. Null with no games. */
export function endOfPlay(schedule: DaysAndGames<Placed>, index: number): TournamentTime | null {
  const games = gamesOn(schedule, index);
  return games.length > 0 ? Math.max(...games.map(({ end }) => end)) : null;
}

/** What is needed to name a sheet, a day or a time to staff. A `Situation` has all of it. */
export interface Viewpoint {
  content: NamedSheets;
  tournament: IsoDate;
  time: TournamentTime;
}

type When = Omit<Viewpoint, 'content'>;

/** "4:20 PM", or "4:20 PM Sunday" unless that is today or the tournament's only day. */
export function timeName(when: When, ice: IceDay[], time: TournamentTime): string {
  return timeWithin(when, dayIndexOf(ice.length > 1 ? when.time : Math.max(0, when.time)), time);
}

/** The subject of a sentence: "Saturday", or "The day" if there is only one. */
export function dayName({ tournament }: When, ice: IceDay[], index: number): string {
  return ice.length > 1 ? weekdayAt(tournament, index * MIDNIGHT) : 'The day';
}

/** A time in a sentence that has named its day, so only one past midnight needs a weekday. */
export function timeWithin({ tournament }: When, index: number, time: TournamentTime): string {
  if (time === (index + 1) * MIDNIGHT) return 'midnight';
  const weekday = dayIndexOf(time) === index ? '' : ` ${weekdayAt(tournament, time)}`;
  return formatTime(time) + weekday;
}
