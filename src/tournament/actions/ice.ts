import { isSettled, nameOf } from '../game';
import type { GameDay } from '../game-day';
import { hasBegun, isOver } from '../game-state';
import { dayName, openDays, timeName } from '../ice-days';
import { countOf } from '../names';
import { withBookings } from '../planning/bookings';
import { delayOptions, usualDelayOption, withDelay } from '../planning/delays';
import { withFullPlan, withShorterPlan, type DrawInPlay } from '../planning/finish-plans';
import { bookingsFor, illegalMoves } from '../planning/moves';
import { listOfChanges } from '../planning/plan-changes';
import { replan } from '../planning/replan';
import { Refused } from '../refused';
import { dayOf, publishedDraw, type Change, type Situation } from './change';
import type { ActionOf } from './schema';

export function delay(situation: Situation, { minutes, fromRound }: ActionOf<'delay'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const options = delayOptions(day, time);
  const option =
    fromRound === undefined
      ? usualDelayOption(options)
      : options.find(({ round }) => round.number === fromRound);
  if (!option)
    throw new Refused(
      fromRound ? `Round ${fromRound} cannot be delayed.` : 'No round is left to delay.',
    );
  const { round, least, most } = option;
  if (minutes < least) {
    const soonest = timeName(situation, day.ice, round.start + least);
    throw new Refused(`Round ${round.number} cannot start before ${soonest}.`);
  }
  if (minutes > most) throw new Refused('That would take the day past midnight.');

  const by = countOf(Math.abs(minutes), 'minute');
  const subject = dayInSentence(situation, day, option.day);
  const what = minutes < 0 ? `Take ${by} off the delay` : `Delay ${subject} by ${by}`;
  const draw = withDelay(publishedDraw(season), day, option, minutes, time);
  return {
    season: minutes === 0 ? season : { ...season, draw },
    what: `${what}, from round ${round.number}`,
    pushesGames: true,
  };
}

export function moveGames(
  situation: Situation,
  { moves }: Pick<ActionOf<'move-games'>, 'moves'>,
): Change {
  const { season, time } = situation;
  const day = dayOf(situation);
  const [illegal] = illegalMoves(moves, day, situation);
  if (illegal) throw new Refused(illegal.reason);
  const isMoved = (id: string): boolean => moves.some(({ game }) => game === id);
  const names = day.games.filter(({ id }) => isMoved(id)).map(nameOf);
  const what = `Move ${names.length > 2 ? countOf(names.length, 'game') : names.join(' and ')}`;
  const draw = withBookings(publishedDraw(season), day.games, bookingsFor(moves, day), true);
  // Before the first day this is still planning, and no news of a delay.
  const fixtures = draw.fixtures.map((game) =>
    time < 0 && isMoved(game.id)
      ? { ...game, published: { start: game.start, sheet: game.sheet } }
      : game,
  );
  return { season: { ...season, draw: { ...draw, fixtures } }, what };
}

/** Staff say that a game which was due has not been played. */
export function replayGame(situation: Situation, action: ActionOf<'replay-game'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const game = day.games.find(({ id }) => id === action.game);
  if (!game || isSettled(game) || !hasBegun(game, time))
    throw new Refused('Only a game that was due, and has no result, can be played next.');
  const draw = replan(publishedDraw(season), day, { time, stopped: [game.id] });
  return { season: { ...season, draw }, what: `Play ${nameOf(game)} next`, pushesGames: true };
}

export function finishBy(situation: Situation, { plan }: ActionOf<'finish-by'>): Change {
  const now = drawInPlay(situation);
  const left = openDays(now.day.ice, now.time);
  if (!plan.days.every((day) => left.some(({ index }) => index === day)))
    throw new Refused('That plan is for a day that has passed or is called off.');
  const { draw, changes } = withShorterPlan(now, plan);
  const [first = 0] = plan.days;
  const subject =
    plan.days.length > 1 ? 'the tournament' : dayInSentence(situation, now.day, first);
  return {
    season: { ...situation.season, draw },
    what: `Shorten ${subject}: ${listOfChanges(changes)}`,
    confirm: { heading: `Shorten ${subject}?`, lines: changes, yes: 'Shorten it' },
  };
}

export function restorePlan(situation: Situation): Change {
  const full = withFullPlan(drawInPlay(situation));
  if (!full) throw new Refused('Nothing that is still to play was shortened.');
  return {
    season: { ...situation.season, draw: full.draw },
    what: `Restore the full plan: ${listOfChanges(full.changes)}`,
    confirm: { heading: 'Restore the full plan?', lines: full.changes, yes: 'Restore it' },
    pushesGames: true,
  };
}

export function drawInPlay(situation: Situation): DrawInPlay {
  const { season, divisions, time } = situation;
  const draw = publishedDraw(season);
  return { teams: season.teams, divisions, draw, day: dayInPlay(situation), time };
}

export function dayInPlay(situation: Situation): GameDay {
  const day = dayOf(situation);
  if (day.finished) throw new Refused('Every game has been played.');
  if (isOver(day, situation.time)) throw new Refused('The day is over, so no game can move.');
  return day;
}

/** "Saturday" or "the day", within a sentence. */
function dayInSentence(situation: Situation, { ice }: GameDay, index: number): string {
  return ice.length > 1 ? dayName(situation, ice, index) : 'the day';
}
