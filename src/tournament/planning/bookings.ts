import type { Game } from '../game';
import type { Fixture, GameId, IceTime } from '../pairings';
import type { Draw } from '../season';
import { startsOf } from '../timetable';

export interface Booking extends IceTime {
  game: GameId;
  minutes: number;
}

/** The games as they would be with these bookings. */
export function rebooked(games: Game[], bookings: Booking[]): Game[] {
  return games.map((game) => {
    const booking = bookings.find((one) => one.game === game.id);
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
  const fixtures = draw.fixtures.map((fixture): Fixture => {
    const booking = bookings.find(({ game }) => game === fixture.id);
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
  const onIce = games.filter(({ takesIce }) => takesIce);
  const numbers = new Map<number, number>();
  let [previous, isIntact] = [0, true];
  for (const start of startsOf(onIce)) {
    const old = onIce.flatMap((game) => (game.start === start ? game.round : []));
    const [first = 0] = old;
    // A first plan leaves out the number of a round in which everyone rests. That is kept.
    isIntact &&= old.every((round) => round === first) && first > previous && first <= previous + 2;
    previous = isIntact ? first : previous + 1;
    numbers.set(start, previous);
  }
  return fixtures.map((fixture) => ({
    ...fixture,
    round: numbers.get(fixture.start) ?? fixture.round,
  }));
}
