import { compareDays, endsSummary } from '../comparison';
import { dayIndexOf } from '../days';
import { isSettled, teamsIn, type Game } from '../game';
import { isOver } from '../game-state';
import { endOfPlay, iceDayAt } from '../ice-days';
import { countOf } from '../names';
import type { GameId } from '../pairings';
import { withBookings } from '../planning/bookings';
import { conflictsIn } from '../planning/conflicts';
import { daysToShorten, withFullPlan } from '../planning/finish-plans';
import { bookingsFor, firstEmptyIce } from '../planning/moves';
import { listOfChanges } from '../planning/plan-changes';
import { replan } from '../planning/replan';
import { askStaff, type Answers } from '../questions';
import { hasEnded, type Season } from '../season';
import { dayOf, publishedDraw, withDraw, type Situation } from './change';
import { drawInPlay, hasPlayLeft } from './ice';

/**
 * Finds ice for each game that took none and now needs some, as when a team is reinstated.
 * @param replayed Games that are to be played again, with other teams.
 */
export function withIceForRevived(before: Situation, season: Season, replayed: GameId[]): Season {
  const { time } = before;
  const was = dayOf(before);
  const day = dayOf({ ...before, season });
  const oldGames = new Map(was.games.map((game) => [game.id, game]));
  const revived = day.games.filter((game) => {
    const old = oldGames.get(game.id) ?? game;
    // A result that was entered ahead of its game may be cleared after that sheet has closed.
    const isOpenAgain = isSettled(old) && !isSettled(game) && (!old.takesIce || game.start > time);
    // A team that advances may have another game at that very time, as in a kept bracket.
    const hasNewTeam =
      game.status === 'ready' &&
      game.start > time &&
      teamsIn(game).some((team) => !teamsIn(old).includes(team));
    return isOpenAgain || (game.takesIce && !old.takesIce) || hasNewTeam;
  });
  if (revived.length === 0 && replayed.length === 0) return season;

  const draw = publishedDraw(season);
  const all = revived.map(({ id }) => id);
  const conflicts = conflictsIn(day, all, before);
  const withoutIce = revived.filter(
    ({ id, takesIce }) => !takesIce || conflicts.some(({ game }) => game === id),
  );
  // A game that has a score already, or that comes back after the last day, needs no ice.
  const past = withoutIce.flatMap((game) => (isSettled(game) || isOver(was, time) ? game.id : []));
  const fixtures = draw.fixtures.map((fixture) =>
    past.includes(fixture.id) ? { ...fixture, hasNoIce: true as const } : fixture,
  );
  let marked = withDraw(season, { fixtures });
  // The rounds may have been numbered anew while these games were out.
  marked = withDraw(
    marked,
    withBookings(publishedDraw(marked), dayOf({ ...before, season: marked }).games, []),
  );
  const wanted = [...withoutIce.flatMap(({ id }) => (past.includes(id) ? [] : id)), ...replayed];
  if (wanted.length === 0) return marked;
  const situation = { ...before, season: marked };
  // When play goes on after it was ended, all teams get notice and the games keep their order.
  const isResumed = revived.some(
    ({ division }) => hasEnded(publishedDraw(before.season), division) && !hasEnded(draw, division),
  );
  return isResumed ? withReplan(situation, wanted, all) : withNewTimes(situation, wanted);
}

function withReplan(situation: Situation, wanted: GameId[], all = wanted): Season {
  const { season, time } = situation;
  // On a later day, the games that are still to come keep their times.
  const day = dayOf(situation);
  const today = iceDayAt(day.ice, time).index;
  const isTodays = (id: GameId): boolean =>
    day.games.some((game) => game.id === id && iceDayAt(day.ice, game.start).index <= today);
  const revived = [...wanted, ...all.filter(isTodays)];
  return { ...season, draw: replan(publishedDraw(season), day, { time, aim: 'stay', revived }) };
}

