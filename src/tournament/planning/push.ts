import { MIDNIGHT } from '../calendar';
import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import { gamesOn, midnightAfter, openDays, type IceDay } from '../ice-days';
import type { Fixture } from '../pairings';
import type { Draw, NamedBreak } from '../season';
import { bookingOf, breakAt, spanOf, statedStart, withBookings } from './bookings';
import { withBreaks, withoutBreaks, withoutDelay } from './bookings';
import { gamesThatFeed, overlap } from './conflicts';
import { resurfacingPause } from './day-plan';
import { earliestStarts, type IceUse, type MovableUse } from './earliest-starts';
import { replan, withOtherDraw, type DrawInPlay } from './replan';
import { asStated, changeoverOn, playsInRounds } from './spacing';

/** The games and breaks of one day that may be pushed, each on its own sheet and in their order. */
interface Push {
  games: Game[];
  breaks: NamedBreak[];
  earliest: (one: Game | NamedBreak) => TournamentTime;
  holdsAllIce: boolean;
  /** Set if the push is a delay, which is recorded so that it can be taken back. */
  delayedUntil?: TournamentTime;
}

/** @param strays Games that get new places afterwards, as do those that would pass midnight. */
export function withPush(now: DrawInPlay, iceDay: IceDay, push: Push, strays: Game[] = []): Draw {
  const { draw, day, time } = now;
  const starts = newStarts(now, iceDay, push);
  const startOf = (one: Game | NamedBreak): TournamentTime => starts.get(one) ?? one.start;
  const passesMidnight = (one: Game | NamedBreak): boolean =>
    startOf(one) > one.start && startOf(one) + one.minutes > midnightAfter(iceDay);
  const laterDays = openDays(day.ice, time).filter(({ index }) => index > iceDay.index);
  const cutoff = Math.min(...push.games.filter(passesMidnight).map(({ start }) => start));
  const leftOver = push.games.filter(
    (game) => laterDays.length > 0 && game.start >= cutoff && !isSettled(game),
  );

  const games = push.games.filter((game) => !leftOver.includes(game));
  const bookings = games.map((game) => ({ ...bookingOf(game), start: startOf(game) }));
  const fixtures = draw.fixtures.map((fixture): Fixture => {
    const game = games.find(({ id }) => id === fixture.id);
    if (game) return withDelayOf(fixture, startOf(game), push.delayedUntil);
    // A forfeit goes along with its round, so that its ice is still free if the team comes back.
    const peer = fixture.start > time && games.find(({ start }) => start === fixture.start);
    const isForfeit = peer && day.games.some(({ id, takesIce }) => id === fixture.id && !takesIce);
    return isForfeit ? { ...fixture, start: startOf(peer) } : fixture;
  });
  const breaks = day.breaks.map((pause) =>
    starts.has(pause)
      ? breakAt(withDelayOf(pause, startOf(pause), push.delayedUntil), startOf(pause))
      : pause,
  );
  const resurfacings = draw.resurfacings.flatMap((start) => starts.get(start) ?? start);
  const lost = push.breaks.filter(passesMidnight).map(({ id }) => id);
  const pushed = withoutBreaks(
    withBreaks(
      withBookings({ ...draw, fixtures, resurfacings }, day.games, bookings),
      breaks,
      draw.droppedBreaks ?? [],
    ),
    ({ id }) => lost.includes(id),
  );

  const replanned = (own: Draw, list: Game[], days?: number[]): Draw => {
    if (list.length === 0) return own;
    const stopped = list.map(({ id }) => id);
    return replan(own, withOtherDraw(now, own).day, { time, aim: 'stay', stopped, days });
  };
  const later = laterDays.map(({ index }) => index);
  return replanned(replanned(pushed, leftOver, later), strays);
}

/** The new start of each game and break, and of each resurfacing by its present start. */
function newStarts(
  { draw, day, time }: DrawInPlay,
  iceDay: IceDay,
  { games, breaks, earliest, holdsAllIce }: Push,
): Map<Game | NamedBreak | TournamentTime, TournamentTime> {
  const changeover = changeoverOn(iceDay, day);
  const own = gamesOn(day, iceDay.index);
  const iceOfGame = (game: Game): IceUse => ({ ...spanOf(game), sheet: game.sheet, game });
  const iceOfBreak = (pause: NamedBreak): IceUse => ({ ...spanOf(pause), sheet: pause.sheet });
  const fixed = [
    ...own.filter((game) => !games.includes(game) && !game.isFinished).map(iceOfGame),
    ...day.breaks.filter((pause) => !breaks.includes(pause)).map(iceOfBreak),
  ].filter(({ end }) => end + changeover > time);

  const uses = new Map<Game | NamedBreak | TournamentTime, MovableUse>();
  const first = Math.min(...games.map(({ start }) => start));
  const inRounds = playsInRounds(own) && playsInRounds(own.map(asStated));
  for (const game of games) {
    // Games that only a delay has put at one time can part again.
    const order = game.start - (inRounds ? 0 : (game.delay?.minutes ?? 0) / MIDNIGHT / 10);
    const feeders = new Set(gamesThatFeed(game, day.games).map(({ id }) => id));
    uses.set(game, { ...iceOfGame(game), feeders, earliest: earliest(game), order });
  }
  for (const pause of breaks) {
    // Games that a delay put after this break come before it again when the delay is taken back.
    const ahead = games.filter(({ notBefore, delay }) => delay && notBefore < statedStart(pause));
    const order =
      pause.start < first
        ? Math.max(pause.start, ...ahead.map(({ start }) => start + 0.5))
        : pause.start;
    uses.set(pause, { ...iceOfBreak(pause), earliest: earliest(pause), order });
  }
  const minutes = resurfacingPause({ ...draw.format, breakMinutes: changeover });
  for (const start of draw.resurfacings) {
    const next = games.find((game) => game.start > start);
    if (start <= first || !next) continue;
    const span = { start, end: Math.min(start + minutes, next.start) };
    // A resurfacing that falls in a break is done during it, and needs no time of its own.
    const isInBreak = day.breaks.some((pause) => !pause.sheet && overlap(spanOf(pause), span));
    if (!isInBreak) uses.set(start, { ...span, earliest: -Infinity, order: start });
  }

  const keeps = !holdsAllIce ? 'sheets' : inRounds ? 'rounds' : 'together';
  const starts = earliestStarts([...uses.values()], fixed, { changeover, keeps });
  return new Map([...uses].map(([key, use]) => [key, starts.get(use) ?? use.start]));
}

/** Records how far a game or a break is behind once it starts at this time. */
function withDelayOf<Item extends Fixture | NamedBreak>(
  item: Item,
  start: TournamentTime,
  until?: TournamentTime,
): Item {
  if (until === undefined || start === item.start) return item;
  const minutes = (item.delay?.minutes ?? 0) + start - item.start;
  const latest = Math.min(
    start,
    Math.max(until, start > item.start ? (item.delay?.until ?? 0) : 0),
  );
  return minutes > 0 ? { ...item, delay: { minutes, until: latest } } : withoutDelay(item);
}
