import type { Change, Situation } from './change';
import { announce, delay, publishDraw, replaceTeam, setSheet } from './draw';
import { clearResult, coinToss, forfeit, reinstate, score, withdraw } from './results';
import type { ActionOf } from './schema';
import { acceptTeam, addTeam, cancelTeam, editTeam, removeTeam } from './teams';

const rules = {
  'add-team': addTeam,
  'edit-team': editTeam,
  'remove-team': removeTeam,
  'cancel-team': cancelTeam,
  'accept-team': acceptTeam,
  'publish-draw': publishDraw,
  'replace-team': replaceTeam,
  'clear-result': clearResult,
  'coin-toss': coinToss,
  'close-sheet': setSheet,
  'reopen-sheet': setSheet,
  score,
  forfeit,
  withdraw,
  reinstate,
  delay,
  announce,
};

/** What an action that changes only the season comes to. */
export function decide(
  situation: Situation,
  action: ActionOf<keyof typeof rules>,
): Change<unknown> {
  return rules[action.type](situation, action as never);
}
