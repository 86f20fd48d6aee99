import { isSettled, teamsIn } from '../game';
import { isOver } from '../game-state';
import type { GameId } from '../pairings';
import { conflictsIn, NOTICE_MINUTES } from '../planning/conflicts';
import { destinationsOf, bookingsFor } from '../planning/moves';
import { withBookings } from '../planning/bookings';
import { replan } from '../planning/replan';
import type { Season } from '../season';
import { dayOf, publishedDraw, withDraw, type Situation } from './change';

/**
 * Finds ice for each game that took none and now needs some, as when a team is reinstated.
 * @param replayed Games that are to be played again, with other teams.
 */
export function withIceForRevived(before: Situation, season: Season, replayed: GameId[]): Season {
  const { time } = before;
  const was = dayOf(before);
  const day = dayOf({ ...before, season });
  const revived = day.games.filter((game) => {
    const old = was.games.find(({ id }) => id === game.id) ?? game;
    // A result that was entered ahead of its game may be cleared after that sheet has closed.
    const isOpenAgain = isSettled(old) && !isSettled(game) && (!old.takesIce || game.start > time);
    // In a kept bracket, a team that advances may have a preliminary game at that very time.
    const isKept = season.draw?.keptSeeds?.[game.division] !== undefined;
    const hasNewTeam =
      game.status === 'ready' &&
      game.start > time &&
      teamsIn(game).some((team) => !teamsIn(old).includes(team));
    return isOpenAgain || (game.takesIce && !old.takesIce) || (isKept && hasNewTeam);
  });
  if (revived.length === 0 && replayed.length === 0) return season;

  const draw = publishedDraw(season);
  const conflicts = conflictsIn(
    day.games,
    revived.map(({ id }) => id),
    draw.closedSheets,
    time,
    before.content,
  );
  const homeless = revived.filter(
    ({ id, takesIce }) => !takesIce || conflicts.some(({ game }) => game === id),
  );
  // One that has a score already, or that comes back on a later day, is past needing ice.
  const past = homeless.filter((game) => isSettled(game) || isOver(was, time)).map(({ id }) => id);
  const fixtures = draw.fixtures.map((fixture) =>
    past.includes(fixture.id) ? { ...fixture, hasNoIce: true as const } : fixture,
  );
  let marked = withDraw(season, { fixtures });
  // The rounds may have been numbered anew while these games were out.
  marked = withDraw(
    marked,
    withBookings(publishedDraw(marked), dayOf({ ...before, season: marked }).games, []),
  );
  const wanted = [...homeless.map(({ id }) => id).filter((id) => !past.includes(id)), ...replayed];
  if (wanted.length === 0) return marked;
  const situation = { ...before, season: marked };
  // When play goes on after the day was ended, all teams get notice and the games keep their order.
  const isResumed = publishedDraw(before.season).endedAt !== draw.endedAt;
  const all = revived.map(({ id }) => id);
  return isResumed ? withReplan(situation, all) : withNewTimes(situation, wanted);
}

function withReplan(situation: Situation, revived: GameId[]): Season {
  const { season, time } = situation;
  const { draw } = replan(publishedDraw(season), dayOf(situation).games, { time, revived });
  return { ...season, draw };
}

/** Empty ice disturbs nobody else. Only if there is too little of it is the rest of the day replanned. */
function withNewTimes(situation: Situation, ids: GameId[]): Season {
  const { time } = situation;
  const draw = publishedDraw(situation.season);
  const unbooked = draw.fixtures.map((fixture) =>
    ids.includes(fixture.id) ? { ...fixture, hasNoIce: true as const } : fixture,
  );
  let season = withDraw(situation.season, { fixtures: unbooked });
  for (const id of ids) {
    const day = dayOf({ ...situation, season });
    const game = day.games.find((one) => one.id === id);
    const place =
      game && destinationsOf(game, day, time + NOTICE_MINUTES).find(({ swapWith }) => !swapWith);
    if (!place) return withReplan(situation, ids);
    season = withDraw(
      season,
      withBookings(publishedDraw(season), day.games, bookingsFor(place.moves, day)),
    );
  }
  return season;
}

/** Moving games is a bother to their teams, so it is done only if the day then ends sooner. */
export function withGamesMovedUp(situation: Situation): Season {
  const { season, time } = situation;
  const day = dayOf(situation);
  if (isOver(day, time)) return season;
  const { draw, end } = replan(publishedDraw(season), day.games, { time });
  return end < day.end && end > time ? { ...season, draw } : season;
}
