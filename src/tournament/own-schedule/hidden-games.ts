import { dayOf, type Situation } from '../actions/change';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { groupBy } from '../group-by';
import { feedersOf, type Fixture, type Pool } from '../pairings';
import { bookingOf, spanOf, withBookings, withFixtures, withoutDelay } from '../planning/bookings';
import { overlap } from '../planning/conflicts';
import { fitAround } from '../planning/fit-around';
import type { Season } from '../season';

// Turning a division's scores off hides its playoff games and its results. Both stay stored.

/** The season's games as they would be with every division's scores on. */
export function storedGames(situation: Situation, season: Season = situation.season): Game[] {
  return season.draw ? dayWithScores({ ...situation, season }).games : [];
}

/** Hidden games follow a delay or a replan, so that they can be played if scores come back on. */
export function withHiddenGamesFitted(before: Situation, season: Season): Season {
  const after = { ...before, season };
  const hidden = new Set(hiddenGames(after).map(({ id }) => id));
  if (!season.draw || hidden.size === 0 || iceKey(before) === iceKey(after)) return season;
  const day = dayWithScores(after);
  const loose = day.games.filter(
    (game) => hidden.has(game.id) && game.takesIce && !isSettled(game) && game.start >= 0,
  );
  const bookings = fitAround(loose, day, before.time);
  const moved = bookings.map(({ game }) => game);
  // Hidden games count in the rounds' numbers, which then also hold with scores on.
  const games = [...dayOf(after).games, ...day.games.filter(({ id }) => hidden.has(id))];
  const draw = withFixtures(withBookings(season.draw, games, bookings), moved, withoutDelay);
  return { ...season, draw };
}

/** A division's hidden games stay, unless a new schedule takes the ice or a feeder of one of them. */
export function keptHiddenGames(situation: Situation, made: Fixture[], pools: Pool[]): Fixture[] {
  return [...groupBy(hiddenGames(situation), ({ division }) => division)].flatMap(
    ([division, own]) => {
      const fits = (game: Fixture): boolean =>
        feedersOf(game).every((id) => [...made, ...own].some((one) => one.id === id)) &&
        !made.some((one) => one.sheet === game.sheet && overlap(spanOf(one), spanOf(game)));
      return pools.some((pool) => pool.division === division) && own.every(fits) ? own : [];
    },
  );
}

/** A sentence for staff if hidden games go, since no list of changes shows them. */
export function hiddenGamesLost(before: Situation, { draw }: Season): string[] {
  const lost = hiddenGames(before).filter(({ id }) => !draw?.fixtures.some((one) => one.id === id));
  if (lost.length === 0) return [];
  const labels = lost.map(({ label }) => label).join(', ');
  return [`Playoff games that are hidden while scores are off are removed: ${labels}.`];
}

function hiddenGames(situation: Situation): Fixture[] {
  const { draw } = situation.season;
  if (!draw) return [];
  const shown = new Set(dayOf(situation).games.map(({ id }) => id));
  return draw.fixtures.filter(({ id }) => !shown.has(id));
}

function dayWithScores(situation: Situation): GameDay {
  const divisions = situation.divisions.some(({ scores }) => scores === false)
    ? situation.divisions.map((division) => ({ ...division, scores: true }))
    : situation.divisions;
  return dayOf({ ...situation, divisions });
}

/** A text that differs whenever the ice is used in another way. */
function iceKey(situation: Situation): string {
  const { games, breaks, sheets, ice } = dayWithScores(situation);
  return JSON.stringify([
    games.filter(({ takesIce }) => takesIce).map(bookingOf),
    breaks,
    sheets,
    ice,
  ]);
}
