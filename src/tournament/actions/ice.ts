import { isSettled, nameOf } from '../game';
import type { TournamentTime } from '../format';
import type { GameDay } from '../game-day';
import { isOver } from '../game-state';
import { dayName, openDays } from '../ice-days';
import { countOf } from '../names';
import { republished, withBookings, withFixtures, withoutDelay } from '../planning/bookings';
import { withFullPlan, withShorterPlan } from '../planning/finish-plans';
import { bookingsFor, illegalMoves } from '../planning/moves';
import { listOfChanges } from '../planning/plan-changes';
import { replan, type DrawInPlay } from '../planning/replan';
import { Refused } from '../refused';
import { dayOf, publishedDraw, type Change, type Situation } from './change';
import type { ActionOf } from './schema';

export function moveGames(
  situation: Situation,
  { moves }: Pick<ActionOf<'move-games'>, 'moves'>,
): Change {
  const { season, time } = situation;
  const day = dayOf(situation);
  const [illegal] = illegalMoves(moves, day, situation);
  if (illegal) throw new Refused(illegal.reason);
  const ids = moves.map(({ game }) => game);
  const names = day.games.filter(({ id }) => ids.includes(id)).map(nameOf);
  const what = `Move ${names.length > 2 ? countOf(names.length, 'game') : names.join(' and ')}`;
  const booked = withBookings(publishedDraw(season), day.games, bookingsFor(moves, day));
  // Before the first day this is still planning, and no news of a delay.
  const draw = withFixtures(booked, ids, (game) =>
    time < 0 ? republished(game) : { ...withoutDelay(game), notBefore: game.start },
  );
  return { season: { ...season, draw }, what };
}

/** Staff say that a game which was due has not been played. */
export function replayGame(situation: Situation, action: ActionOf<'replay-game'>): Change {
  const { season, time } = situation;
  const day = dayInPlay(situation);
  const game = day.games.find(({ id }) => id === action.game);
  if (!game || isSettled(game) || game.status === 'waiting' || (game.takesIce && game.start > time))
    throw new Refused('Only a game that was due, and has no result, can be played next.');
  const draw = replan(publishedDraw(season), day, { time, aim: 'stay', stopped: [game.id] });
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

/** Whether any game may still need ice. With no scores kept, only staff know which were played. */
export function hasPlayLeft(day: GameDay, time: TournamentTime): boolean {
  const keepsScores = day.games.some(({ needsScore }) => needsScore);
  return day.games.some(
    (game) =>
      !isSettled(game) &&
      (game.needsScore || (!game.isFinished && (time < game.end || !keepsScores))),
  );
}

export function dayInPlay(situation: Situation): GameDay {
  const day = dayOf(situation);
  if (!hasPlayLeft(day, situation.time)) throw new Refused('Every game has been played.');
  if (isOver(day, situation.time)) throw new Refused('The day is over, so no game can move.');
  return day;
}

/** "Saturday" or "the day", within a sentence. */
export function dayInSentence(situation: Situation, { ice }: GameDay, index: number): string {
  return ice.length > 1 ? dayName(situation, ice, index) : 'the day';
}
