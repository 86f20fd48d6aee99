import type { DivisionId } from '../division';
import type { TournamentTime } from '../format';
import type { GameDay } from '../game-day';
import { hasBegun } from '../game-state';
import { groupBy } from '../group-by';
import type { Fixture, GameId } from '../pairings';
import { playoffPairings, seedsIn, type Bracket } from '../playoffs';
import type { Draw } from '../season';

function playoffsIn(fixtures: Fixture[], division: DivisionId): Fixture[] {
  return fixtures.filter((game) => game.division === division && game.stage !== 'preliminary');
}

/** The divisions whose brackets can still change: no playoff game has begun or is due. */
export function divisionsBeforePlayoffs(day: GameDay, time: TournamentTime): DivisionId[] {
  const playoffs = day.games.filter(({ stage }) => stage !== 'preliminary');
  const begun = playoffs.filter((game) => game.start <= time || hasBegun(game, time));
  const open = playoffs.filter(({ status }) => status !== 'called-off');
  return [...new Set(open.map(({ division }) => division))].filter((id) =>
    begun.every(({ division }) => division !== id),
  );
}

/** One for each of a division's cups, as they are now. */
export function bracketsIn(fixtures: Fixture[], division: DivisionId): Bracket[] {
  const cups = groupBy(playoffsIn(fixtures, division), ({ cup = 0 }) => cup);
  return [...cups]
    .sort(([a], [b]) => a - b)
    .map(([cup, games]) => {
      const seeds = seedsIn(games);
      const bronzeGame = games.some(({ stage }) => stage === 'bronze game');
      return { cup, seedsAbove: (seeds[0] ?? 1) - 1, places: seeds.length, bronzeGame };
    });
}

/** Cuts each of these divisions' cups to so many teams, and remembers what they were. */
export function withSmallerBrackets(draw: Draw, divisions: DivisionId[], most: number): Draw {
  let { fixtures, fullBrackets = [] } = draw;
  for (const division of divisions) {
    const brackets = bracketsIn(fixtures, division);
    if (brackets.every(({ places }) => places <= most)) continue;
    const smaller = brackets.flatMap((bracket) =>
      playoffPairings(division, {
        ...bracket,
        seedsAbove: bracket.cup * most,
        places: Math.min(most, bracket.places),
      }),
    );
    const playoffs = playoffsIn(fixtures, division);
    if (playoffsIn(fullBrackets, division).length === 0)
      fullBrackets = [...fullBrackets, ...playoffs];
    fixtures = fixtures.flatMap((fixture): Fixture[] => {
      if (!playoffs.includes(fixture)) return [fixture];
      const { keptTeams: _ofTheOldBracket, ...timed } = fixture;
      return smaller.flatMap((pairing) =>
        pairing.id === fixture.id ? { ...timed, ...pairing } : [],
      );
    });
  }
  return fixtures === draw.fixtures ? draw : { ...draw, fixtures, fullBrackets };
}

/** Gives these divisions their whole brackets back. The `revived` games still need their times. */
export function withFullBrackets(
  draw: Draw,
  divisions: DivisionId[],
): { draw: Draw; revived: GameId[] } {
  const { fullBrackets = [] } = draw;
  const restored = fullBrackets.filter(({ division }) => divisions.includes(division));
  if (restored.length === 0) return { draw, revived: [] };
  const kept = draw.fixtures.map((fixture) => {
    const { home, away } = restored.find(({ id }) => id === fixture.id) ?? fixture;
    return { ...fixture, home, away };
  });
  const revived = restored
    .filter(({ id }) => kept.every((fixture) => fixture.id !== id))
    .map((fixture) => {
      // It joins the queue just ahead of the games that it feeds.
      const next = Math.min(...playoffsIn(kept, fixture.division).map(({ start }) => start));
      return { ...fixture, start: next - 1, notBefore: Math.min(fixture.notBefore, next) };
    });
  const others = fullBrackets.filter((fixture) => !restored.includes(fixture));
  return {
    draw: { ...draw, fixtures: [...kept, ...revived], fullBrackets: others },
    revived: revived.map(({ id }) => id),
  };
}
