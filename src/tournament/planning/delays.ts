import { MIDNIGHT } from '../calendar';
import type { TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import { lateness } from '../schedule-news';
import type { Draw } from '../season';
import { lastEnd, roundsOf, type Round } from '../timetable';
import { withBookings } from './bookings';
import { NOTICE_MINUTES } from './conflicts';
import { SHORT_BREAK } from './finish-plans';

export const LONGEST_DELAY = 240;

/** A round from which the day can be delayed, and by how many minutes. Below 0 takes some back. */
export interface DelayOption {
  round: Round<Game>;
  least: number;
  most: number;
  /** By the clock it has started. It is offered since fog may have kept it off the ice. */
  isDue: boolean;
}

export function delayOptions(day: GameDay, time: TournamentTime): DelayOption[] {
  const most = Math.max(0, Math.min(LONGEST_DELAY, MIDNIGHT - day.end));
  const played = day.games.filter(
    (game) => game.takesIce && (game.status === 'played' || game.isFinished),
  );
  const lastPlayed = Math.max(0, ...played.flatMap(({ start }) => (start <= time ? start : [])));
  return roundsOf(day.slots)
    .filter(({ start, games }) => start >= lastPlayed && !games.every(isSettled))
    .map((round) => ({
      round,
      least: leastDelay(round, day, time),
      most,
      isDue: round.start <= time,
    }))
    .filter(
      ({ round, least }) =>
        least <= most &&
        shiftedBy(round, day, time).every(
          (game) => isSettled(game) || !day.sheets[game.sheet - 1]?.closed,
        ),
    );
}

/** The next round to start, or with none left the last that is due. */
export function usualDelayOption(options: DelayOption[]): DelayOption | undefined {
  const isFresh = ({ isDue, round }: DelayOption): boolean =>
    !isDue && round.games.every(({ status }) => status !== 'played');
  return options.find(isFresh) ?? options.at(-1);
}

function leastDelay(round: Round<Game>, day: GameDay, time: TournamentTime): number {
  if (round.start <= time) return time - round.start;
  const earlier = day.games.filter(({ takesIce, start }) => takesIce && start < round.start);
  const canTakeBack = Math.min(
    round.start - lastEnd(earlier) - Math.min(day.format.breakMinutes, SHORT_BREAK),
    round.start - time - NOTICE_MINUTES,
    minutesLate(round, day),
  );
  return canTakeBack > 0 ? -canTakeBack : 0;
}

/** Once games have moved ahead of their published times, a delay shows only as a longer pause. */
function minutesLate(round: Round<Game>, { slots, format }: GameDay): number {
  const late = Math.min(...round.games.filter(({ takesIce }) => takesIce).map(lateness));
  const pause = slots.find(({ kind, end }) => kind !== 'round' && end === round.start);
  if (!pause || !round.games.some(({ isMoved }) => isMoved)) return late;
  const usual = pause.kind === 'break' ? format.breakMinutes : format.resurfacingMinutes;
  return Math.max(late, pause.end - pause.start - usual);
}

function shiftedBy(round: Round<Game>, { games }: GameDay, time: TournamentTime): Game[] {
  return games.filter(
    (game) =>
      game.takesIce &&
      game.start >= round.start &&
      (game.start > time || !(isSettled(game) || game.isFinished)),
  );
}

/** Moves that round and all after it by the same minutes. */
export function withDelay(
  draw: Draw,
  day: GameDay,
  round: Round<Game>,
  minutes: number,
  time: TournamentTime,
): Draw {
  const shifted = shiftedBy(round, day, time);
  const bookings = shifted.map(({ id, start, sheet, ...game }) => ({
    game: id,
    start: start + minutes,
    sheet,
    minutes: game.minutes,
  }));
  const fixtures = draw.fixtures.map((fixture) => {
    // A later replan may move these games up, but not to before the time at which play resumes.
    const notBefore = Math.max(fixture.notBefore, minutes > 0 ? round.start : 0) + minutes;
    if (shifted.some(({ id }) => id === fixture.id)) return { ...fixture, notBefore };
    // Forfeits to come go along, so that their ice is still free if the team comes back.
    const isToCome = fixture.start >= round.start && fixture.start > time;
    return isToCome ? { ...fixture, start: fixture.start + minutes, notBefore } : fixture;
  });
  const resurfacings = draw.resurfacings.map((start) =>
    start > round.start ? start + minutes : start,
  );
  return withBookings({ ...draw, fixtures, resurfacings }, day.games, bookings);
}
