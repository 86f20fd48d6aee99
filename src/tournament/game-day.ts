import {
  divisions,
  type DayFormat,
  type Division,
  type ScoringRules,
  type TournamentTime,
} from './format';
import { isSettled, resolveGame, teamName, winnerOf } from './game';
import type { Facts, Filler, Game } from './game';
import { stages, type Entrant, type GameId, type Stage, type TeamId } from './pairings';
import { sheetNumbers } from './planning/first-plan';
import type { Draw, PublicTeam } from './season';
import { standingsOf, type Standings } from './standings';
import { byTime, lastEnd, timetable, type Slot } from './timetable';

export interface DivisionDay extends Standings {
  division: Division;
  /** Earliest stage first, and each stage's games from the top of the bracket. */
  bracket: { stage: Stage; games: Game[] }[];
  /** `onStandings`: the day was ended before its final, and this is the best seed left. */
  champion: { team: TeamId; name: string; onStandings: boolean } | null;
}

export interface GameDay {
  /** In the same shape as the placeholder day. A forfeit is in it only while its ice stands empty. */
  slots: Slot<Game>[];
  /** All of them, by start and then sheet. */
  games: Game[];
  /** Those that have teams in the draw. */
  divisions: DivisionDay[];
  sheets: { sheet: number; closed: boolean }[];
  format: DayFormat;
  /** When the last game that takes ice ends. */
  end: TournamentTime;
  /** Every game is settled. */
  finished: boolean;
  /** Those in force: the draw's own, once a division has its seeds. */
  rules: ScoringRules;
  /** The games with a result, in the order that staff entered them. */
  enteredOrder: GameId[];
}

/** Everything that follows from a draw and its results. `game-state.ts` adds the time of day. */
export function gameDay(teams: PublicTeam[], draw: Draw, fileRules: ScoringRules): GameDay {
  const rules = draw.rules ?? fileRules;
  const played = divisions
    .filter((division) => draw.pools.some((pool) => pool.division === division))
    .map((division) => playDivision(division, { teams, draw, rules }));
  const games = played.flatMap((own) => own.games).sort(byTime);
  const onIce = games.filter(({ takesIce }) => takesIce);
  return {
    slots: timetable(withForfeitsInGaps(onIce, games), draw.resurfacings),
    games,
    divisions: played.map(({ day }) => day),
    sheets: sheetNumbers(draw.format.sheets).map((sheet) => ({
      sheet,
      closed: draw.closedSheets.includes(sheet),
    })),
    format: draw.format,
    end: Math.max(draw.format.start, lastEnd(onIce)),
    finished: games.every(isSettled),
    rules,
    enteredOrder: Object.keys(draw.results),
  };
}

/** A forfeit explains an empty sheet in a round, but never makes a round or shares a sheet. */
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
      .sort((a, b) => Number(a.label > b.label) - Number(a.label < b.label))
      .map((fixture) => resolveGame(fixture, fill, facts));
    games.push(...own);
    return own;
  };

  const standings = standingsOf(division, play('preliminary', []), facts);
  const bracket = stages
    .filter((stage) => stage !== 'preliminary')
    .map((stage) => ({ stage, games: play(stage, standings.seeds) }))
    .filter((column) => column.games.length > 0);
  const final = games.find(({ stage }) => stage === 'final');
  const onStandings = final?.status === 'called-off';
  const team = onStandings ? bestSeedLeft(standings.seeds, games, facts) : winnerOf(final);
  const champion = team ? { team, name: teamName(facts.teams, team), onStandings } : null;
  return { day: { ...standings, division, bracket, champion }, games };
}

function bestSeedLeft(seeds: Filler[], games: Game[], { draw }: Facts): Filler {
  if (!games.every(isSettled) || !games.some(({ entered }) => entered)) return undefined;
  const beaten = games
    .filter(({ stage, entered }) => stage !== 'preliminary' && entered)
    .flatMap(({ home, away }) => [home, away].flatMap(({ team, won }) => (won ? [] : team)));
  const out = [null, ...beaten, ...draw.withdrawals.map(({ team }) => team)];
  return seeds.find((team) => team === undefined || !out.includes(team));
}

/** The results that staff have entered, the last one entered first. */
export function latestResults({ games, enteredOrder }: GameDay): Game[] {
  const order = ({ id }: Game): number => enteredOrder.indexOf(id);
  return games.filter(({ entered }) => entered).sort((a, b) => order(b) - order(a));
}
