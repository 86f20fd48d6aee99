import { compareDays, comparisonSummary, tellText, type Comparison } from '../comparison';
import { divisionsOf } from '../division';
import { isSettled } from '../game';
import { hasBegun } from '../game-state';
import { withHiddenGamesFitted } from '../own-schedule/hidden-games';
import { isPlayoff } from '../pairings';
import { conflictsIn } from '../planning/conflicts';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import type { Season } from '../season';
import { withDates } from '../season-date';
import { allChangedMatchups, describeChangedMatchup, protectBegunGames } from './begun-games';
import { dayOf, type Change, type Situation } from './change';
import { withHeldUpGamesFreed } from './held-up';
import { withinHours } from './hours';
import { offerFullPlan, offerWayBack, withGamesMovedUp, withIceForRevived } from './new-times';

/**
 * Runs between every action and its save. The review gives games that need ice a time, refuses a day that
 * cannot be played, and shows staff what would change. Returns what to save, and its receipt.
 */
export function review(
  before: Situation,
  change: Change<unknown>,
  answers: Answers,
): Pick<Change, 'season' | 'what'> {
  const isComparable = before.season.draw && change.season.draw && !change.isNewDraw;
  const { season, comparison, mustAsk, notes } = isComparable
    ? withConsequences(before, change, answers)
    : { season: change.season, comparison: undefined, mustAsk: false, notes: [] };

  if (change.confirm || mustAsk) {
    const { yes, ...question } = change.confirm ?? {
      heading: `${change.what}?`,
      lines: [],
      yes: 'Go ahead',
    };
    askStaff(answers, {
      ...question,
      lines: [...notes, ...question.lines],
      choices: { yes },
      comparison,
    });
  }
  const matchups = comparison ? allChangedMatchups(before, season).map(describeChangedMatchup) : [];
  const summary = [
    ...notes,
    ...matchups,
    comparison && matchups.length > 0 && tellText(comparison),
    comparison && comparisonSummary(comparison),
  ].filter(Boolean);
  return {
    season,
    what: summary.length > 0 ? `${change.what}. ${summary.join(' ')}` : change.what,
  };
}

/** Undo restores the earlier season exactly, so it is only shown, and never repaired or refused. */
export function reviewUndo(
  before: Situation,
  earlier: Season,
  what: string,
  answers: Answers,
): void {
  const isSameDraw =
    JSON.stringify(before.season.draw?.pools) === JSON.stringify(earlier.draw?.pools);
  const comparison =
    earlier.draw && isSameDraw
      ? compareDays(dayOf(before), dayOf({ ...before, season: earlier }), before)
      : undefined;
  askStaff(answers, {
    heading: 'Undo the last change?',
    lines: [what],
    choices: { yes: 'Undo it' },
    isGrave: true,
    comparison,
  });
}

/** The season with what is recorded along with any save: its date, and the rules that seeded it. */
export function withDatesAndRules(before: Situation, season: Season): Season {
  const dated = {
    ...withDates(season, before.tournament, before.now.date),
    divisions: divisionsOf({ ...season, divisions: before.divisions }, before.content),
  };
  if (!season.draw) return dated;
  const { rules, divisions } = dayOf({ ...before, season });
  const { rules: _held, ...draw } = season.draw;
  const isSeeded = divisions.some(({ complete }) => complete);
  return isSeeded === (season.draw.rules !== undefined)
    ? dated
    : { ...dated, draw: isSeeded ? { ...draw, rules } : draw };
}

function withConsequences(
  before: Situation,
  change: Change<unknown>,
  answers: Answers,
): { season: Season; comparison: Comparison; mustAsk: boolean; notes: string[] } {
  const kept = protectBegunGames(before, change.season, answers);
  const { season, notes } = change.isStated
    ? { season: kept.season, notes: [] }
    : withNewTimes(before, change, withIceForRevived(before, kept.season, kept.replayed), answers);

  const [was, now] = [dayOf(before), dayOf({ ...before, season })];
  const oldGames = new Map(was.games.map((game) => [game.id, game]));
  const placed = now.games.filter((game) => {
    const old = oldGames.get(game.id);
    const hasMoved = old?.start !== game.start || old.sheet !== game.sheet || old.end !== game.end;
    return hasMoved || (!old.takesIce && !isSettled(game));
  });
  const ids = placed.map(({ id }) => id);
  const [conflict] = conflictsIn(now, ids, before, { mayBePast: change.isStated });
  if (conflict) throw new Refused(conflict.reason);

  const comparison = compareDays(was, now, before);
  // A playoff game that has begun was asked about above. A replacement changes a preliminary one.
  const changesBegunGame = now.games.some(({ id, stage, home, away }) => {
    const old = !isPlayoff({ stage }) && oldGames.get(id);
    const hasOtherTeams = old && (home.team !== old.home.team || away.team !== old.away.team);
    return hasOtherTeams && hasBegun(old, before.time);
  });
  return {
    season: withHiddenGamesFitted(before, season),
    comparison,
    mustAsk:
      comparison.moves.length + notes.length > 0 ||
      ids.some((id) => !oldGames.has(id)) ||
      changesBegunGame,
    notes: [...(kept.isKept ? ['The bracket is kept.'] : []), ...notes],
  };
}

/** The times that follow from a change, with a sentence for each choice that staff made about them. */
function withNewTimes(
  before: Situation,
  change: Change<unknown>,
  proposed: Season,
  answers: Answers,
): { season: Season; notes: string[] } {
  let season = withHeldUpGamesFreed(before, proposed, answers);
  const hasMoreRoom = change.addsIce || change.takesBackDelay;
  const full = hasMoreRoom && offerFullPlan({ ...before, season }, answers);
  if (full) season = full;
  else if (change.freesIce) season = withGamesMovedUp({ ...before, season });
  if (hasMoreRoom) season = offerWayBack({ ...before, season }, answers) ?? season;

  const mayRunLate = change.pushesGames || season !== change.season;
  const fitted = mayRunLate ? withinHours(before, season, answers) : { season, notes: [] };
  return { ...fitted, notes: [...(full ? ['The full plan is restored.'] : []), ...fitted.notes] };
}
