import { compareDays, comparisonSummary, type Comparison } from '../comparison';
import { divisionsOf } from '../division';
import { isSettled, teamsIn, titleOf } from '../game';
import type { GameDay } from '../game-day';
import { gamesThatAre, hasBegun } from '../game-state';
import { conflictsIn } from '../planning/conflicts';
import { askStaff, type Answers } from '../questions';
import { Refused } from '../refused';
import type { Draw, Season } from '../season';
import { withDates } from '../season-date';
import { protectBegunGames } from './begun-games';
import { dayOf, publishedDraw, type Change, type Situation } from './change';
import { withGamesMovedUp, withIceForRevived } from './new-times';

/**
 * Stands between every action and its save. It gives games that need ice a time, refuses a day that
 * cannot be played, and shows staff what would change. Returns what to save, and its receipt.
 */
export function review(
  before: Situation,
  change: Change<unknown>,
  answers: Answers,
): Pick<Change, 'season' | 'what'> {
  const isComparable = before.season.draw && change.season.draw && !change.isNewDraw;
  const { season, comparison, mustAsk, isKept } = isComparable
    ? withConsequences(before, change, answers)
    : { season: change.season, comparison: undefined, mustAsk: false, isKept: false };

  const isAsked = change.confirm || mustAsk;
  if (isAsked) {
    const { yes, ...question } = change.confirm ?? {
      heading: `${change.what}?`,
      lines: [],
      yes: 'Go ahead',
    };
    askStaff(answers, { ...question, choices: { yes }, comparison });
  }
  const summary =
    comparison && (comparisonSummary(comparison) || (!isAsked && noteOnMatchups(before, season)));
  const notes = [isKept && 'The bracket is kept.', summary].filter(Boolean).join(' ');
  return { season, what: notes ? `${change.what}. ${notes}` : change.what };
}

/** A correction is saved unasked if it changes only games to come, but their teams must be told. */
function noteOnMatchups(before: Situation, season: Season): string {
  const { games } = dayOf({ ...before, season });
  const changed = gamesThatAre('to-come', dayOf(before), before.time).filter((was) => {
    const now = games.find(({ id }) => id === was.id) ?? was;
    return was.stage !== 'preliminary' && teamsIn(was).some((team) => !teamsIn(now).includes(team));
  });
  return changed.length > 0 ? `This changes who plays in ${changed.map(titleOf).join(', ')}.` : '';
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
      ? compareDays(dayOf(before), dayOf({ ...before, season: earlier }), before.content)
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
export function stamped(before: Situation, season: Season): Season {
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
): { season: Season; comparison: Comparison; mustAsk: boolean; isKept?: true } {
  const kept = protectBegunGames(before, change.season, answers);
  let season = withIceForRevived(before, kept.season, kept.replayed);
  if (change.freesIce) season = withGamesMovedUp({ ...before, season });

  const [was, now] = [dayOf(before), dayOf({ ...before, season })];
  checkPlayable(was, now, publishedDraw(season), before);
  const comparison = compareDays(was, now, before.content);
  // A playoff game that has begun was asked about above. A replacement changes a preliminary one.
  const changesBegunGame = was.games.some((game) => {
    const { home, away } = now.games.find(({ id }) => id === game.id) ?? game;
    const hasOtherTeams = home.team !== game.home.team || away.team !== game.away.team;
    return game.stage === 'preliminary' && hasBegun(game, before.time) && hasOtherTeams;
  });
  const mustAsk = comparison.moves.length > 0 || changesBegunGame;
  return { season, comparison, mustAsk, isKept: kept.isKept };
}

function checkPlayable(
  was: GameDay,
  now: GameDay,
  { closedSheets }: Draw,
  { time, content }: Situation,
): void {
  const placed = now.games.filter((game) => {
    const old = was.games.find(({ id }) => id === game.id);
    const hasMoved = old?.start !== game.start || old.sheet !== game.sheet || old.end !== game.end;
    return hasMoved || (!old.takesIce && !isSettled(game));
  });
  const [conflict] = conflictsIn(
    now.games,
    placed.map(({ id }) => id),
    closedSheets,
    time,
    content,
  );
  if (conflict) throw new Refused(conflict.reason);
}
