import { sheetNumbers } from './planning/first-plan';
import { divisions, type Division, type ScoringRules, type TimeOfDay } from './format';
import { isSettled, resolveGame, teamName, winnerOf } from './game';
import type { Facts, Filler, Game } from './game';
import { stages, type Entrant, type Stage, type TeamId } from './pairings';
import type { Draw, PublicTeam } from './season';
import { standingsOf, type Standing, type Standings } from './standings';
import { timetable, type Slot } from './timetable';

export interface DivisionDay extends Standings {
  division: Division;
  /** Earliest stage first, and each stage's games from the top of the bracket. */
  bracket: { stage: Stage; games: Game[] }[];
  champion: { team: TeamId; name: string } | null;
}

export interface GameDay {
  /** In the same shape as the placeholder day. */
  slots: Slot<Game>[];
  /** By round, then sheet. */
  games: Game[];
  /** Those that have teams in the draw. */
  divisions: DivisionDay[];
  sheets: { sheet: number; closed: boolean }[];
  /** How late the day will end through delays. */
  delayMinutes: number;
  /** Every game is settled. */
  finished: boolean;
  /** Those in force: the draw's own, once the playoffs have begun. */
  rules: ScoringRules;
}

/** Everything that follows from a draw and its results. */
export function gameDay(teams: PublicTeam[], draw: Draw, fileRules: ScoringRules): GameDay {
  const rules = draw.rules ?? fileRules;
  const played = divisions
    .filter((division) => draw.pools.some((pool) => pool.division === division))
    .map((division) => playDivision(division, { teams, draw, rules }));
  const games = played.flatMap((own) => own.games);
  games.sort((a, b) => a.round - b.round || a.sheet - b.sheet);
  return {
    slots: timetable(games, draw.format, draw.delays),
    games,
    divisions: played.map(({ day }) => day),
    sheets: sheetNumbers(draw.format.sheets).map((sheet) => ({
      sheet,
      closed: draw.closedSheets.includes(sheet),
    })),
    delayMinutes: draw.delays.reduce((sum, { minutes }) => sum + minutes, 0),
    finished: games.every(isSettled),
    rules,
  };
}

/** A division's playoffs begin with their first result. */
export function playoffsHaveBegun({ games }: GameDay, division: Division): boolean {
  return games.some(
    (game) => game.division === division && game.stage !== 'preliminary' && game.entered,
  );
}

function playDivision(division: Division, facts: Facts): { day: DivisionDay; games: Game[] } {
  const games: Game[] = [];
  const play = (stage: Stage, seeds: Filler[]): Game[] => {
    const fill = (entrant: Entrant): Filler => {
      if ('team' in entrant) return entrant.team;
      if ('seed' in entrant) return seeds[entrant.seed - 1];
      return winnerOf(games.find(({ id }) => id === entrant.winnerOf));
    };
    const own = facts.draw.fixtures
      .filter((fixture) => fixture.division === division && fixture.stage === stage)
      .sort((a, b) => a.label.localeCompare(b.label))
      .map((fixture) => resolveGame(fixture, fill, facts));
    games.push(...own);
    return own;
  };

  const standings = standingsOf(division, play('preliminary', []), facts);
  const bracket = stages
    .filter((stage) => stage !== 'preliminary')
    .map((stage) => ({ stage, games: play(stage, standings.seeds) }))
    .filter((column) => column.games.length > 0);
  const team = winnerOf(games.find(({ stage }) => stage === 'final'));
  const champion = team ? { team, name: teamName(facts.teams, team) } : null;
  return { day: { ...standings, division, bracket, champion }, games };
}

export interface SheetNow {
  sheet: number;
  closed: boolean;
  now: Game | null;
  next: Game | null;
}

/** What is on each sheet by the clock. A game that is settled is neither now nor next. */
export function nowAndNext({ sheets, games }: GameDay, time: TimeOfDay): SheetNow[] {
  return sheets.map(({ sheet, closed }) => {
    const open = games.filter((game) => game.sheet === sheet && !isSettled(game));
    const now = open.find(({ start, end }) => start <= time && time < end) ?? null;
    return { sheet, closed, now, next: open.find(({ start }) => start > time) ?? null };
  });
}

/** The results that staff have entered, latest round first. */
export function latestResults({ games }: GameDay): Game[] {
  return games.filter(({ entered }) => entered).sort((a, b) => b.round - a.round);
}

export interface TeamDay {
  division: Division;
  pool: string;
  standing: Standing;
  /** Its preliminary games, and the playoff games that it has reached. */
  games: Game[];
  next: Game | null;
}

/** Null for a team that is not in the draw. */
export function teamDay(day: GameDay, team: TeamId): TeamDay | null {
  const games = day.games.filter(({ home, away }) => home.team === team || away.team === team);
  const next = games.find((game) => !isSettled(game)) ?? null;
  for (const { division, pools } of day.divisions) {
    for (const { name, rows } of pools) {
      const standing = rows.find((row) => row.team === team);
      if (standing) return { division, pool: name, standing, games, next };
    }
  }
  return null;
}
