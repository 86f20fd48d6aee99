import { MIDNIGHT } from './calendar';
import { isNight } from './days';
import type { DivisionId } from './division';
import type { DivisionDay } from './division-day';
import type { TournamentTime } from './format';
import { isSettled, teamsIn, type Game } from './game';
import type { GameDay } from './game-day';
import { isPlayoff, type TeamId } from './pairings';
import { gamesThatFeed } from './planning/conflicts';
import type { Standing } from './standings';
import { lastEnd } from './timetable';

// Every screen, printout and action asks here, so that they all agree. `time` is from `timeOn`, so
// it also holds on the days before and after.

/**
 * `awaiting-teams` is held up: its time has come, but a missing score or toss leaves its teams
 * unknown. It stays so however late it gets, and `withHeldUpGamesFreed` asks what became of it.
 * A game that needs no score is `settled` once its time is up.
 */
export type GameState = 'to-come' | 'on-ice' | 'awaiting-score' | 'awaiting-teams' | 'settled';

export function stateAt(game: Game, time: TournamentTime): GameState {
  if (isSettled(game)) return 'settled';
  if (time < game.start && game.takesIce) return 'to-come';
  if (game.status === 'waiting') return 'awaiting-teams';
  if (time < game.end && game.takesIce && !game.isFinished) return 'on-ice';
  return game.needsScore ? 'awaiting-score' : 'settled';
}

export function gamesThatAre(state: GameState, { games }: GameDay, time: TournamentTime): Game[] {
  return games.filter((game) => stateAt(game, time) === state);
}

/** The games whose missing scores hold up others. */
export function gamesAwaited(day: GameDay, time: TournamentTime): Game[] {
  const heldUp = gamesThatAre('awaiting-teams', day, time);
  const feeders = new Set(heldUp.flatMap((game) => gamesThatFeed(game, day.games)));
  return day.games.filter((game) => feeders.has(game) && game.status === 'ready');
}

/** Whether the game has a result, or by the clock its two teams have taken the ice. */
export function hasBegun(game: Game, time: TournamentTime): boolean {
  return game.entered || (game.status === 'ready' && stateAt(game, time) !== 'to-come');
}

export function playoffsHaveBegun(
  { games }: GameDay,
  division: DivisionId,
  time: TournamentTime,
): boolean {
  return games.some(
    (game) => game.division === division && isPlayoff(game) && hasBegun(game, time),
  );
}

/** The tournament's last day has passed, so no game can be given a new time. */
export function isOver({ ice, end }: GameDay, time: TournamentTime): boolean {
  return time >= Math.max(ice.length * MIDNIGHT, end);
}

/**
 * `game` is the first game on the ice, or the next to start, which may be on a later day.
 * The `night` lasts from the end of a day's play until teams arrive for the next.
 */
type Phase =
  | { kind: 'before' | 'playing' | 'between' | 'night'; game: Game }
  | { kind: 'awaiting-scores' | 'awaiting-toss' | 'finished' };

const ARRIVAL_MINUTES = 60;

/** The state of play in a word, for a headline. */
export function phaseAt(day: GameDay, time: TournamentTime): Phase {
  const [playing] = gamesThatAre('on-ice', day, time);
  if (playing) return { kind: 'playing', game: playing };

  const toCome = gamesThatAre('to-come', day, time);
  const [next] = toCome;
  if (next) {
    const begun = day.games.filter((game) => game.takesIce && hasBegun(game, time));
    const past = day.games.filter(({ takesIce, start }) => takesIce && start <= time);
    const pause = { start: lastEnd(past), end: next.start };
    if (past.length > 0 && isNight(pause) && time < next.start - ARRIVAL_MINUTES)
      return { kind: 'night', game: next };
    const heldUp = gamesThatAre('awaiting-teams', day, time);
    const canStart = toCome.some(({ start, status }) => start === next.start && status === 'ready');
    if (!heldUp.some(({ end }) => time < end || !canStart))
      return { kind: begun.length > 0 ? 'between' : 'before', game: next };
  }
  if (gamesThatAre('awaiting-score', day, time).length > 0) return { kind: 'awaiting-scores' };
  const needsToss = day.divisions.some(({ tossesNeeded }) => tossesNeeded.length > 0);
  if (needsToss) return { kind: 'awaiting-toss' };
  return { kind: day.finished ? 'finished' : 'awaiting-scores' };
}

/** When the next games start. Null while any is on the ice, and when none can start. */
export function nextPuckDrop(day: GameDay, time: TournamentTime): TournamentTime | null {
  const phase = phaseAt(day, time);
  return 'game' in phase && phase.kind !== 'playing' ? phase.game.start : null;
}

interface SheetNow {
  sheet: number;
  closed: boolean;
  now: Game | null;
  /** The first game that was due on it, and whose teams are still not known. */
  heldUp: Game | null;
  next: Game | null;
}

export function nowAndNext({ sheets, games }: GameDay, time: TournamentTime): SheetNow[] {
  return sheets.map(({ sheet, closed }) => {
    const own = games.filter((game) => game.sheet === sheet);
    const find = (state: GameState): Game | null =>
      own.find((game) => stateAt(game, time) === state) ?? null;
    return {
      sheet,
      closed,
      now: find('on-ice'),
      heldUp: find('awaiting-teams'),
      next: find('to-come'),
    };
  });
}

/** Where a team stands in the tournament. */
export interface TeamPlace {
  division: DivisionDay;
  pool: string;
  standing: Standing;
}

/** Undefined for a team that is not in the schedule. */
export function placeOfTeam({ divisions }: GameDay, team: TeamId): TeamPlace | undefined {
  for (const division of divisions) {
    for (const { name, rows } of division.pools) {
      const standing = rows.find((row) => row.team === team);
      if (standing) return { division, pool: name, standing };
    }
  }
  return undefined;
}

/** A team's own schedule. What it should do next is in `outlook.ts`. */
export interface TeamDay {
  division: DivisionId;
  pool: string;
  standing: Standing;
  /** The games that the team is known to be in. */
  games: Game[];
  now: Game | null;
  next: Game | null;
}

/** Null for a team that is not in the schedule. */
export function teamDay(day: GameDay, team: TeamId, time: TournamentTime): TeamDay | null {
  const place = placeOfTeam(day, team);
  if (!place) return null;
  const games = day.games.filter((game) => teamsIn(game).includes(team));
  const find = (state: GameState): Game | null =>
    games.find((game) => stateAt(game, time) === state) ?? null;
  const { division } = place.division;
  return { ...place, division, games, now: find('on-ice'), next: find('to-come') };
}
