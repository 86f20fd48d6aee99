import type { TournamentTime } from './format';
import { isSettled, teamsIn, type Game, type Side } from './game';
import type { GameDay } from './game-day';
import { countOf, listOf } from './names';
import { outlookOf } from './outlook';
import { isBerth, type TeamId } from './pairings';
import type { Standing } from './standings';
import { unevenGames } from './uneven-games';

/** A longer list of names is not read, and would push the rest of a plan out of sight. */
const MOST_NAMED = 12;

function rowsOf({ divisions }: GameDay): Standing[] {
  return divisions.flatMap(({ pools }) => pools.flatMap(({ rows }) => rows));
}

/**
 * The names of the teams in these games, in that order. An open playoff place stands for the teams
 * that are only waiting for one, and a playoff game that is dropped concerns every team that could reach it.
 */
export function teamsToTell(
  games: Game[],
  before: GameDay,
  after: GameDay,
  time: TournamentTime,
): string[] {
  if (games.length === 0) return [];
  const rows = rowsOf(after);
  const left = new Set(after.games.flatMap((game) => (isSettled(game) ? [] : game.id)));
  const waiting = new Set(
    rows.flatMap(({ team }) =>
      ['qualified', 'may-qualify'].includes(outlookOf(before, team, time).kind) ? team : [],
    ),
  );
  const couldReach = ({ id, division, home, away }: Game): TeamId[] => {
    if (![home, away].some(({ isUnknown, entrant }) => isUnknown && isBerth(entrant))) return [];
    const own = before.divisions.find((one) => one.division === division);
    if (!own) return [];
    if (own.complete) return own.tossesNeeded.flat();
    const isConcerned = ({ team, missedCut }: Standing): boolean =>
      left.has(id) ? waiting.has(team) : !missedCut;
    const concerned = own.pools.flatMap((pool) => pool.rows.filter(isConcerned));
    return [...own.tossesNeeded.flat(), ...concerned.map(({ team }) => team)];
  };
  const names = new Map(rows.flatMap(({ team, name, hasLeft }) => (hasLeft ? [] : [[team, name]])));
  const teams = new Set(games.flatMap((game) => [...teamsIn(game), ...couldReach(game)]));
  return [...teams].flatMap((team) => names.get(team) ?? []);
}

/** Who has fewer games afterwards, and where standings that now decide rest on uneven games. */
export function lossesOf(before: GameDay, after: GameDay): string[] {
  const uneven = after.divisions.flatMap(({ division, name }) => {
    const games = !unevenGames(before, division) && unevenGames(after, division);
    const champions = name ? `${name} champions` : 'Champions';
    return games ? `${champions} would be named on uneven games: teams have played ${games}.` : [];
  });
  return [...lostGames(before, after), ...uneven];
}

function lostGames(before: GameDay, after: GameDay): string[] {
  const standing = (day: GameDay): Game[] =>
    day.games.filter(({ status }) => status !== 'called-off');
  const [was, now] = [standing(before), standing(after)];
  const kept = new Set(now.map(({ id }) => id));
  if (was.every(({ id }) => kept.has(id))) return [];

  const countIn = (games: Game[], team: TeamId): number =>
    games.filter((game) => teamsIn(game).includes(team)).length;
  const names = rowsOf(after).flatMap(({ team, name, hasLeft }) =>
    !hasLeft && countIn(now, team) < countIn(was, team) ? name : [],
  );
  const loses = (count: number): string =>
    `${countOf(count, 'team')} ${count === 1 ? 'loses' : 'lose'}`;
  const named = names.length <= MOST_NAMED ? `: ${listOf(names, 'and')}` : '';

  // Some of the teams that lose a playoff place may not be known yet, and can only be counted.
  const berths = (games: Game[]): Side[] =>
    games.flatMap(({ home, away }) => [home, away]).filter(({ entrant }) => isBerth(entrant));
  // Where play has ended, the teams that are named above say enough.
  const [had, has] = [berths(was), berths(names.length > 0 ? after.games : now)];
  const knownLosers = had.filter(({ team }) => team && has.every((side) => side.team !== team));
  const unknown = had.length - has.length - knownLosers.length;
  return [
    names.length > 0 && `${loses(names.length)} a game${named}.`,
    unknown > 0 && `${loses(unknown)} a playoff game. Which ones depends on the standings.`,
  ].filter((line) => typeof line === 'string');
}
