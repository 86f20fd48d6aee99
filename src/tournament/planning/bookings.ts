import type { TimeSpan } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import type { IceDay } from '../ice-days';
import type { Fixture, GameId, IceTime } from '../pairings';
import type { Draw, NamedBreak } from '../season';
import { startsOf } from '../timetable';

export interface Booking extends IceTime {
  game: GameId;
  minutes: number;
}

export function bookingOf({ id, start, sheet, minutes }: Game): Booking {
  return { game: id, start, sheet, minutes };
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

/** Stores the bookings, and numbers the rounds again. A shortened game remembers its full length. */
export function withBookings(draw: Draw, games: Game[], bookings: Booking[]): Draw {
  const byGame = new Map(bookings.map((booking) => [booking.game, booking]));
  const starts = startsOf(rebooked(games, bookings).filter(({ takesIce }) => takesIce));
  const rounds = new Map(starts.map((start, index) => [start, index + 1]));
  const fixtures = draw.fixtures.map((fixture): Fixture => {
    const booking = byGame.get(fixture.id);
    const round = rounds.get((booking ?? fixture).start) ?? fixture.round;
    if (!booking) return { ...fixture, round };
    const { start, sheet, minutes } = booking;
    const { hasNoIce: _hadNone, isFinished: _wasOver, fullMinutes: _full, ...rest } = fixture;
    const fullMinutes = fullLength(fixture);
    return { ...rest, start, sheet, minutes, round, ...(minutes < fullMinutes && { fullMinutes }) };
  });
  return { ...draw, fixtures };
}

/** Changes the stored fields of these games. */
export function withFixtures(draw: Draw, ids: GameId[], change: (was: Fixture) => Fixture): Draw {
  const fixtures = draw.fixtures.map((one) => (ids.includes(one.id) ? change(one) : one));
  return { ...draw, fixtures };
}

export function withoutDelay<Item extends Fixture | NamedBreak>(item: Item): Item {
  const copy = { ...item };
  delete copy.delay;
  return copy;
}

/** Makes a game's present time and sheet the published ones, so that it does not count as moved. */
export function republished(fixture: Fixture): Fixture {
  const { start, sheet } = fixture;
  return { ...withoutDelay(fixture), notBefore: start, published: { start, sheet } };
}

export function fullLength(game: Pick<Fixture, 'minutes' | 'fullMinutes'>): number {
  return game.fullMinutes ?? game.minutes;
}

/** How long a game lasts on that day, which may be shortened. */
export function lengthOn({ isShortened, gameMinutes }: IceDay, game: Game): number {
  return Math.min(fullLength(game), isShortened ? gameMinutes : Infinity);
}

/** Staff chose the game's start during the tournament. */
export function isSetByHand({ notBefore, published }: Game): boolean {
  return notBefore !== published.start;
}

export function spanOf({ start, minutes }: { start: TournamentTime; minutes: number }): TimeSpan {
  return { start, end: start + minutes };
}

/** When the organizer put the break, before any delay or replan. */
export function statedStart({ start, movedFrom }: NamedBreak): TournamentTime {
  return movedFrom ?? start;
}

export function breakAt(pause: NamedBreak, start: TournamentTime): NamedBreak {
  const { movedFrom = pause.start, ...rest } = pause;
  return { ...rest, start, ...(start !== movedFrom && { movedFrom }) };
}

/** Stores the breaks that are held, and those that are dropped. An empty list is left out. */
export function withBreaks(draw: Draw, held: NamedBreak[], dropped: NamedBreak[]): Draw {
  const { breaks, droppedBreaks: _before, ...rest } = draw;
  return {
    ...rest,
    ...((breaks || held.length > 0) && { breaks: held.toSorted((a, b) => a.start - b.start) }),
    ...(dropped.length > 0 && { droppedBreaks: dropped }),
  };
}

export function withoutBreaks(draw: Draw, isDropped: (pause: NamedBreak) => boolean): Draw {
  const { breaks = [], droppedBreaks = [] } = draw;
  const held = breaks.filter((pause) => !isDropped(pause));
  return withBreaks(draw, held, [...droppedBreaks, ...breaks.filter(isDropped)]);
}
