import type { LiveContext } from '../../../shared/wording/game-notes';
import type { DivisionDay } from '../../../tournament/division-day';
import { playoffsHaveBegun } from '../../../tournament/game-state';

/** Seconds on each screenful that is searched for one team, and not read word by word. */
export const RESTS = { onTheIce: 12, board: 11, results: 12, standings: 12, bracket: 10 };

const FEW_DIVISIONS = 2;

/** During play, each of many divisions gets its standings in the loop, and later its brackets. */
export function tablesInLoop(
  { day, time }: LiveContext,
  { division, pools }: DivisionDay,
  isOver: boolean,
): Record<'standings' | 'brackets', boolean> {
  if (isOver || day.divisions.length <= FEW_DIVISIONS) return { standings: true, brackets: true };
  const brackets = playoffsHaveBegun(day, division, time);
  const hasPlayed = pools.some(({ rows }) => rows.some(({ played }) => played > 0));
  return { standings: hasPlayed && !brackets, brackets };
}
