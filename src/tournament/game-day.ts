import { shownName, type Division } from './division';
import { playDivision, playUndivided, type DivisionDay } from './division-day';
import { type DayFormat, type ScoringRules, type TournamentTime } from './format';
import { isSettled } from './game';
import type { Game } from './game';
import { type GameId } from './pairings';
import { iceDays, type IceDay } from './ice-days';
import { sheetNumbers } from './planning/first-plan';
import type { Draw, NamedBreak, PublicTeam } from './season';
import { byTime, lastEnd, roundsOf, timetable, type Slot } from './timetable';

/** A published draw, with what names its teams and divisions. */
export interface DrawnSeason {
  teams: PublicTeam[];
  draw: Draw;
  divisions: Division[];
}

/** The whole tournament as it stands, over all of its days. */
export interface GameDay {
  /** In the same shape as `placeholderDay`. A forfeit is in it only while its ice stands empty. */
  slots: Slot<Game>[];
  /** Every game, by start and then sheet. */
  games: Game[];
  breaks: NamedBreak[];
  /** The divisions that have teams or games in the schedule. */
  divisions: DivisionDay[];
  sheets: { sheet: number; closed: boolean }[];
  format: DayFormat;
  /** Each day's hours and pace. */
  ice: IceDay[];
  /** When the last game that takes ice ends. */
  end: TournamentTime;
  /** No game waits for a score. With scores off that is so all day: ask `phaseAt` instead. */
  finished: boolean;
  /** The rules in force: the draw's own copy, once a division has its seeds. */
  rules: ScoringRules;
  /** The games with a result, in the order that staff entered them. */
  enteredOrder: GameId[];
}

/** Everything that follows from a draw and its results. `game-state.ts` adds the time of day. */
export function gameDay({ teams, draw, divisions }: DrawnSeason, fileRules: ScoringRules): GameDay {
  const rules = draw.rules ?? fileRules;
  const facts = { teams, draw, rules };
  const played = divisions
    .filter(({ id }) => [...draw.pools, ...draw.fixtures].some(({ division }) => division === id))
    .map((own) => playDivision(own, shownName(divisions, own.id), facts));
  const games = [...played.flatMap((own) => own.games), ...playUndivided(divisions, facts)].sort(
    byTime,
  );
  const onIce = games.filter(({ takesIce }) => takesIce);
  return {
    slots: timetable(withForfeitsInGaps(onIce, games), draw),
    games,
    breaks: draw.breaks ?? [],
    divisions: played.map(({ day }) => day),
    sheets: sheetNumbers(draw.format.sheets).map((sheet) => ({
      sheet,
      closed: draw.closedSheets.includes(sheet),
    })),
    format: draw.format,
    ice: iceDays(draw),
    end: Math.max(draw.format.start, lastEnd(onIce)),
    finished: games.every((game) => isSettled(game) || !game.needsScore),
    rules,
    enteredOrder: Object.keys(draw.results),
  };
}

/** Lists a forfeit only in a round that is played anyway, and only if its sheet is empty then. */
function withForfeitsInGaps(onIce: Game[], games: Game[]): Game[] {
  const listed = [...onIce];
  for (const game of games.filter(({ takesIce }) => !takesIce)) {
    const round = listed.filter(({ start }) => start === game.start);
    if (round[0] && round.every(({ sheet }) => sheet !== game.sheet)) {
      listed.push({ ...game, round: round[0].round, minutes: round[0].minutes });
    }
  }
  return listed;
}

/** Forfeits, byes and called-off games that no round lists. */
export function gamesInNoRound({ slots, games }: GameDay): Game[] {
  const listed = new Set(roundsOf(slots).flatMap((round) => round.games.map(({ id }) => id)));
  return games.filter(({ id }) => !listed.has(id));
}

/** The results that staff have entered, the last one entered first. */
export function latestResults({ games, enteredOrder }: GameDay): Game[] {
  const order = ({ id }: Game): number => enteredOrder.indexOf(id);
  return games.filter(({ entered }) => entered).sort((a, b) => order(b) - order(a));
}
