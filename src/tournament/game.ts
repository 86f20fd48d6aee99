import type { ScoringRules, TournamentTime } from './format';
import { isolated, joinWords } from './names';
import { feedersOf, isPlayoff, NO_DIVISION, placeholderName, type GameNames } from './pairings';
import type { Entrant, Fixture, GameId, TeamId } from './pairings';
import { hasEnded } from './season';
import type { Draw, PublicTeam, ResultSide, Withdrawal } from './season';

export interface Side {
  /** The team's name, or else "Seed 1", "Winner QF1" or "Bye". */
  name: string;
  team: TeamId | null;
  /** What the schedule names for this side, whoever has come to fill it. */
  entrant: Entrant;
  /** Other games have yet to decide who this is. */
  isUnknown: boolean;
  /** Null until the game is settled. A forfeit has the forfeit score. */
  goals: number | null;
  won: boolean;
  forfeited: boolean;
}

/** What a game takes from its division. */
export interface GameContext extends GameNames {
  /** The preliminary games whose results decide the seeds or pool places that meet in this one. */
  decidedBy: GameId[];
  /** The game is between two of the tournament's teams, and their scores are not off. */
  takesScore: boolean;
}

export interface Game extends Omit<Fixture, 'home' | 'away'>, GameContext {
  end: TournamentTime;
  /** A table or a bracket waits for the score. Any other game is over when its time is. */
  needsScore: boolean;
  /** The games whose winners or losers meet in it. */
  feeders: GameId[];
  home: Side;
  away: Side;
  /** Waiting: a side is not known yet. Ready: it can be played. The rest are settled. */
  status: 'waiting' | 'ready' | 'played' | 'forfeit' | 'bye' | 'called-off';
  shootout: boolean;
  /** Staff entered this result, as opposed to its following from a withdrawal or a bye. */
  entered: boolean;
  /** False for a forfeit, a bye or a game called off, whose time and sheet then mean nothing. */
  takesIce: boolean;
  /** The game takes ice at another time or on another sheet than was `published`. */
  isMoved: boolean;
}

export interface DrawFacts {
  teams: PublicTeam[];
  draw: Draw;
  rules: ScoringRules;
}

/** Who fills a side: a team, nobody (null), or not known yet (undefined). */
export type SideTeam = TeamId | null | undefined;

export function isSettled({ status }: Game): boolean {
  return status !== 'waiting' && status !== 'ready';
}

export function winnerOf(game: Game | undefined): SideTeam {
  if (!game || !isSettled(game) || game.status === 'called-off') return undefined;
  if (game.home.isUnknown || game.away.isUnknown) return undefined;
  return [game.home, game.away].find(({ won }) => won)?.team ?? null;
}

/** Nobody after a bye, or after both teams have forfeited. */
export function loserOf(game: Game | undefined): SideTeam {
  const winner = winnerOf(game);
  if (!game || !winner) return winner;
  return (game.home.won ? game.away : game.home).team;
}

/** Whether a game's result goes into this team's row of the standings. */
export function countsInTable({ stage, needsScore, extraFor }: Game, team: TeamId): boolean {
  return stage === 'preliminary' && needsScore && team !== extraFor;
}

/** The teams that are known to be in a game. */
export function teamsIn({ home, away }: Game): TeamId[] {
  return [home.team, away.team].filter((team) => team !== null);
}

export function teamName(teams: PublicTeam[], id: TeamId): string {
  return teams.find((team) => team.id === id)?.name ?? id;
}

