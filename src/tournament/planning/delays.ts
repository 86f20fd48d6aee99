import { iceHours } from '../days';
import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { endOfPlay, gamesOn, iceDayAt, midnightAfter, withDayChanges } from '../ice-days';
import { lateness } from '../schedule-news';
import type { Draw } from '../season';
import { lastEnd, roundsOf, type Round } from '../timetable';
import { withBookings } from './bookings';
import { NOTICE_MINUTES } from './conflicts';
import { SHORT_BREAK } from './finish-plans';

const LONGEST_DELAY = 240;

/** A round from which its day can be delayed, and by how many minutes. Below 0 takes some back. */
interface DelayOption {
  round: Round<Game>;
  /** The index of its day. */
  day: number;
  least: number;
  most: number;
  /** By the clock it has started. It is offered since fog may have kept it off the ice. */
  isDue: boolean;
}

export function delayOptions(day: GameDay, time: TournamentTime): DelayOption[] {
  const played = day.games.filter(
    (game) => game.takesIce && (game.status === 'played' || game.isFinished),
  );
  const lastPlayed = Math.max(0, ...played.flatMap(({ start }) => (start <= time ? start : [])));
  const rounds = roundsOf(day.slots).filter(
    ({ start, games }) => start >= lastPlayed && !games.every(isSettled),
  );
  return day.ice.flatMap((iceDay) => {
    const { index, isClosed } = iceDay;
    const games = gamesOn(day, index);
    const untilMidnight = midnightAfter(iceDay) - (endOfPlay(day, index) ?? 0);
    const most = Math.max(0, Math.min(LONGEST_DELAY, untilMidnight));
    return rounds
      .filter(({ start }) => !isClosed && iceDayAt(day.ice, start) === iceDay)
      .map((round) => {
        const least = leastDelay(round, games, day, time);
        return { round, day: index, least, most, isDue: round.start <= time };
      })
      .filter(
        ({ round, least }) =>
          least <= most &&
          shiftedBy(round, games, time).every(
            (game) => isSettled(game) || !day.sheets[game.sheet - 1]?.closed,
          ),
      );
  });
}

/** The next round to start, or with none left the last that is due. */
export function usualDelayOption(options: DelayOption[]): DelayOption | undefined {
  const isFresh = ({ isDue, round }: DelayOption): boolean =>
    !isDue && round.games.every(({ status }) => status !== 'played');
  return options.find(isFresh) ?? options.at(-1);
}

/** @param games Those of the round's day. */
function leastDelay(round: Round<Game>, games: Game[], day: GameDay, time: TournamentTime): number {
  if (round.start <= time) return time - round.start;
  const earlier = games.filter(({ start }) => start < round.start);
  const { breakMinutes } = iceDayAt(day.ice, round.start);
  const canTakeBack = Math.min(
    LONGEST_DELAY,
    round.start - lastEnd(earlier) - Math.min(breakMinutes, SHORT_BREAK),
    round.start - time - NOTICE_MINUTES,
    minutesLate(round, earlier.length === 0, day),
  );
  return canTakeBack > 0 ? -canTakeBack : 0;
}

function minutesLate(round: Round<Game>, opensDay: boolean, day: GameDay): number {
  const { index, breakMinutes } = iceDayAt(day.ice, round.start);
  const late = Math.min(...round.games.filter(({ takesIce }) => takesIce).map(lateness));
  if (opensDay) return Math.min(late, round.start - (iceHours(day.format)[index]?.start ?? 0));
  // Once games have moved ahead of their published times, a delay shows only as a longer pause.
  const pause = day.slots.find(({ kind, end }) => kind !== 'round' && end === round.start);
  if (!pause || !round.games.some(({ isMoved }) => isMoved)) return late;
  const resurfacing = pause.kind === 'resurfacing' ? day.format.resurfacingMinutes : 0;
  return Math.max(late, pause.end - pause.start - Math.max(breakMinutes, resurfacing));
}

function shiftedBy(round: Round<Game>, games: Game[], time: TournamentTime): Game[] {
  return games.filter(
    (game) =>
      game.start >= round.start && (game.start > time || !(isSettled(game) || game.isFinished)),
  );
}

/** Moves that round and the rest of its day by the same minutes. Later days keep their times. */
export function withDelay(
  draw: Draw,
  day: GameDay,
  { round, day: index }: DelayOption,
  minutes: number,
  time: TournamentTime,
): Draw {
  const games = gamesOn(day, index);
  const isLater = (start: TournamentTime): boolean =>
    start >= round.start && iceDayAt(day.ice, start).index === index;
  const bookings = shiftedBy(round, games, time).map((game) => ({
    game: game.id,
    start: game.start + minutes,
    sheet: game.sheet,
    minutes: game.minutes,
  }));
  const fixtures = draw.fixtures.map((fixture) => {
    // A later replan may move these games up, but not to before the time at which play resumes.
    const notBefore = Math.max(fixture.notBefore, minutes > 0 ? round.start : 0) + minutes;
    if (bookings.some(({ game }) => game === fixture.id)) return { ...fixture, notBefore };
    // Forfeits to come go along, so that their ice is still free if the team comes back.
    const isToCome = isLater(fixture.start) && fixture.start > time;
    return isToCome ? { ...fixture, start: fixture.start + minutes, notBefore } : fixture;
  });
  const resurfacings = draw.resurfacings.map((start) =>
    start > round.start && isLater(start) ? start + minutes : start,
  );
  const delayed = withBookings({ ...draw, fixtures, resurfacings }, day.games, bookings);
  const stopsPlay = !games.some(({ start }) => time < start && start < round.start);
  return stopsPlay ? withDayChanges(delayed, index, { resumesAt: round.start + minutes }) : delayed;
}
