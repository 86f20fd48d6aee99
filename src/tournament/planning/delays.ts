import { MIDNIGHT } from '../calendar';
import { dayIndexOf, type TimeSpan } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { gamesOn, iceDayAt, withDayChanges, type IceDay } from '../ice-days';
import type { Draw, NamedBreak } from '../season';
import { breakAt, spanOf, statedStart, withBreaks, withoutDelay } from './bookings';
import { gamesThatFeed, NOTICE_MINUTES, overlap } from './conflicts';
import { divisionStart } from './day-limits';
import { withPush } from './push';
import type { DrawInPlay } from './replan';
import { minutesAfter } from './spacing';

/** No game that is set for `from` or later on that day starts before `until`. */
interface Hold {
  day: IceDay;
  from: TournamentTime;
  until: TournamentTime;
  /** Games that were due and were not played. They are played first. */
  unplayed: Game[];
}

/** Delays a day's games, or takes some of a delay back. Each game moves no further than it must. */
export function withPlayHeld(now: DrawInPlay, hold: Hold): Draw {
  const { day, time } = now;
  const { from, until, unplayed } = hold;
  const own = gamesOn(day, hold.day.index);
  const stopsPlay = !own.some((game) => time < game.start && game.start < from);
  const draw = stopsPlay
    ? withDayChanges(now.draw, hold.day.index, { resumesAt: until })
    : now.draw;

  // A held-up game cannot have been played before one that feeds it.
  const waitsForUnplayed = (game: Game): boolean =>
    game.status === 'waiting' &&
    game.start <= time &&
    gamesThatFeed(game, day.games).some((one) => unplayed.includes(one));
  const missed = [...unplayed, ...own.filter(waitsForUnplayed)];
  // A game from another day, or from a sheet that has closed, needs a new place and not only a push.
  const hasStrays = missed.some(
    (game) => !own.includes(game) || draw.closedSheets.includes(game.sheet),
  );
  const games = own.filter(
    (game) => (game.start >= from && game.start > time) || (!hasStrays && missed.includes(game)),
  );

  const next = Math.min(...games.flatMap(({ start }) => (start > time ? start : [])));
  const notice = minutesAfter(time, NOTICE_MINUTES);
  const earliest = (one: Game | NamedBreak): TournamentTime => {
    const { start, delay } = one;
    if (until >= next || !delay) return Math.max(start, until);
    // A later round that was delayed by itself stays so.
    const held = delay.until > next ? delay.until : until;
    const opens =
      'division' in one ? Math.min(one.notBefore, divisionStart(draw, one, hold.day)) : 0;
    return Math.max(held, start - delay.minutes, Math.min(start, Math.max(notice, opens)));
  };
  const staying = own.filter((game) => !games.includes(game));
  const wait = { start: Math.max(time, hold.day.index * MIDNIGHT), end: until };
  const paused = stopsPlay ? withBreaksInTheWait(draw, wait, staying) : draw;
  const breaks = breaksOn(paused, hold.day).filter(({ start }) => start > time && start >= until);
  const push = { games, breaks, earliest, holdsAllIce: true, delayedUntil: until };
  const held = { ...now, draw: paused, day: { ...day, breaks: paused.breaks ?? [] } };
  return withPush(held, hold.day, push, hasStrays ? unplayed : []);
}

/** A break that was stated to begin during the wait is taken then, even if a delay had moved it. */
function withBreaksInTheWait(draw: Draw, wait: TimeSpan, games: Game[]): Draw {
  const { breaks = [], droppedBreaks = [] } = draw;
  const taken = breaks.map((pause) => {
    const stated = breakAt(withoutDelay(pause), statedStart(pause));
    const others = [...games, ...breaks.filter((one) => one !== pause)].map(spanOf);
    const isInWait = wait.start < Math.min(stated.start, pause.start) && stated.start < wait.end;
    return isInWait && !others.some((one) => overlap(one, spanOf(stated))) ? stated : pause;
  });
  return withBreaks(draw, taken, droppedBreaks);
}

/** Pushes back what is in the way of these games and breaks, which stay where they are. */
export function withRoomFor(now: DrawInPlay, ids: string[]): Draw {
  const { day, time } = now;
  const fixed = [...day.games, ...day.breaks].filter(({ id }) => ids.includes(id));
  const [first] = fixed;
  if (!first) return now.draw;
  const iceDay = iceDayAt(day.ice, first.start);
  const canMove = (one: Game | NamedBreak): boolean =>
    !ids.includes(one.id) && one.start > time && one.start + one.minutes > first.start;
  return withPush(now, iceDay, {
    games: gamesOn(day, iceDay.index).filter(canMove),
    breaks: breaksOn(now.draw, iceDay).filter(canMove),
    earliest: ({ start }) => start,
    holdsAllIce: fixed.some(({ sheet }) => !sheet),
  });
}

function breaksOn({ breaks = [] }: Draw, { index }: IceDay): NamedBreak[] {
  return breaks.filter((pause) => dayIndexOf(statedStart(pause)) === index);
}
