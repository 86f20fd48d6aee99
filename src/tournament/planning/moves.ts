import { sheetName, type NamedSheets, type TournamentTime } from '../format';
import { isSettled, type Game } from '../game';
import type { GameDay } from '../game-day';
import type { GameId, IceTime } from '../pairings';
import { startsOf } from '../timetable';
import { rebooked, type Booking } from './bookings';
import { conflictsIn, type Conflict } from './conflicts';

export interface Move extends IceTime {
  game: GameId;
}

export interface Destination extends IceTime {
  /** The game that is there now, and would take this one's place. */
  swapWith: Game | null;
  /** What to send with `move-games`. */
  moves: Move[];
}

/** Every place to which staff may move this game, soonest first: empty ice, or a swap. */
export function destinationsOf(game: Game, day: GameDay, time: TournamentTime): Destination[] {
  if (isSettled(game)) return [];
  // One more round after the last, for a final that has to wait.
  const starts = [...new Set([...startsOf(day.games), day.end + day.format.breakMinutes])];
  return starts
    .filter((start) => start >= time)
    .sort((a, b) => a - b)
    .flatMap((start) => day.sheets.map(({ sheet }) => ({ start, sheet })))
    .flatMap((place) => {
      const swapWith =
        day.games.find(
          ({ takesIce, start, sheet }) =>
            takesIce && start === place.start && sheet === place.sheet,
        ) ?? null;
      if (swapWith?.id === game.id) return [];
      const back = swapWith ? [{ game: swapWith.id, start: game.start, sheet: game.sheet }] : [];
      const moves = [{ game: game.id, ...place }, ...back];
      // Nobody reads these reasons, so the sheets need no names.
      const isIllegal = illegalMoves(moves, day, time, { schedule: {} }).length > 0;
      return isIllegal ? [] : [{ ...place, swapWith, moves }];
    });
}

/** Why each of these moves, made together, cannot be. */
export function illegalMoves(
  moves: Move[],
  day: GameDay,
  time: TournamentTime,
  names: NamedSheets,
): Conflict[] {
  const impossible = moves.flatMap(({ game: id, sheet }): Conflict[] => {
    const game = day.games.find((one) => one.id === id);
    if (!game) return [{ game: id, reason: 'That game is not in the draw.' }];
    if (isSettled(game)) return [{ game: id, reason: 'That game is settled, so it cannot move.' }];
    if (day.sheets[sheet - 1]) return [];
    return [{ game: id, reason: `${sheetName(names, sheet)} is not in the draw.` }];
  });
  const possible = moves.filter(({ game }) => impossible.every((one) => one.game !== game));
  const closed = day.sheets.flatMap(({ sheet, closed }) => (closed ? sheet : []));
  const games = rebooked(day.games, bookingsFor(possible, day));
  return [
    ...impossible,
    ...conflictsIn(
      games,
      possible.map(({ game }) => game),
      closed,
      time,
      names,
    ),
  ];
}

/** A game that joins a round is as long as that round's games. */
export function bookingsFor(moves: Move[], { games, format }: GameDay): Booking[] {
  return moves.map((move) => {
    const peer = games.find(({ takesIce, start }) => takesIce && start === move.start);
    return { ...move, minutes: peer?.minutes ?? format.gameMinutes };
  });
}
