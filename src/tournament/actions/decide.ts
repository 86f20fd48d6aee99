import type { Change, Situation } from './change';
import { announce, publishDraw } from './draw';
import { acceptTeam, cancelTeam, reinstate, replaceTeam, withdraw } from './dropouts';
import { closeSheet, delay, endDay, finishBy, moveGames, reopenSheet, resumeDay } from './ice';
import { applyRules, clearResult, coinToss, forfeit, tappedScore } from './results';
import type { ActionOf } from './schema';
import { addTeam, editTeam, liftBan, removeTeam } from './teams';

const rules = {
  'add-team': addTeam,
  'edit-team': editTeam,
  'remove-team': removeTeam,
  'lift-ban': liftBan,
  'cancel-team': cancelTeam,
  'accept-team': acceptTeam,
  'replace-team': replaceTeam,
  withdraw,
  reinstate,
  'publish-draw': publishDraw,
  announce,
  score: tappedScore,
  forfeit,
  'clear-result': clearResult,
  'coin-toss': coinToss,
  'apply-rules': applyRules,
  delay,
  'close-sheet': closeSheet,
  'reopen-sheet': reopenSheet,
  'move-games': moveGames,
  'finish-by': finishBy,
  'end-day': endDay,
  'resume-day': resumeDay,
};

export type SeasonAction = ActionOf<keyof typeof rules>;

/** What an action that changes only the season comes to. */
export function decide(situation: Situation, action: SeasonAction): Change<unknown> {
  return rules[action.type](situation, action as never);
}
