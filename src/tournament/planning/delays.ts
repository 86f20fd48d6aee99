import { dayIndexOf } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { gamesOn, iceDayAt, withDayChanges, type IceDay } from '../ice-days';
import type { Draw, NamedBreak } from '../season';
import { statedStart } from './bookings';
import { gamesThatFeed, NOTICE_MINUTES } from './conflicts';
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

  // A game from another day, or from a sheet that has closed, needs a new place and not only a push.
  const hasStrays = unplayed.some(
    (game) => !own.includes(game) || draw.closedSheets.includes(game.sheet),
  );
  const again = hasStrays ? [] : unplayed;
  const waitsForUnplayed = (game: Game): boolean =>
    game.status === 'waiting' && gamesThatFeed(game, day.games).some((one) => again.includes(one));
  const games = own.filter(
    (game) =>
      (game.start >= from && game.start > time) || again.includes(game) || waitsForUnplayed(game),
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
  // A break that begins before play resumes is taken during the wait.
  const breaks = breaksOn(draw, hold.day).filter(({ start }) => start > time && start >= until);
  const push = { games, breaks, earliest, holdsAllIce: true, delayedUntil: until };
  return withPush({ ...now, draw }, hold.day, push, hasStrays ? unplayed : []);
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