/** Empty ice disturbs nobody else. Only if there is too little of it are other games replanned. */
function withNewTimes(situation: Situation, ids: GameId[]): Season {
  const draw = publishedDraw(situation.season);
  const unbooked = draw.fixtures.map((fixture) =>
    ids.includes(fixture.id) ? { ...fixture, hasNoIce: true as const } : fixture,
  );
  let season = withDraw(situation.season, { fixtures: unbooked });
  for (const id of ids) {
    const day = dayOf({ ...situation, season });
    const game = day.games.find((one) => one.id === id);
    const place = game && firstEmptyIce(game, day, draw, situation);
    if (!place) return withReplan(situation, ids);
    season = withDraw(
      season,
      withBookings(publishedDraw(season), day.games, bookingsFor([place], day)),
    );
  }
  return season;
}

/** Moving games is a bother to their teams, so it is done only if play then ends sooner. */
export function withGamesMovedUp(situation: Situation): Season {
  const { season, time } = situation;
  const day = dayOf(situation);
  if (isOver(day, time)) return season;
  const moved = { ...season, draw: replan(publishedDraw(season), day, { time, aim: 'move-up' }) };
  const after = dayOf({ ...situation, season: moved });
  // The last day that differs decides, since a day gets longer when it takes games from the next.
  const gain = day.ice
    .map(({ index }) => (endOfPlay(day, index) ?? 0) - (endOfPlay(after, index) ?? 0))
    .findLast((minutes) => minutes !== 0);
  return gain !== undefined && gain > 0 && after.end > time ? moved : season;
}

/** With ice back, the reason for a shorter plan may be gone. Null if that plan is to stay. */
export function offerFullPlan(situation: Situation, answers: Answers): Season | null {
  const day = dayOf(situation);
  if (!hasPlayLeft(day, situation.time) || isOver(day, situation.time)) return null;
  const full = withFullPlan(drawInPlay(situation));
  if (!full) return null;
  const season = { ...situation.season, draw: full.draw };
  const choice = askStaff(answers, {
    heading: 'Restore the full plan too?',
    lines: [
      `Play was shortened while there was less ice or time. The full plan has ${listOfChanges(full.changes)}.`,
      endsSummary(compareDays(day, dayOf({ ...situation, season }), situation)),
    ].filter(Boolean),
    choices: { keep: 'Keep the shorter plan', restore: 'Restore the full plan' },
  });
  return choice === 'restore' ? season : null;
}

/** With ice or time back, games can return to their published days and times. Null if they stay. */
export function offerWayBack(situation: Situation, answers: Answers): Season | null {
  const { time } = situation;
  const day = dayOf(situation);
  if (isOver(day, time)) return null;
  const draw = replan(publishedDraw(situation.season), day, { time, aim: 'go-back' });
  const season = { ...situation.season, draw };
  const after = dayOf({ ...situation, season });
  const gain = (isAway: (game: Game) => boolean): number =>
    day.games.filter(isAway).length - after.games.filter(isAway).length;
  const toTheirDay = gain(
    ({ takesIce, start, published }) =>
      takesIce && dayIndexOf(start) !== dayIndexOf(published.start),
  );
  const isShortened = daysToShorten({ day, time }).some((one) => one.isShortened);
  const count = toTheirDay || (isShortened ? 0 : gain(({ isMoved }) => isMoved));
  const comparison = compareDays(day, after, situation);
  // A few games may land on their published times by chance, while many others only move again.
  if (count <= 0 || (!toTheirDay && count * 2 < comparison.moves.length)) return null;

  const whose = count === 1 ? 'its' : 'their';
  const where = toTheirDay ? 'day' : count === 1 ? 'time and sheet' : 'times and sheets';
  const choice = askStaff(answers, {
    heading: `Bring ${countOf(count, 'game')} back to ${whose} published ${where}?`,
    lines: [],
    choices: { stay: 'Leave the games where they are', back: 'Bring them back' },
    comparison,
  });
  return choice === 'back' ? season : null;
}
