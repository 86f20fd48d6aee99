import { formatTime } from '../../tournament/calendar';
import { dayIndexOf, weekdayAt } from '../../tournament/days';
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

/** The same, for what also depends on the time. */
export interface LiveContext extends GameContext {
  day: GameDay;
  time: TournamentTime;
}

export const EXTRA_GAME_KEY = 'An extra game, which counts only for the opponent.';

/** By its plan, or because games were put off to another day. */
function spansDays({ format, end }: GameDay): boolean {
  return format.days.length > 1 || dayIndexOf(end - 1) > 0;
}

function weekdayAndTime(date: IsoDate, start: TournamentTime): string {
  return `${weekdayAt(date, start).slice(0, 3)} ${formatTime(start)}`;
}

/** "9:00 AM", or "Sat 9:00 AM" in a tournament of several days. */
export function startText({ date, day }: GameContext, start: TournamentTime): string {
  return day && spansDays(day) ? weekdayAndTime(date, start) : formatTime(start);
}

/** For a screen, where today goes without saying: "9:00 AM", and on another day "Sat 9:00 AM". */
export function liveStartText({ date, time }: LiveContext, start: TournamentTime): string {
  return dayIndexOf(start) === dayIndexOf(time) ? formatTime(start) : weekdayAndTime(date, start);
}

/** For a sentence: "at 9:00 AM" today, or else "Saturday at 9:00 AM". */
export function atText(date: IsoDate, now: TournamentTime, start: TournamentTime): string {
  const at = `at ${formatTime(start)}`;
  return dayIndexOf(start) === dayIndexOf(now) ? at : `${weekdayAt(date, start)} ${at}`;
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

/** For those who go by the first printed schedule: only what differs, until the game is played. */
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

/** Nobody need come to the ice for it any more, though a score may be missing. */
export function isPlayed({ games }: Round<Game>, time: TournamentTime): boolean {
  return games.every((game) => ['settled', 'awaiting-score'].includes(stateAt(game, time)));
}
