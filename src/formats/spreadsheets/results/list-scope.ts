import { dayOf, type Situation } from '../../../tournament/actions/change';
import type { Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { isPlayoff } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { withRowResult } from './record-result';
import { alreadyHasResult, isBetween, withoutShootoutGoal, type ResultRow } from './result-row';

// Which games a file of results covers. That tells a playoff rematch from a corrected score.

/** Whether the file repeats every preliminary result so far, or has only new ones. */
export function listsEveryResult({ games }: GameDay, results: ResultRow[]): boolean {
  const divisions = results.map(({ teams }) => teams[0].division);
  return games
    .filter(
      ({ stage, entered, division }) =>
        stage === 'preliminary' && entered && divisions.includes(division),
    )
    .every((game) => results.some((result) => isBetween(game, result)));
}

/**
 * Whether every row fits the bracket as the file plays it out. A file of nothing but rematches that
 * are due now does not count, since it could as well correct their earlier scores.
 */
export function listsOnlyPlayoffs(situation: Situation, results: ResultRow[]): boolean {
  const { games } = dayOf(situation);
  const isDueRematch = (result: ResultRow): boolean => {
    const meetings = games.filter((game) => isBetween(game, result));
    return meetings.length > 1 && meetings.some((game) => isPlayoff(game) && !game.entered);
  };
  try {
    return !results.every(isDueRematch) && fitBracket(situation, results);
  } catch (error) {
    // A tie, for one, is no playoff result.
    if (error instanceof Refused) return false;
    throw error;
  }
}

function fitBracket(situation: Situation, results: ResultRow[]): boolean {
  const playoffs = dayOf(situation).games.filter(isPlayoff);
  for (const result of results) {
    const fits = (game: Game): boolean =>
      isBetween(game, result) && (!game.entered || alreadyHasResult(game, result));
    const game = playoffs.find(fits);
    if (!game) continue;
    const season = withRowResult(situation, game, withoutShootoutGoal(game, result));
    return fitBracket({ ...situation, season }, results.toSpliced(results.indexOf(result), 1));
  }
  return results.length === 0;
}
