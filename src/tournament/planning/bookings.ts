import type { Game } from '../game';
import { groupBy } from '../group-by';
import type { Fixture, GameId, IceTime } from '../pairings';
import type { Draw } from '../season';

export interface Booking extends IceTime {
  game: GameId;
  minutes: number;
}

/** The games as they would be with these bookings. */
export function rebooked(games: Game[], bookings: Booking[]): Game[] {
  const byGame = new Map(bookings.map((booking) => [booking.game, booking]));
  return games.map((game) => {
    const booking = byGame.get(game.id);
    if (!booking) return game;
    const { start, sheet, minutes } = booking;
    return { ...game, start, sheet, minutes, end: start + minutes, takesIce: true };
  });
}

/**
 * Stores the bookings, and numbers the rounds again from the first that changed.
 * @param byHand Staff chose these times, so a later replan does not pull the games forward.
 */
export function withBookings(draw: Draw, games: Game[], bookings: Booking[], byHand = false): Draw {
  const byGame = new Map(bookings.map((booking) => [booking.game, booking]));
  const fixtures = draw.fixtures.map((fixture): Fixture => {
    const booking = byGame.get(fixture.id);
    if (!booking) return fixture;
    const { start, sheet, minutes } = booking;
    const { hasNoIce: _hadNone, isFinished: _wasOver, ...rest } = fixture;
    return {
      ...rest,
      start,
      sheet,
      minutes,
      notBefore: byHand ? start : Math.min(start, rest.notBefore),
    };
  });
  return { ...draw, fixtures: renumbered(fixtures, rebooked(games, bookings)) };
}

/** `games` has the new times, and the round numbers from before. */
function renumbered(fixtures: Fixture[], games: Game[]): Fixture[] {
  const rounds = groupBy(
    games.filter(({ takesIce }) => takesIce).sort((a, b) => a.start - b.start),
    ({ start }) => start,
  );
  const numbers = new Map<number, number>();
  let [previous, isIntact] = [0, true];
  for (const [start, own] of rounds) {
    const old = own[0]?.round ?? 0;
    // A first plan leaves out the number of a round in which everyone rests. That is kept.
    isIntact &&= own.every(({ round }) => round === old) && old > previous && old <= previous + 2;
    previous = isIntact ? old : previous + 1;
    numbers.set(start, previous);
  }
  return fixtures.map((fixture) => ({
    ...fixture,
    round: numbers.get(fixture.start) ?? fixture.round,
  }));
}
