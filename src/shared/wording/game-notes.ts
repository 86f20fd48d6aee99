import { formatDate, formatTime } from '../../tournament/calendar';
import { dateAt, dayIndexOf, weekdayAt } from '../../tournament/days';
import { sheetName, type IsoDate, type NamedSheets } from '../../tournament/format';
import type { TournamentTime } from '../../tournament/format';
import { isSettled, type Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { stateAt } from '../../tournament/game-state';
import type { Round } from '../../tournament/timetable';

/** What is needed to say when and where a game is. */
interface GameContext {
  content: NamedSheets;
  /** The tournament's first day. */
  date: IsoDate;
  day: GameDay | null;
}

/** What is needed to word anything that also depends on the time. */
export interface LiveContext extends GameContext {
  day: GameDay;
  time: TournamentTime;
}

export const EXTRA_GAME_KEY = 'An extra game, which counts only for the opponent.';

/** Whether play spans several days, by its plan or because games were put off to another day. */
function spansDays({ format, end, games }: GameDay): boolean {
  return format.days.length > 1 || dayIndexOf(end - 1) > 0 || (games[0]?.start ?? 0) < 0;
}

/** "Feb 6" */
export function shortDate(date: IsoDate, start: TournamentTime): string {
  return formatDate(dateAt(date, start), { dateStyle: 'medium' }).replace(/,.*/, '');
}

/** A weekday alone could be another week's. */
function isWeekAway(now: TournamentTime, start: TournamentTime): boolean {
  return Math.abs(dayIndexOf(start) - dayIndexOf(now)) >= 6;
}

function weekdayAndTime(date: IsoDate, start: TournamentTime): string {
  return `${weekdayAt(date, start).slice(0, 3)} ${formatTime(start)}`;
}

function dateAndTime(date: IsoDate, start: TournamentTime): string {
  return `${shortDate(date, start)}, ${formatTime(start)}`;
}

/**
 * "9:00 AM", or "Sat 9:00 AM" in a tournament of several days. A game that was played before a
 * postponement has its date: "Feb 6, 9:00 AM".
 */
export function startText({ date, day }: GameContext, start: TournamentTime): string {
  if (start < 0) return dateAndTime(date, start);
  return day && spansDays(day) ? weekdayAndTime(date, start) : formatTime(start);
}

/**
 * For a screen, where today goes without saying: "9:00 AM", on another day "Sat 9:00 AM", and in
 * another week "Feb 6, 9:00 AM". A caller that shows the date itself asks for the `weekday`.
 */
export function liveStartText(
  { date, time }: LiveContext,
  start: TournamentTime,
  always?: 'weekday',
): string {
  if (dayIndexOf(start) === dayIndexOf(time)) return formatTime(start);
  return isWeekAway(time, start) && !always
    ? dateAndTime(date, start)
    : weekdayAndTime(date, start);
}

/** For a sentence: "at 9:00 AM" today, "Saturday at 9:00 AM", or "Saturday, Feb 6, at 9:00 AM". */
export function atText(date: IsoDate, now: TournamentTime, start: TournamentTime): string {
  const at = `at ${formatTime(start)}`;
  if (dayIndexOf(start) === dayIndexOf(now)) return at;
  const weekday = weekdayAt(date, start);
  return isWeekAway(now, start)
    ? `${weekday}, ${shortDate(date, start)}, ${at}`
    : `${weekday} ${at}`;
}

const REASONS_FOR_NO_TIME: Partial<Record<Game['status'], string>> = {
  'called-off': 'Called off',
  forfeit: 'Forfeit',
  bye: 'Bye',
};

/** "8:00 AM · Sheet 2", or why the game has neither. */
export function timeAndSheet(context: GameContext, game: Game): string {
  if (!game.takesIce) return REASONS_FOR_NO_TIME[game.status] ?? 'No set time';
  return `${startText(context, game.start)} · ${sheetName(context.content, game.sheet)}`;
}

/** For players who go by the first printed schedule: only what differs, until the game is played. */
export function movedText(context: GameContext, game: Game): string | null {
  if (!game.isMoved || isSettled(game)) return null;
  const { start, sheet } = game.published;
  const isSameDay = dayIndexOf(start) === dayIndexOf(game.start);
  const differences = [
    start !== game.start && (isSameDay ? formatTime(start) : startText(context, start)),
    sheet !== game.sheet && sheetName(context.content, sheet),
  ];
  return `Moved from ${differences.filter(Boolean).join(' · ')}`;
}

export type GameTag = 'On the ice' | 'Score awaited' | 'Held up' | 'Moved';

/** What a game's time alone does not tell. */
export function gameTag(game: Game, time: TournamentTime): GameTag | null {
  switch (stateAt(game, time)) {
    case 'on-ice':
      return 'On the ice';
    case 'awaiting-score':
      return 'Score awaited';
    case 'awaiting-teams':
      return 'Held up';
    case 'to-come':
      return game.isMoved ? 'Moved' : null;
    case 'settled':
      return null;
  }
}

/** Nobody need come to the ice for this round any more, though a score may be missing. */
export function isPlayed({ games }: Round<Game>, time: TournamentTime): boolean {
  return games.every((game) => ['settled', 'awaiting-score'].includes(stateAt(game, time)));
}
