import { dayOf, type Situation } from '../actions/change';
import type { Game } from '../game';
import { groupBy } from '../group-by';
import { feedersOf, type Fixture, type Pool } from '../pairings';
import { spanOf } from '../planning/bookings';
import { overlap } from '../planning/conflicts';
import type { Season } from '../season';

// Turning a division's scores off hides its playoff games and its results. Both stay stored.

/** The season's games as they would be with every division's scores on. */
export function storedGames(situation: Situation, season: Season = situation.season): Game[] {
  if (!season.draw) return [];
  const divisions = situation.divisions.some(({ scores }) => scores === false)
    ? situation.divisions.map((division) => ({ ...division, scores: true }))
    : situation.divisions;
  return dayOf({ ...situation, season, divisions }).games;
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
