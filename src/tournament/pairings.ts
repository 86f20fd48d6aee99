import type { Division, TournamentTime } from './format';

export type TeamId = string;
export type GameId = string;

export const stages = ['preliminary', 'quarterfinal', 'semifinal', 'final'] as const;
export type Stage = (typeof stages)[number];

/** Who fills one side of a game. In the playoffs that is known only once others have played. */
export type Entrant = { team: TeamId } | { seed: number } | { winnerOf: GameId };

export interface Pairing {
  id: GameId;
  division: Division;
  stage: Stage;
  /** "Pool A", "QF1", "SF2" or "Final". */
  label: string;
  home: Entrant;
  away: Entrant;
  /** The team for which this is a fourth game. It counts only for the opponent. */
  extraFor?: TeamId;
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
  /** Staff said that it was over when its sheet closed, whatever the clock says. */
  isFinished?: true;
  /** The teams that staff chose to keep in it, although a correction would have put in others. */
  keptTeams?: Record<'home' | 'away', TeamId>;
}

/** Teams that are ranked in one table. */
export interface Pool {
  division: Division;
  name: string;
  teams: TeamId[];
}

export const divisionNames: Record<Division, string> = { tomcat: 'Tomcat', tugboat: 'Tugboat' };

export const stageNames: Record<Stage, string> = {
  preliminary: 'Preliminary',
  quarterfinal: 'Quarterfinal',
  semifinal: 'Semifinal',
  final: 'Final',
};

export const POOL_SIZE = 4;

/** A division plays in pools of four if it can, and otherwise as one table. */
export function poolCount(teams: number): number {
  return teams % POOL_SIZE === 0 ? teams / POOL_SIZE : 1;
}

export function poolLetter(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** "Tomcat Pool A" */
export function poolTitle({ division, name }: Pick<Pool, 'division' | 'name'>): string {
  return `${divisionNames[division]} Pool ${name}`;
}

export function teamsOf({ home, away }: Pairing): TeamId[] {
  return [home, away].flatMap((entrant) => ('team' in entrant ? [entrant.team] : []));
}

export function feedersOf({ home, away }: Pairing): GameId[] {
  return [home, away].flatMap((entrant) => ('winnerOf' in entrant ? [entrant.winnerOf] : []));
}

/** "Seed 1" or "Winner QF1". */
export function placeholderName(entrant: Entrant, games: Pairing[]): string {
  if ('team' in entrant) return entrant.team;
  if ('seed' in entrant) return `Seed ${entrant.seed}`;
  return `Winner ${games.find(({ id }) => id === entrant.winnerOf)?.label}`;
}
