import { MIDNIGHT } from '../calendar';
import { dayIndexOf } from '../days';
import { sheetName, type TournamentTime } from '../format';
import { isSettled, teamsIn, type Game } from '../game';
import type { GameDay } from '../game-day';
import { endOfPlay, gamesOn, iceDayAt, midnightAfter, openDays } from '../ice-days';
import type { IceDay, Viewpoint } from '../ice-days';
import type { GameId, IceTime } from '../pairings';
import type { Draw } from '../season';
import { lengthOn, rebooked, type Booking } from './bookings';
import { conflictsIn, NOTICE_MINUTES, type Conflict } from './conflicts';
import { changeoverOn, minutesAfter, restAfter } from './spacing';

export interface Move extends IceTime {
  game: GameId;
}

export interface Destination extends IceTime {
  /** The game that is there now, and would take this one's place. */
  swapWith: Game | null;
  /** What to send with `move-games`. */
  moves: Move[];
  /** The names of the teams that would then play twice in a row. */
  twiceInARow: string[];
}

/** Every place to which staff may move this game, soonest first: empty ice, or a swap. */
export function destinationsOf(
  game: Game,
  day: GameDay,
  viewpoint: Viewpoint,
  days = openDays(day.ice, viewpoint.time),
): Destination[] {
  if (isSettled(game)) return [];
  return days.flatMap((iceDay) => {
    const games = gamesOn(day, iceDay.index);
    return startsFor(game, day, iceDay, viewpoint.time)
      .flatMap((start) => day.sheets.map(({ sheet }) => ({ start, sheet })))
      .flatMap((place) => {
        const swapWith =
          games.find(({ start, sheet }) => start === place.start && sheet === place.sheet) ?? null;
        if (swapWith?.id === game.id) return [];
        const back = swapWith ? [{ game: swapWith.id, start: game.start, sheet: game.sheet }] : [];
        const moves = [{ game: game.id, ...place }, ...back];
        if (illegalMoves(moves, day, viewpoint).length > 0) return [];
        const after = rebooked(day.games, bookingsFor(moves, day));
        const moved = after.filter(({ id }) => id === game.id || id === swapWith?.id);
        return { ...place, swapWith, moves, twiceInARow: newlyInARow(moved, day.games, after) };
      });
  });
}

/** The soonest empty ice that gives the teams notice, and keeps to their division's day and start. */
export function firstEmptyIce(
  game: Game,
  day: GameDay,
  draw: Draw,
  viewpoint: Viewpoint,
): Move | undefined {
  const { day: ownDay, start: opens = 0 } = draw.formats[game.division] ?? {};
  const notice = viewpoint.time + NOTICE_MINUTES;
  return openDays(day.ice, viewpoint.time)
    .filter(({ index }) => ownDay === undefined || index === ownDay - 1)
    .flatMap((iceDay) => {
      const games = gamesOn(day, iceDay.index);
      const earliest = Math.max(notice, iceDay.start, iceDay.index * MIDNIGHT + opens);
      return startsFor(game, day, iceDay, earliest)
        .flatMap((start) => day.sheets.map(({ sheet }) => ({ game: game.id, start, sheet })))
        .filter(
          ({ start, sheet }) => !games.some((on) => on.start === start && on.sheet === sheet),
        );
    })
    .find((move) => illegalMoves([move], day, viewpoint).length === 0);
}

/** The times at which the day's games start, and more wherever its hours have room for this one. */
function startsFor(
  game: Game,
  day: GameDay,
  iceDay: IceDay,
  time: TournamentTime,
): TournamentTime[] {
  const { index } = iceDay;
  const changeover = changeoverOn(iceDay, day);
  const minutes = lengthOn(iceDay, game);
  const games = day.games.filter(({ start }) => dayIndexOf(start) === index);
  const starts = new Set(games.map(({ start }) => start));
  const end = endOfPlay(day, index);
  // One more round after the last, for a final that has to wait.
  const after = Math.max(end === null ? iceDay.start : end + changeover, minutesAfter(time, 0));
  starts.add(after);

  // With no hours set, a day lasts until midnight, and nobody wants every round until then.
  const hasHours = day.format.days.length > 0;
  const step = minutes + changeover;
  for (let start = after; hasHours && start + minutes <= iceDay.end; start += step)
    starts.add(start);
  const first = Math.min(...starts);
  for (let start = first - step; start >= iceDay.start; start -= step) starts.add(start);
  return [...starts]
    .filter((start) => start >= time && start + minutes <= midnightAfter(iceDay))
    .sort((a, b) => a - b);
}

/** The teams of the `moved` games that now have one game straight after another, and had not. */
export function newlyInARow(moved: Game[], before: Game[], after: Game[]): string[] {
  const sides = moved.flatMap(({ home, away }) => [home, away]);
  const names = sides.flatMap(({ team, name }) => {
    if (!team) return [];
    const pairsIn = (games: Game[]): string[] => {
      const own = games
        .filter((game) => game.takesIce && teamsIn(game).includes(team))
        .sort((a, b) => a.start - b.start);
      return own.flatMap((game, index) => {
        const next = own[index + 1];
        const isInARow = next && next.start - game.end < restAfter(game);
        return isInARow ? [game.id, next.id].sort().join() : [];
      });
    };
    const now = pairsIn(after);
    const old = now.length > 0 ? pairsIn(before) : [];
    return now.some((pair) => !old.includes(pair)) ? name : [];
  });
  return [...new Set(names)];
}

/** Why each of these moves, made together, cannot be. */
export function illegalMoves(moves: Move[], day: GameDay, viewpoint: Viewpoint): Conflict[] {
  const impossible = moves.flatMap(({ game: id, sheet }): Conflict[] => {
    const game = day.games.find((one) => one.id === id);
    if (!game) return [{ game: id, reason: 'That game is not in the draw.' }];
    if (isSettled(game)) return [{ game: id, reason: 'That game is settled, so it cannot move.' }];
    if (day.sheets[sheet - 1]) return [];
    return [{ game: id, reason: `${sheetName(viewpoint.content, sheet)} is not in the draw.` }];
  });
  const possible = moves.filter(({ game }) => impossible.every((one) => one.game !== game));
  const games = rebooked(day.games, bookingsFor(possible, day));
  const ids = possible.map(({ game }) => game);
  return [...impossible, ...conflictsIn({ ...day, games }, ids, viewpoint)];
}

/** A game keeps its own length, unless the day that it moves to is shortened. */
export function bookingsFor(moves: Move[], { games, ice }: GameDay): Booking[] {
  return moves.flatMap((move) => {
    const game = games.find(({ id }) => id === move.game);
    return game ? { ...move, minutes: lengthOn(iceDayAt(ice, move.start), game) } : [];
  });
}
