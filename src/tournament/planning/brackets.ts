import type { Cup } from '../cups';
import type { DivisionId } from '../division';
import type { DivisionDay } from '../division-day';
import type { TournamentTime } from '../format';
import type { GameDay } from '../game-day';
import { berthsOf, isPlayoff } from '../pairings';
import type { Entrant, Fixture, GameId, Pairing } from '../pairings';
import { playoffPairings } from '../playoffs';
import type { Draw } from '../season';

type Matchup = Pick<Pairing, 'id' | 'home' | 'away'>;

function playoffsIn(fixtures: Fixture[], division: DivisionId): Fixture[] {
  return fixtures.filter((game) => game.division === division && isPlayoff(game));
}

/** The divisions whose brackets can still change: no playoff game has begun or is due. */
export function divisionsBeforePlayoffs(day: GameDay, time: TournamentTime): DivisionDay[] {
  return day.divisions.filter(({ cups }) => {
    const playoffs = cups.flatMap(({ games }) => games);
    const hasBegun = playoffs.some(({ start, entered }) => start <= time || entered);
    return !hasBegun && playoffs.some(({ status }) => status !== 'called-off');
  });
}

/** How many teams reach one of a division's cups through the standings. */
export function placesIn(fixtures: Fixture[], division: DivisionId, cup = 0): number {
  return playoffsIn(fixtures, division)
    .filter((game) => (game.cup ?? 0) === cup)
    .flatMap(berthsOf).length;
}

/** Cuts each of these divisions' cups to so many teams, and remembers what they were. */
export function withSmallerBrackets(draw: Draw, divisions: DivisionDay[], most: number): Draw {
  let { fixtures, fullBrackets = [] } = draw;
  for (const own of divisions) {
    const smaller = smallerBrackets(own, fixtures, most);
    if (!smaller) continue;
    const playoffs = playoffsIn(fixtures, own.division);
    if (playoffsIn(fullBrackets, own.division).length === 0)
      fullBrackets = [...fullBrackets, ...playoffs];
    fixtures = fixtures.flatMap((fixture): Fixture[] => {
      if (!playoffs.includes(fixture)) return [fixture];
      const { keptTeams: _ofTheOldBracket, ...timed } = fixture;
      return smaller.flatMap((game) => (game.id === fixture.id ? { ...timed, ...game } : []));
    });
  }
  return fixtures === draw.fixtures ? draw : { ...draw, fixtures, fullBrackets };
}

/** The games of a division's smaller cups. Null if no cup is larger, or if any is not a plain knockout of teams from the standings. */
function smallerBrackets(
  { division, cups }: DivisionDay,
  fixtures: Fixture[],
  most: number,
): Matchup[] | null {
  const sizes = cups.map(({ games }) => placesIn(fixtures, division, games[0]?.cup));
  if (sizes.every((places) => places <= most)) return null;
  const matchups: Matchup[] = [];
  let seedsAbove = 0;
  for (const [index, cup] of cups.entries()) {
    const size = sizes[index] ?? 0;
    // A knockout has one game fewer than it has teams.
    if (cup.bracket.flatMap(({ games }) => games).length !== size - 1) return null;
    const places = Math.min(most, size);
    const bracket = { cup: index, seedsAbove, places, bronzeGame: cup.bronzeGame !== null };
    const own = inGamesOf(cup, playoffPairings(division, bracket));
    if (!own) return null;
    matchups.push(...own);
    seedsAbove += places;
  }
  return matchups;
}

/** Puts each pairing in the cup's game at the same stage and position. Null if one has none. */
function inGamesOf(cup: Cup, pairings: Pairing[]): Matchup[] | null {
  const ids = new Map<GameId, GameId>();
  for (const pairing of pairings) {
    const position = pairings.filter(({ stage }) => stage === pairing.stage).indexOf(pairing);
    const column = cup.bracket.find(({ stage }) => stage === pairing.stage);
    const game = pairing.stage === 'bronze game' ? cup.bronzeGame : column?.games[position];
    if (!game) return null;
    ids.set(pairing.id, game.id);
  }
  const idOf = (id: GameId): GameId => ids.get(id) ?? id;
  const sideOf = (side: Entrant): Entrant => {
    if ('winnerOf' in side) return { winnerOf: idOf(side.winnerOf) };
    return 'loserOf' in side ? { loserOf: idOf(side.loserOf) } : side;
  };
  return pairings.map(({ id, home, away }) => ({
    id: idOf(id),
    home: sideOf(home),
    away: sideOf(away),
  }));
}

/** Gives these divisions their whole brackets back. The `revived` games still need their times. */
export function withFullBrackets(
  draw: Draw,
  divisions: DivisionDay[],
): { draw: Draw; revived: GameId[] } {
  const { fullBrackets = [] } = draw;
  const restored = divisions.flatMap(({ division }) => playoffsIn(fullBrackets, division));
  if (restored.length === 0) return { draw, revived: [] };
  const kept = draw.fixtures.map((fixture) => {
    const { home, away } = restored.find(({ id }) => id === fixture.id) ?? fixture;
    return { ...fixture, home, away };
  });
  const revived = restored.filter(({ id }) => kept.every((fixture) => fixture.id !== id));
  const others = fullBrackets.filter((fixture) => !restored.includes(fixture));
  return {
    draw: { ...draw, fixtures: [...kept, ...revived], fullBrackets: others },
    revived: revived.map(({ id }) => id),
  };
}
