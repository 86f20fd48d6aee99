import { dayOf, publishedDraw, type Situation } from '../actions/change';
import type { TimeSpan } from '../days';
import type { Game } from '../game';
import { timeName } from '../ice-days';
import { spanOf } from '../planning/bookings';
import { conflictsIn, overlap } from '../planning/conflicts';
import type { NamedBreak, Season } from '../season';
import type { BuiltSchedule } from './build';
import type { Problems } from './entries';
import { storedGames } from './hidden-games';

/**
 * The entries that cannot be played where they stand: a sheet or a team is booked twice, or a game
 * comes before one that feeds it. Only what changed is judged, as in the review.
 */
export function clashesIn(before: Situation, { season, ids, placed }: BuiltSchedule): Problems {
  const day = dayOf({ ...before, season });
  const newBreaks = day.breaks.filter(({ id }) => placed.includes(id));
  const inTheWay = day.games.filter((game) => newBreaks.some((one) => holds(one, game)));
  const judged = [...placed, ...inTheWay.map(({ id }) => id)];
  // The organizer may state a time that has passed, as for a schedule that comes in late.
  const conflicts = conflictsIn(day, judged, before, { mayBePast: true });
  const reasons = new Map(conflicts.map(({ game, reason }) => [game, reason]));
  for (const own of newBreaks) {
    const other = day.breaks.find((one) => one !== own && holds(own, { ...one, ...spanOf(one) }));
    if (!other) continue;
    const at = timeName(before, day.ice, other.start);
    reasons.set(own.id, `${own.name} would share the ice with ${other.name} at ${at}.`);
  }
  return new Map(
    [...ids].flatMap(([entry, id]) => {
      const reason = reasons.get(id);
      return reason ? [[entry, reason]] : [];
    }),
  );
}

/** A game is put at a time that has passed, which the review refuses unless it is told. */
export function statesThePast({ time }: Situation, { season, placed }: BuiltSchedule): boolean {
  return publishedDraw(season).fixtures.some(
    ({ id, start }) => start < time && placed.includes(id),
  );
}

/** The published games whose results a change of the schedule would erase. */
export function lostResults(before: Situation, season: Season): Game[] {
  const stored = before.season.draw?.results;
  if (!stored) return [];
  const { results } = publishedDraw(season);
  const games = storedGames(before, season);
  return storedGames(before).filter(({ id, entered }) => {
    const isUnseen = entered && !games.some((game) => game.id === id && game.entered);
    return stored[id] && (!results[id] || isUnseen);
  });
}

/** The games with a result that a change of the schedule gives a new start that is still to come. */
export function resultsMovedAhead(before: Situation, season: Season): Game[] {
  const ahead = storedGames(before, season).filter(
    ({ entered, takesIce, start }) => entered && takesIce && start > before.time,
  );
  return storedGames(before).filter((was) =>
    ahead.some(({ id, start }) => id === was.id && start !== was.start),
  );
}

function holds(pause: NamedBreak, other: TimeSpan & { sheet?: number }): boolean {
  const sharesIce = !pause.sheet || !other.sheet || pause.sheet === other.sheet;
  return sharesIce && overlap(spanOf(pause), other);
}
