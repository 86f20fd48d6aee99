// A schedule's rhythm is read from its games, since an organizer's own need not follow the settings.
import type { TimeSpan } from '../days';
import type { DayFormat, TournamentTime } from '../format';
import { teamsIn, type Game } from '../game';
import type { GameDay } from '../game-day';
import { groupBy } from '../group-by';
import type { IceDay } from '../ice-days';
import { NO_DIVISION, type GameId } from '../pairings';
import { fullLength } from './bookings';
import { overlap } from './conflicts';
import { resurfacingPause } from './day-plan';

/** A shorter wait is only a break or a resurfacing, even between very short games. */
const SHORTEST_REST = 21;

/** At least so many minutes later, on a multiple of five. */
export function minutesAfter(time: TournamentTime, minutes: number): TournamentTime {
  return Math.ceil((time + minutes) / 5) * 5;
}

/** The soonest that teams who are already at the rink can start. */
export function soonAfter(time: TournamentTime): TournamentTime {
  return minutesAfter(time, 5);
}

/** A team that waits less than this after the game plays twice in a row. */
export function restAfter({ minutes }: Game): number {
  return Math.max(minutes, SHORTEST_REST);
}

/** The game at its published or hand-set start, on its published sheet, and at its full length. */
export function asStated(game: Game): Game {
  const [start, minutes] = [game.notBefore, fullLength(game)];
  return { ...game, start, minutes, end: start + minutes, sheet: game.published.sheet };
}

/**
 * A playoff game whose teams are not known may get one that also has an exhibition, or a game against
 * another division. A replan keeps two such games apart, unless they already overlap.
 */
export function mayShareTeam(a: Game, b: Game): boolean {
  const couldTake = (playoff: Game, other: Game): boolean =>
    playoff.status === 'waiting' &&
    !other.needsScore &&
    [playoff.division, NO_DIVISION].includes(other.division) &&
    teamsIn(other).length > 0;
  return (couldTake(a, b) || couldTake(b, a)) && !overlap(a, b);
}

/** The usual minutes between two games on one sheet, on that day. */
export function changeoverOn(day: IceDay, { games, format }: GameDay): number {
  const usual = usualChangeover(games, format);
  return day.isShortened ? Math.min(usual, day.breakMinutes) : usual;
}

function usualChangeover(games: Game[], format: DayFormat): number {
  const sheets = groupBy(games, ({ published }) => published.sheet);
  const gaps = [...sheets.values()].flatMap((own) =>
    own
      .sort((a, b) => a.published.start - b.published.start)
      .flatMap((game, index) => {
        const length = fullLength(game);
        const gap = (own[index + 1]?.published.start ?? Infinity) - game.published.start - length;
        return gap >= 0 && gap < length ? gap : [];
      }),
  );
  if (gaps.includes(format.breakMinutes)) return format.breakMinutes;
  const changeovers = gaps.filter((gap) => gap !== resurfacingPause(format));
  const [commonest] = [...groupBy(changeovers, (gap) => gap)].sort(
    ([a, likeA], [b, likeB]) => likeB.length - likeA.length || a - b,
  );
  return commonest?.[0] ?? format.breakMinutes;
}

/** Whether the games that share the ice always start together. Otherwise each sheet has its own times. */
export function playsInRounds(games: TimeSpan[]): boolean {
  const rounds = [...groupBy(games, ({ start }) => start)].sort(([a], [b]) => a - b);
  return rounds.every(([, own], index) =>
    own.every(({ end }) => end <= (rounds[index + 1]?.[0] ?? Infinity)),
  );
}

/**
 * For each game, the minutes since the last one that it has to wait for. A replan never asks for a
 * longer changeover than that, so two games that the organizer put close together can stay so.
 */
export function waitsBefore(games: Game[], inRounds: boolean): Map<GameId, number> {
  const waits = new Map<GameId, number>();
  const freeAt = new Map<string, TournamentTime>();
  for (const [start, own] of [...groupBy(games, (game) => game.start)].sort(([a], [b]) => a - b)) {
    const needsOf = (game: Game): string[] =>
      inRounds ? ['ice'] : [`sheet ${game.sheet}`, ...teamsIn(game)];
    for (const game of own) {
      const waitedFor = [...needsOf(game), ...game.feeders, ...game.decidedBy];
      const last = Math.max(...waitedFor.map((need) => freeAt.get(need) ?? -Infinity));
      if (last <= start) waits.set(game.id, start - last);
    }
    for (const game of own) {
      for (const need of [...needsOf(game), game.id])
        freeAt.set(need, Math.max(game.end, freeAt.get(need) ?? -Infinity));
    }
  }
  return waits;
}
