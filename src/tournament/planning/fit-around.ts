import { dayIndexOf, type TimeSpan } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import type { GameDay } from '../game-day';
import { iceDayAt, midnightAfter, openDays } from '../ice-days';
import type { IceTime } from '../pairings';
import { bookingOf, rebooked, spanOf, type Booking } from './bookings';
import { gamesThatFeed, overlap, shareTeam } from './conflicts';
import { changeoverOn } from './spacing';

/**
 * Fits games around the rest of the day, which stays as it is. Each gets the first free ice from
 * its own time on, after the games that feed it. Returns the bookings that are new.
 */
export function fitAround(unsorted: Game[], day: GameDay, time: TournamentTime): Booking[] {
  // A game that was a bye for a while may still have a time after the game that it feeds.
  const turnOf = (game: Game): number =>
    Math.max(game.start, ...gamesThatFeed(game, unsorted).map(({ end }) => end));
  const loose = unsorted.toSorted((a, b) => turnOf(a) - turnOf(b));
  const bookings: Booking[] = [];
  for (const [index, game] of loose.entries()) {
    const unplaced = new Set(loose.slice(index).map(({ id }) => id));
    const games = rebooked(day.games, bookings);
    const booked = games.filter(({ id, takesIce }) => takesIce && !unplaced.has(id));
    const place = firstFreeIce(game, booked, { ...day, games }, time);
    if (place && (place.start !== game.start || place.sheet !== game.sheet))
      bookings.push({ ...bookingOf(game), ...place });
  }
  return bookings;
}

function firstFreeIce(
  game: Game,
  booked: Game[],
  day: GameDay,
  time: TournamentTime,
): IceTime | undefined {
  const { ice, breaks } = day;
  const changeover = changeoverOn(iceDayAt(ice, game.start), day);
  const feeders = gamesThatFeed(game, day.games).filter((one) => booked.includes(one));
  // A game returns to its own time when a delay is taken back, but never into the past.
  const ownStart = Math.min(game.start, Math.max(game.notBefore, time));
  const from = ice[dayIndexOf(ownStart)]?.isClosed ? time : ownStart;
  const days = openDays(ice, from);

  const isFree = ({ start, sheet }: IceTime): boolean => {
    const span = spanOf({ start, minutes: game.minutes });
    const iceDay = iceDayAt(ice, start);
    // Two games that are both at their stated times may be as close as the organizer put them.
    const withChangeover = (other: Game): TimeSpan => {
      const gap = start === game.notBefore && other.start === other.notBefore ? 0 : changeover;
      return { start: other.start - gap, end: other.end + gap };
    };
    const clashes = (other: Game): boolean =>
      (other.sheet === sheet || shareTeam(other, game)) && overlap(withChangeover(other), span);
    return (
      !iceDay.isClosed &&
      start >= iceDay.start &&
      (span.end <= midnightAfter(iceDay) || iceDay === days.at(-1)) &&
      feeders.every((feeder) => withChangeover(feeder).end <= start) &&
      !booked.some(clashes) &&
      !breaks.some((pause) => (pause.sheet ?? sheet) === sheet && overlap(spanOf(pause), span))
    );
  };

  const starts = [
    ...booked.map(({ end }) => end + changeover),
    ...breaks.map((pause) => spanOf(pause).end),
    ...days.map(({ start }) => start),
  ];
  const sheets = day.sheets
    .flatMap(({ sheet, closed }) => (closed ? [] : sheet))
    .sort((a, b) => Number(b === game.published.sheet) - Number(a === game.published.sheet));
  return [from, ...new Set(starts.filter((start) => start > from).sort((a, b) => a - b))]
    .flatMap((start) => sheets.map((sheet) => ({ start, sheet })))
    .find(isFree);
}
