import { MIDNIGHT } from './calendar';
import type { DivisionId } from './division';
import type { TournamentTime } from './format';
import { isSettled, teamsIn, type Game } from './game';
import type { GameDay } from './game-day';
import type { TeamId } from './pairings';
import type { Standing } from './standings';

// Every screen, printout and action asks here, so that they all tell the same story. `time` is
// from `timeOn`, so it also holds on the days before and after.

/** `awaiting-teams`: its time has come, but a missing score or toss leaves its teams unknown. */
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

/** It is a later day, so no game can be given a new time. */
export function isOver({ end }: GameDay, time: TournamentTime): boolean {
  return time >= Math.max(MIDNIGHT, end);
}

/** `game` is the first of those on the ice, or of those that start next. */
export type Phase =
  | { kind: 'before' | 'playing' | 'between'; game: Game }
  | { kind: 'awaiting-scores' | 'awaiting-toss' | 'finished' };

/** The whole day in a word, for a headline. */
export function phaseAt(day: GameDay, time: TournamentTime): Phase {
  const first = (state: GameState): Game | undefined => gamesThatAre(state, day, time)[0];
  const [playing, next] = [first('on-ice'), first('to-come')];
  if (playing) return { kind: 'playing', game: playing };
  const isHeldUp = gamesThatAre('awaiting-teams', day, time).some(({ end }) => time < end);
  if (next && !isHeldUp) {
    const hasStarted = day.games.some((game) => game.takesIce && hasBegun(game, time));
    return { kind: hasStarted ? 'between' : 'before', game: next };
  }
  if (first('awaiting-score')) return { kind: 'awaiting-scores' };
  const needsToss = day.divisions.some(({ tossesNeeded }) => tossesNeeded.length > 0);
  if (needsToss) return { kind: 'awaiting-toss' };
  return { kind: day.finished ? 'finished' : 'awaiting-scores' };
}

export interface SheetNow {
  sheet: number;
  closed: boolean;
  now: Game | null;
  /** The game that is due on it now, if its teams are not known. */
  heldUp: Game | null;
  next: Game | null;
}

export function nowAndNext({ sheets, games }: GameDay, time: TournamentTime): SheetNow[] {
  return sheets.map(({ sheet, closed }) => {
    const own = games.filter((game) => game.sheet === sheet && time < game.end);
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
  awaitingScore: Game[];
  /** `undecided`: it has no game listed, and scores or a toss will tell whether it gets one. */
  outlook: 'playing' | 'undecided' | 'champion' | 'missed-cut' | 'out' | 'withdrawn';
}

/** Null for a team that is not in the draw. */
export function teamDay(day: GameDay, team: TeamId, time: TournamentTime): TeamDay | null {
  const games = day.games.filter((game) => teamsIn(game).includes(team));
  const thatAre = (state: GameState): Game[] =>
    games.filter((game) => stateAt(game, time) === state);
  const [now = null] = thatAre('on-ice');
  const [next = null] = thatAre('to-come');

  for (const { division, pools, champion, tossesNeeded } of day.divisions) {
    const pool = pools.find(({ rows }) => rows.some((row) => row.team === team));
    const standing = pool?.rows.find((row) => row.team === team);
    if (!pool || !standing) continue;
    const outlook = (): TeamDay['outlook'] => {
      if (champion?.team === team) return 'champion';
      if (standing.hasLeft) return 'withdrawn';
      if (now || next) return 'playing';
      if (!games.every(isSettled)) return 'undecided';
      if (standing.missedCut) return 'missed-cut';
      const hasLost = games.some(
        ({ stage, entered, home, away }) =>
          stage !== 'preliminary' && entered && !(home.team === team ? home : away).won,
      );
      const isDecided =
        tossesNeeded.length === 0 &&
        day.games.every((game) => game.division !== division || isSettled(game));
      return hasLost || isDecided ? 'out' : 'undecided';
    };
    const awaitingScore = thatAre('awaiting-score');
    return {
      division,
      pool: pool.name,
      standing,
      games,
      now,
      next,
      awaitingScore,
      outlook: outlook(),
    };
  }
  return null;
}