/** A fixture with its teams as far as they are known, and its result. */
export function resolveGame(
  fixture: Fixture & GameContext,
  fill: (side: Entrant) => SideTeam,
  facts: DrawFacts,
): Game {
  const { draw, teams } = facts;
  const { start, sheet, minutes, published, keptTeams } = fixture;
  const side = (which: 'home' | 'away'): Side => {
    const entrant = fixture[which];
    const team = keptTeams?.[which] ?? ('team' in entrant ? entrant.team : fill(entrant));
    const name = team
      ? teamName(teams, team)
      : team === null
        ? 'Bye'
        : placeholderName(entrant, draw.fixtures);
    return {
      name,
      team: team ?? null,
      entrant,
      isUnknown: team === undefined && !('name' in entrant),
      goals: null,
      won: false,
      forfeited: false,
    };
  };
  let game: Game = {
    ...fixture,
    end: start + minutes,
    needsScore:
      fixture.takesScore && fixture.stage !== 'exhibition' && fixture.division !== NO_DIVISION,
    feeders: feedersOf(fixture),
    home: side('home'),
    away: side('away'),
    status: 'waiting',
    shootout: false,
    entered: false,
    takesIce: false,
    isMoved: false,
  };

  const sides = [game.home, game.away];
  if (sides.some(({ team, isUnknown, entrant }) => !team && !isUnknown && !('name' in entrant))) {
    game.status = 'bye';
    for (const own of sides) own.won = own.team !== null;
  } else if (sides.every(({ isUnknown }) => !isUnknown)) game = withResult(game, facts);
  const awaitsScore = game.status === 'ready' && game.isFinished;
  if (!isSettled(game) && !awaitsScore && hasEnded(draw, game.division)) game.status = 'called-off';
  game.takesIce = !fixture.hasNoIce && (game.status === 'played' || !isSettled(game));
  game.isMoved = game.takesIce && (start !== published.start || sheet !== published.sheet);
  return game;
}

export function playedGamesStand(withdrawal: Withdrawal): boolean {
  return !withdrawal.beforePlayoffs || withdrawal.playedGamesStand === true;
}

function withResult(game: Game, { draw, rules }: DrawFacts): Game {
  const result = game.takesScore ? draw.results[game.id] : undefined;
  const recorded = ({ team }: Side): ResultSide | undefined =>
    result?.sides.find((side) => side.team === team);
  const hasResult = Boolean(recorded(game.home) && recorded(game.away));
  const isGone = (side: Side): boolean =>
    draw.withdrawals.some(
      (gone) =>
        gone.team === side.team && (!hasResult || (game.needsScore && !playedGamesStand(gone))),
    );
  if (!game.needsScore && !hasResult) {
    const isMissed = draw.withdrawals.some(
      ({ team, at = -Infinity }) => teamsIn(game).includes(team) && at <= game.start,
    );
    return { ...game, status: isMissed ? 'called-off' : 'ready' };
  }
  const forfeits = (side: Side): boolean =>
    isGone(side) || (hasResult && !isGone(opponentOf(side)) && recorded(side)?.forfeited === true);
  const opponentOf = (side: Side): Side => (side === game.home ? game.away : game.home);
  const settle = (status: Game['status'], change: (side: Side) => Partial<Side>): Game => ({
    ...game,
    status,
    home: { ...game.home, ...change(game.home) },
    away: { ...game.away, ...change(game.away) },
    entered: !isGone(game.home) && !isGone(game.away),
  });

  if (forfeits(game.home) || forfeits(game.away)) {
    return settle('forfeit', (side) =>
      forfeits(side) ? { goals: 0, forfeited: true } : { goals: rules.forfeitScore, won: true },
    );
  }
  if (!hasResult) return { ...game, status: 'ready' };
  const goals = (side: Side): number => recorded(side)?.goals ?? 0;
  const played = settle('played', (side) => ({
    goals: goals(side),
    won: goals(side) > goals(opponentOf(side)) || side.team === result?.shootoutWinner,
  }));
  return { ...played, shootout: result?.shootoutWinner !== undefined };
}

/** "Elk QF1", "Otter Cup Final", "Elk Pool A", or "Elk game" in a division of one table. */
export function titleOf({ divisionName, cupName, stage, hasPools, label }: Game): string {
  if (stage !== 'preliminary' || hasPools) return joinWords(divisionName, cupName, label);
  return `${divisionName || 'Preliminary'} game`;
}

/** "Ice Hogs vs Mallards" or "Elk QF1", whichever tells it from every other game. */
export function nameOf(game: Game): string {
  return isPlayoff(game)
    ? titleOf(game)
    : `${isolated(game.home.name)} vs ${isolated(game.away.name)}`;
}

/** "Ice Hogs 3–2 Mallards", with a word on a shootout or a forfeit. */
export function describeGame({ home, away, status, shootout }: Game): string {
  const [first, second] = [isolated(home.name), isolated(away.name)];
  if (home.goals === null) return `${first} vs ${second}`;
  if (home.forfeited && away.forfeited) return `${first} vs ${second} (both forfeit)`;
  const score = `${first} ${home.goals}–${away.goals} ${second}`;
  if (shootout) return `${score} (${home.won ? first : second} in a shootout)`;
  return status === 'forfeit' ? `${score} (forfeit)` : score;
}
