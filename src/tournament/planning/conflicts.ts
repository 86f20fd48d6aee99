import { formatTime } from '../calendar';
import { sheetName, type NamedSheets, type TournamentTime } from '../format';
import { isSettled, nameOf, teamsIn, type Game } from '../game';
import type { GameId } from '../pairings';

/** No game is moved earlier to less than this many minutes from now, except by hand. */
export const NOTICE_MINUTES = 30;

export interface Conflict {
  game: GameId;
  /** A sentence for staff. */
  reason: string;
}

/**
 * The check that stands before every save. It judges only the games that were `placed` anew, so a
 * fault in a day that an earlier version stored does not stop staff from entering its scores.
 */
export function conflictsIn(
  games: Game[],
  placed: GameId[],
  closedSheets: number[],
  time: TournamentTime,
  names: NamedSheets,
): Conflict[] {
  const onIce = games.filter(({ takesIce }) => takesIce);
  return onIce
    .filter(({ id }) => placed.includes(id))
    .flatMap((game) => {
      const sheet = sheetName(names, game.sheet);
      const reason = isSettled(game)
        ? clashOf(game, sheet, onIce)
        : objectionTo(game, sheet, onIce, closedSheets, time);
      return reason ? [{ game: game.id, reason: `${nameOf(game)} ${reason}.` }] : [];
    });
}

function objectionTo(
  game: Game,
  sheet: string,
  onIce: Game[],
  closed: number[],
  time: TournamentTime,
): string | undefined {
  if (game.start < time) return `cannot start at ${formatTime(game.start)}, which has passed`;
  if (closed.includes(game.sheet)) return `cannot be on ${sheet}, which is closed`;
  const feeder = onIce.find((other) => feeds(other, game) && other.end > game.start);
  if (feeder) return `cannot start before ${nameOf(feeder)} ends, at ${formatTime(feeder.end)}`;
  const fed = onIce.find(
    (other) => feeds(game, other) && !isSettled(other) && game.end > other.start,
  );
  if (fed) return `must end before ${nameOf(fed)} starts, at ${formatTime(fed.start)}`;
  return clashOf(game, sheet, onIce);
}

function clashOf(game: Game, sheet: string, onIce: Game[]): string | undefined {
  for (const other of onIce.filter((one) => one.id !== game.id && overlap(one, game))) {
    const when = `${nameOf(other)} at ${formatTime(other.start)}`;
    if (other.sheet === game.sheet) return `would share ${sheet} with ${when}`;
    if (shareTeam(game, other)) return `would share a team with ${when}`;
  }
  return undefined;
}

export function overlap(a: Pick<Game, 'start' | 'end'>, b: Pick<Game, 'start' | 'end'>): boolean {
  return a.start < b.end && b.start < a.end;
}

export function shareTeam(a: Game, b: Game): boolean {
  return teamsIn(a).some((team) => team === b.home.team || team === b.away.team);
}

/** Whether the first game's result has a say in who plays the second. */
export function feeds(first: Game, second: Game): boolean {
  if (first.division !== second.division || second.stage === 'preliminary') return false;
  if (first.stage === 'preliminary') {
    // Teams are known ahead of a preliminary game's result only if staff kept the bracket.
    const isKept = second.keptTeams || (!isSettled(first) && second.status !== 'waiting');
    return !isKept;
  }
  return first.stage !== 'final' && (second.stage === 'final' || second.feeders.includes(first.id));
}
