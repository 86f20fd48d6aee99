import { MIDNIGHT } from '../calendar';
import { dayIndexOf } from '../days';
import type { TournamentTime } from '../format';
import type { Game } from '../game';
import { midnightAfter, type IceDay } from '../ice-days';
import type { Draw } from '../season';
import { lengthOn } from './bookings';
import type { QueuedBreak, QueuedGame, ReplanRequest } from './queue';

export interface DayToFill extends ReplanRequest {
  draw: Draw;
  ice: IceDay[];
  day: IceDay;
  /** The usual minutes between two games on that day. */
  changeover: number;
  /** No later day can take the games that do not fit. */
  isLast: boolean;
}

/** A waiting game, with when it may be played on one day and how long it lasts there. */
export interface Candidate {
  queued: QueuedGame;
  from: TournamentTime;
  until: TournamentTime;
  minutes: number;
}

/** The waiting games that could be played on that day, in their order. */
export function candidatesFor(games: QueuedGame[], target: DayToFill): Candidate[] {
  const { draw, day, aim, isLast } = target;
  const opening = openingOf(target);
  const { resumesAt = 0 } = draw.dayChanges?.[day.index] ?? {};
  return games.flatMap((queued): Candidate[] => {
    const { game, earliest, hasNoPlace } = queued;
    const { day: ownDay = 0 } = draw.formats[game.division] ?? {};
    const isFromLaterDay = queued.day > day.index;
    if (isFromLaterDay && ownDay - 1 > day.index) return [];

    // The day's hours and the division's start hold, unless the game was itself put earlier.
    const opens = Math.min(
      Math.max(opening, divisionStart(draw, game, day)),
      dayIndexOf(game.notBefore) === day.index ? Math.max(game.notBefore, resumesAt) : Infinity,
      dayIndexOf(game.start) === day.index && !hasNoPlace ? game.start : Infinity,
    );
    const isAsItWas = aim === 'stay' && queued.day === day.index && !hasNoPlace;
    const minutes = isAsItWas ? game.minutes : lengthOn(day, game);
    const from = Math.max(earliest, opens);
    const latest = Math.max(midnightAfter(day), isAsItWas ? game.end : 0);
    const until = isLast ? Infinity : isFromLaterDay ? day.end : latest;
    return from + minutes <= until ? [{ queued, from, until, minutes }] : [];
  });
}

/** The time on that day before which a game's division does not play. */
export function divisionStart({ formats }: Draw, { division }: Game, day: IceDay): TournamentTime {
  return day.index * MIDNIGHT + (formats[division]?.start ?? 0);
}

export function earliestBreakStart(queued: QueuedBreak, target: DayToFill): TournamentTime {
  return Math.max(queued.earliest, Math.min(openingOf(target), queued.pause.start));
}

/** With no hours set, the first published game opens the day. */
function openingOf({ draw, day }: DayToFill): TournamentTime {
  if (draw.format.days.length > 0) return day.start;
  const starts = draw.fixtures.map(({ published }) => published.start);
  const first = Math.min(...starts.filter((start) => start >= 0));
  return Math.max(first, draw.dayChanges?.[day.index]?.resumesAt ?? 0);
}
