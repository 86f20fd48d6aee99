import { isPlayed, type LiveContext } from '../../../shared/wording/game-notes';
import { MOST_SHEETS_IN_A_ROW } from '../../../shared/wording/now';
import { MIDNIGHT } from '../../../tournament/calendar';
import type { DivisionDay } from '../../../tournament/division-day';
import { playoffsHaveBegun } from '../../../tournament/game-state';
import { roundsOf } from '../../../tournament/timetable';

/** Seconds on each screenful that is searched for one team, and not read word by word. */
export const RESTS = { onTheIce: 12, board: 10, results: 12, standings: 12, bracket: 10 };

export const TEAMS_PER_BOARD = 16;

/** Under tall banners, or with names that take two lines. With fewer, the promised waits would not hold. */
export const TEAMS_PER_CROWDED_BOARD = 12;

/**
 * The longest that a player waits for their own row: a minute with 16 teams. The 90 s promised for
 * 48 teams and the 150 s for 96 each keep two seconds in hand for late timers.
 */
export function boardWaitSeconds({ day }: LiveContext): number {
  const teams = day.divisions.flatMap(({ pools }) => pools.flatMap(({ rows }) => rows)).length;
  return Math.max(60, 28 + 20 * Math.ceil(teams / TEAMS_PER_BOARD));
}

/** From the day before play, the screen is for the players. */
export function isEveOrLater({ time }: LiveContext): boolean {
  return time >= -MIDNIGHT;
}

/** Games in the rounds to come. The default tournament's day, 12 rounds on 3 sheets, is not many. */
const MANY_GAMES = 36;

/** Whether the rounds to come would take the loop too long, so that they wait to be asked for. */
export function isScheduleLong({ day, time }: LiveContext): boolean {
  const sheets = day.sheets.length;
  // On so many sheets even the last round takes two screenfuls, and repeats "On the ice now".
  if (sheets > MOST_SHEETS_IN_A_ROW) return true;
  const rounds = roundsOf(day.slots).filter((round) => !isPlayed(round, time)).length;
  // A screenful holds three rounds, however few their games.
  return rounds * Math.max(sheets, 3) > MANY_GAMES;
}

const FEW_DIVISIONS = 2;

/**
 * During play, each of many divisions has its standings in the loop until its playoffs begin, and
 * its brackets once the table is finished.
 */
export function tablesInLoop(
  { day, time }: LiveContext,
  { division, pools, complete }: DivisionDay,
  isOver: boolean,
): Record<'standings' | 'brackets', boolean> {
  if (isOver || day.divisions.length <= FEW_DIVISIONS) return { standings: true, brackets: true };
  const haveBegun = playoffsHaveBegun(day, division, time);
  const hasPlayed = pools.some(({ rows }) => rows.some(({ played }) => played > 0));
  return { standings: hasPlayed && !haveBegun, brackets: complete || haveBegun };
}
