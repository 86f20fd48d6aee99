import { dayIndexOf, type TimeSpan } from '../days';
import { sheetName } from '../format';
import { isSettled, nameOf, type Game, type Side } from '../game';
import type { GameDay } from '../game-day';
import { dayName, timeName, type Viewpoint } from '../ice-days';
import { isPlayoff, type GameId } from '../pairings';

/** No game is moved earlier to less than this many minutes from now, except by hand. */
export const NOTICE_MINUTES = 30;

export interface Conflict {
  game: GameId;
  /** A sentence for staff. */
  reason: string;
}

type BookedGames = Pick<GameDay, 'games' | 'sheets' | 'ice' | 'breaks'>;

/**
 * The check that runs before every save. It judges only the games that were `placed` anew, so a
 * fault in a day that an earlier version stored does not stop staff from entering its scores.
 * @param mayBePast The organizer stated the times, which may tell of games that were played.
 */
export function conflictsIn(
  day: BookedGames,
  placed: GameId[],
  viewpoint: Viewpoint,
  { mayBePast = false } = {},
): Conflict[] {
  const ids = new Set(placed);
  return day.games
    .filter(({ id, takesIce }) => takesIce && ids.has(id))
    .flatMap((game) => {
      const start = (): string => timeName(viewpoint, day.ice, game.start);
      const objection = (): string | undefined =>
        game.start < viewpoint.time && !mayBePast
          ? `cannot start at ${start()}, which has passed`
          : objectionTo(game, day, viewpoint);
      const reason = (!isSettled(game) && objection()) || clashOf(game, day, viewpoint);
      return reason ? [{ game: game.id, reason: `${nameOf(game)} ${reason}.` }] : [];
    });
}

function objectionTo(game: Game, day: BookedGames, viewpoint: Viewpoint): string | undefined {
  const { games, sheets, ice, breaks } = day;
  const at = (time: number): string => timeName(viewpoint, ice, time);
  const isToCome = game.start >= viewpoint.time;
  if (isToCome && sheets[game.sheet - 1]?.closed)
    return `cannot be on ${sheetName(viewpoint.content, game.sheet)}, which is closed`;
  const index = dayIndexOf(game.start);
  if (isToCome && ice[index]?.isClosed)
    return `cannot be on ${dayName(viewpoint, ice, index)}, which has no play`;

  const pause = breaks.find(
    ({ start, minutes, sheet = game.sheet }) =>
      sheet === game.sheet && overlap({ start, end: start + minutes }, game),
  );
  if (pause) return `cannot be played during ${pause.name}, at ${at(pause.start)}`;

  const feeder = gamesThatFeed(game, games).find((one) => one.takesIce && one.end > game.start);
  if (feeder) return `cannot start before ${nameOf(feeder)} ends, at ${at(feeder.end)}`;
  const fed = games.find(
    (other) =>
      other.start < game.end &&
      isPlayoff(other) &&
      other.division === game.division &&
      other.takesIce &&
      !isSettled(other) &&
      gamesThatFeed(other, games).includes(game),
  );
  return fed && `must end before ${nameOf(fed)} starts, at ${at(fed.start)}`;
}

function clashOf(
  game: Game,
  { games, ice }: BookedGames,
  viewpoint: Viewpoint,
): string | undefined {
  const other = games.find(
    (one) =>
      overlap(one, game) &&
      one.takesIce &&
      one !== game &&
      (one.sheet === game.sheet || shareTeam(one, game)),
  );
  if (!other) return undefined;
  const shared = other.sheet === game.sheet ? sheetName(viewpoint.content, game.sheet) : 'a team';
  return `would share ${shared} with ${nameOf(other)} at ${timeName(viewpoint, ice, other.start)}`;
}

export function overlap(a: TimeSpan, b: TimeSpan): boolean {
  return a.start < b.end && b.start < a.end;
}

/** Also true for a side that is not known yet, such as "Seed 1", if both games have it. */
export function shareTeam(a: Game, b: Game): boolean {
  const isInBoth = (side: Side): boolean =>
    side.isUnknown
      ? a.division === b.division && [b.home, b.away].some((other) => isSameEntrant(side, other))
      : side.team !== null && (side.team === b.home.team || side.team === b.away.team);
  return isInBoth(a.home) || isInBoth(a.away);
}

/** Two cups can each have a "Winner SF1", so equal names are not enough. */
function isSameEntrant(a: Side, b: Side): boolean {
  return a.name === b.name && JSON.stringify(a.entrant) === JSON.stringify(b.entrant);
}

/** Every game whose result affects who plays this one, directly or through others. */
export function gamesThatFeed(game: Game, games: Game[]): Game[] {
  if (game.feeders.length + game.decidedBy.length === 0) return [];
  const own = games.filter(({ division }) => division === game.division);
  // A set is walked together with what is added to it on the way.
  const chain = new Set([game]);
  for (const { feeders } of chain) {
    for (const other of own) if (feeders.includes(other.id)) chain.add(other);
  }
  const deciding = new Set([...chain].flatMap(({ decidedBy }) => decidedBy));
  // Teams are known ahead of a preliminary game's result only if staff kept the bracket.
  const seeding = own.filter(
    (one) =>
      deciding.has(one.id) && !game.keptTeams && (isSettled(one) || game.status === 'waiting'),
  );
  return [...seeding, ...[...chain].slice(1)];
}
