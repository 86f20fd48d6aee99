import { addBreak, removeBreak, removeGame, saveGame } from '../own-schedule/edits';
import { announce } from './announce';
import type { Change, Situation } from './change';
import { closeDay, closeSheet, reopenDay, reopenSheet } from './closures';
import { delay, resumePlay } from './delays';
import { moveDivision } from './divisions';
import { publishDraw } from './draw';
import { cancelTeam, reinstate, withdraw } from './dropouts';
import { endDay, resumeDay } from './end-play';
import { finishBy, moveGames, replayGame, restorePlan } from './ice';
import { moveSeason } from './move-season';
import { acceptTeam, replaceTeam } from './places';
import { applyRules, clearResult, coinToss, forfeit, tappedScore } from './results';
import type { ActionOf, DeskAction } from './schema';
import { carryOver, liftBan } from './seasons';
import { addTeam, editTeam, removeTeam } from './teams';

const actionRules = {
  'add-team': addTeam,
  'edit-team': editTeam,
  'remove-team': removeTeam,
  'move-division': moveDivision,
  'carry-over': carryOver,
  postpone: moveSeason,
  'lift-ban': liftBan,
  'cancel-team': cancelTeam,
  'accept-team': acceptTeam,
  'replace-team': replaceTeam,
  withdraw,
  reinstate,
  'publish-draw': publishDraw,
  'save-game': saveGame,
  'remove-game': removeGame,
  'add-break': addBreak,
  'remove-break': removeBreak,
  announce,
  score: tappedScore,
  forfeit,
  'clear-result': clearResult,
  'coin-toss': coinToss,
  'apply-rules': applyRules,
  delay,
  'resume-play': resumePlay,
  'close-sheet': closeSheet,
  'reopen-sheet': reopenSheet,
  'move-games': moveGames,
  'replay-game': replayGame,
  'close-day': closeDay,
  'reopen-day': reopenDay,
  'finish-by': finishBy,
  'restore-plan': restorePlan,
  'end-day': endDay,
  'resume-day': resumeDay,
};

type RuleName = keyof typeof actionRules;
type ChangeValue<Decided> = Decided extends Change<infer Value> ? Value : never;

export type SeasonAction = ActionOf<RuleName>;
export type SeasonValues = {
  [Type in RuleName]: ChangeValue<ReturnType<(typeof actionRules)[Type]>>;
};

// Seen as a mapped type, the table lets the compiler pair each action with its own rule.
const ruleFor: {
  [Type in RuleName]: (
    situation: Situation,
    action: SeasonAction & { type: Type },
  ) => Change<SeasonValues[Type]>;
} = actionRules;

export function isSeasonAction(action: DeskAction): action is SeasonAction {
  return action.type in actionRules;
}

/** Applies the rule for an action that changes only the season. */
export function decide<Type extends RuleName>(
  situation: Situation,
  action: SeasonAction & { type: Type },
): Change<SeasonValues[Type]> {
  const type: Type = action.type;
  return ruleFor[type](situation, action);
}
