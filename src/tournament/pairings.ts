import type { DivisionId } from './division';
import type { TournamentTime } from './format';

export type TeamId = string;
export type GameId = string;

export const stages = [
  'preliminary',
  'round of 16',
  'quarterfinal',
  'semifinal',
  'bronze game',
  'final',
] as const;
export type Stage = (typeof stages)[number];

/** Who fills one side of a game. In the playoffs that is known only once others have played. */
export type Entrant =
  { team: TeamId } | { seed: number } | { winnerOf: GameId } | { loserOf: GameId };

export interface Pairing {
  id: GameId;
  division: DivisionId;
  stage: Stage;
  /** "Pool A", "R16-1", "QF1", "SF2", "Bronze" or "Final". */
  label: string;
  /** Which of its division's cups it is for. Unset for the first, whose index is 0. */
  cup?: number;
  home: Entrant;
  away: Entrant;
  /** The team for which this is one game more than the others play. It counts only for the opponent. */
  extraFor?: TeamId;
}

/** What a game is called, beside its label. */
export interface GameNames {
  /** Empty if there is only one division. */
  divisionName: string;
  /** Empty for a preliminary game, and in a division with no cups. */
  cupName: string;
  /** Its division has more than one pool, so a pool's name is worth showing. */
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
  /** Counts from 1. Games that start together share it. */
  round: number;
  /** As the draw first had it, and as it hangs on the wall. */
  published: IceTime;
  /** A replan does not start it sooner: its published time, or the one that staff last set. */
  notBefore: TournamentTime;
  /** It was a forfeit, and got a score only after its ice had gone to another game. */
  hasNoIce?: true;
  /** Staff said that it was finished, and only its score is missing. */
  isFinished?: true;
  /** The teams that staff chose to keep in it, although a correction would have put in others. */
  keptTeams?: Record<'home' | 'away', TeamId>;
}

/** Teams that are ranked in one table. */
export interface Pool {
  division: DivisionId;
  name: string;
  teams: TeamId[];
}

export const stageNames: Record<Stage, string> = {
  preliminary: 'Preliminary',
  'round of 16': 'Round of 16',
  quarterfinal: 'Quarterfinal',
  semifinal: 'Semifinal',
  'bronze game': 'Bronze game',
  final: 'Final',
};

/** Pools in which all meet once, if the teams divide so. Otherwise they are one table. */
export function poolCount(teams: number, games: number): number {
  return teams % (games + 1) === 0 ? teams / (games + 1) : 1;
}

export function poolLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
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

/** "Seed 1", "Winner QF1" or "Loser SF2". */
export function placeholderName(entrant: Entrant, games: Pairing[]): string {
  if ('team' in entrant) return entrant.team;
  if ('seed' in entrant) return `Seed ${entrant.seed}`;
  const feeder = games.find(({ id }) => id === feederOf(entrant));
  return `${'winnerOf' in entrant ? 'Winner' : 'Loser'} ${feeder?.label}`;
}

export function isMedalGame({ stage }: { stage: Stage }): boolean {
  return stage === 'final' || stage === 'bronze game';
}
