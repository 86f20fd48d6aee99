import { MIDNIGHT } from './calendar';
import { isNight } from './days';
import type { DivisionId } from './division';
import type { TournamentTime } from './format';
import { isSettled, teamsIn, type Game } from './game';
import type { GameDay } from './game-day';
import type { TeamId } from './pairings';
import { gamesThatFeed } from './planning/conflicts';
import type { Standing } from './standings';
import { lastEnd } from './timetable';

// Every screen, printout and action asks here, so that they all agree. `time` is from `timeOn`, so
// it also holds on the days before and after.

/**
 * `awaiting-teams` is held up: its time has come, but a missing score or toss leaves its teams
 * unknown. It stays so however late it gets, and `withHeldUpGamesFreed` asks what became of it.
 */
export type GameState = 'to-come' | 'on-ice' | 'awaiting-score' | 'awaiting-teams' | 'settled';

export function stateAt(game: Game, time: TournamentTime): GameState {
  if (isSettled(game)) return 'settled';
  if (time < game.start && game.takesIce) return 'to-come';
  if (game.status === 'waiting') return 'awaiting-teams';
  return time < game.end && game.takesIce && !game.isFinished ? 'on-ice' : 'awaiting-score';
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

/** It has a result, or by the clock its two teams have taken the ice. */
export function hasBegun(game: Game, time: TournamentTime): boolean {
  return game.entered || ['on-ice', 'awaiting-score'].includes(stateAt(game, time));
}

export function playoffsHaveBegun(
  { games }: GameDay,
  division: DivisionId,
  time: TournamentTime,
): boolean {
  return games.some(
    (game) => game.division === division && game.stage !== 'preliminary' && hasBegun(game, time),
  );
}

/** The tournament's last day has passed, so no game can be given a new time. */
export function isOver({ ice, end }: GameDay, time: TournamentTime): boolean {
  return time >= Math.max(ice.length * MIDNIGHT, end);
}

/**
 * `game` is the first of those on the ice, or of those that start next. It may be on a later day.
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

export interface TeamDay {
  division: DivisionId;
  pool: string;
  standing: Standing;
  /** Its preliminary games, and the playoff games that it has reached. */
  games: Game[];
  now: Game | null;
  next: Game | null;
  /** A game of its own that was due, and has no opponent yet. */
  heldUp: Game | null;
  awaitingScore: Game[];
  /** While it waits for its seed: its division's first playoff game, which may be held up. */
  firstPlayoff: Game | null;
  /** `undecided`: it has no game to come, and scores or a toss will tell whether it gets one. */
  outlook: 'playing' | 'undecided' | 'champion' | 'missed-cut' | 'out' | 'withdrawn';
}

/** Null for a team that is not in the draw. */
export function teamDay(day: GameDay, team: TeamId, time: TournamentTime): TeamDay | null {
  const games = day.games.filter((game) => teamsIn(game).includes(team));
  const thatAre = (state: GameState): Game[] =>
    games.filter((game) => stateAt(game, time) === state);
  const [now = null] = thatAre('on-ice');
  const [next = null] = thatAre('to-come');
  const [heldUp = null] = thatAre('awaiting-teams');

  for (const { division, pools, cups, champion, tossesNeeded } of day.divisions) {
    const pool = pools.find(({ rows }) => rows.some((row) => row.team === team));
    const standing = pool?.rows.find((row) => row.team === team);
    if (!pool || !standing) continue;
    const open = day.games.filter((game) => game.division === division && !isSettled(game));
    const outlook = (): TeamDay['outlook'] => {
      if ([{ champion }, ...cups].some((cup) => cup.champion?.team === team)) return 'champion';
      if (standing.hasLeft) return 'withdrawn';
      if (now || next) return 'playing';
      if (!games.every(isSettled)) return 'undecided';
      if (standing.missedCut) return 'missed-cut';
      const hasLost = games.some(
        ({ stage, entered, home, away }) =>
          stage !== 'preliminary' && entered && !(home.team === team ? home : away).won,
      );
      return hasLost || (tossesNeeded.length === 0 && open.length === 0) ? 'out' : 'undecided';
    };
    const awaitsSeed = standing.seed === null && !standing.missedCut && !standing.hasLeft;
    return {
      division,
      pool: pool.name,
      standing,
      games,
      now,
      next,
      heldUp,
      awaitingScore: thatAre('awaiting-score'),
      firstPlayoff: (awaitsSeed && open.find(({ status }) => status === 'waiting')) || null,
      outlook: outlook(),
    };
  }
  return null;
}
