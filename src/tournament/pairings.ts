import type { DivisionId } from './division';
import type { TournamentTime } from './format';

export type TeamId = string;
export type GameId = string;

/** The division of a game between divisions, or of an exhibition that belongs to none. */
export const NO_DIVISION: DivisionId = '';

/** In the order of play. `playoff` is any playoff game that none of the later stages describes. */
export const stages = [
  'preliminary',
  'playoff',
  'round of 16',
  'quarterfinal',
  'semifinal',
  'bronze game',
  'final',
  'exhibition',
] as const;
export type Stage = (typeof stages)[number];

/** Who fills one side of a game. In the playoffs that is known only once others have played. */
export type Entrant =
  | { team: TeamId }
  | Berth
  | { winnerOf: GameId }
  | { loserOf: GameId }
  // An exhibition's side that is no team of the tournament, such as "Parents".
  | { name: string };

/** A playoff place that is won through the standings. Seeds and places count from 1. */
export type Berth = { seed: number } | { pool: string; place: number };

export interface Pairing {
  id: GameId;
  division: DivisionId;
  stage: Stage;
  /** "Pool A", "R16-1", "QF1", "SF2", "Bronze", "Final", or an exhibition's name. */
  label: string;
  /** Which of its division's cups it is for. Unset for the first, whose index is 0. */
  cup?: number;
  home: Entrant;
  away: Entrant;
  /** The team for which this is an extra game. The result counts only for its opponent. */
  extraFor?: TeamId;
}

/** What a game is called, beside its label. */
export interface GameNames {
  /** Empty if there is only one division. */
  divisionName: string;
  /** Empty for a preliminary game, and in a division with no cups. */
  cupName: string;
  /** The division has more than one pool, so a pool's name is worth showing. */
  hasPools: boolean;
}

/** When and where a game is played. Sheets count from 1. */
export interface IceTime {
  start: TournamentTime;
  sheet: number;
}

/** A pairing with its own time. */
export interface Fixture extends Pairing, IceTime {
  minutes: number;
  /** The round's number, from 1. Games that start together share it. */
  round: number;
  /** The time and sheet that were first published, as they hang on the wall. */
  published: IceTime;
  /** The published start, or the one that staff set by hand. Delays and replans return to it. */
  notBefore: TournamentTime;
  /** The game's length before a plan to finish sooner cut it. */
  fullMinutes?: number;
  delay?: Delay;
  /** The game was a forfeit, and got a score only after its ice had gone to another game. */
  hasNoIce?: true;
  /** Staff said that the game was finished, and only its score is missing. */
  isFinished?: true;
  /** The teams that staff chose to keep in the game, although a correction would have put in others. */
  keptTeams?: Record<'home' | 'away', TeamId>;
}

/** How far delays have pushed something back, and when play was to resume after the last one. */
export interface Delay {
  minutes: number;
  until: TournamentTime;
}

/** Teams that are ranked in one table. */
export interface Pool {
  division: DivisionId;
  name: string;
  teams: TeamId[];
}

export const stageNames: Record<Stage, string> = {
  preliminary: 'Preliminary',
  playoff: 'Playoff',
  'round of 16': 'Round of 16',
  quarterfinal: 'Quarterfinal',
  semifinal: 'Semifinal',
  'bronze game': 'Bronze game',
  final: 'Final',
  exhibition: 'Exhibition',
};

/** Pools in which all meet once, if the teams divide so. Otherwise they are one table. */
export function poolCount(teams: number, games: number): number {
  return teams % (games + 1) === 0 ? teams / (games + 1) : 1;
}

export function poolLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

export const CROSSOVER = 'Crossover';

/** "Pool A", or "Crossover" for teams of different pools. */
export function preliminaryLabel(pools: Pool[], teams: TeamId[]): string {
  const shared = pools.find((pool) => teams.every((team) => pool.teams.includes(team)));
  return shared ? `Pool ${shared.name}` : CROSSOVER;
}

export function isPlayoff({ stage }: { stage: Stage }): boolean {
  return stage !== 'preliminary' && stage !== 'exhibition';
}

export function isBerth(entrant: Entrant): entrant is Berth {
  return 'seed' in entrant || 'pool' in entrant;
}

export function berthsOf({ home, away }: Pairing): Berth[] {
  return [home, away].filter(isBerth);
}

/** "3" for a seed, or "2nd Pool B". A draw's `keptSeeds` are stored under these. */
export function berthKey(berth: Berth): string {
  if ('seed' in berth) return `${berth.seed}`;
  const { place, pool } = berth;
  const isTeen = Math.floor(place / 10) === 1;
  return `${place}${(!isTeen && ['th', 'st', 'nd', 'rd'][place % 10]) || 'th'} Pool ${pool}`;
}

export function teamsOf({ home, away }: Pairing): TeamId[] {
  return [home, away].flatMap((entrant) => ('team' in entrant ? [entrant.team] : []));
}

export function feedersOf({ home, away }: Pairing): GameId[] {
  return [home, away].flatMap((entrant) => feederOf(entrant) ?? []);
}

function feederOf(entrant: Entrant): GameId | undefined {
  if ('winnerOf' in entrant) return entrant.winnerOf;
  return 'loserOf' in entrant ? entrant.loserOf : undefined;
}

/** "Seed 1", "2nd Pool B", "Winner QF1" or "Loser SF2". */
export function placeholderName(entrant: Entrant, games: Pairing[]): string {
  if ('team' in entrant) return entrant.team;
  if ('name' in entrant) return entrant.name;
  if ('seed' in entrant) return `Seed ${entrant.seed}`;
  if ('pool' in entrant) return berthKey(entrant);
  const feeder = games.find(({ id }) => id === feederOf(entrant));
  return `${'winnerOf' in entrant ? 'Winner' : 'Loser'} ${feeder?.label}`;
}

export function isMedalGame({ stage }: { stage: Stage }): boolean {
  return stage === 'final' || stage === 'bronze game';
}
