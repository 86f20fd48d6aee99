import type { DayFormat, Division, ScoringRules } from './format';
import type { Fixture, GameId, Pool, TeamId } from './pairings';
import type { Delay } from './timetable';

// These types are the stored format: see docs/storage.md before changing one.

export interface Season {
  /** Counts from 1. */
  number: number;
  /** In order of arrival, which is the order of the waitlist. */
  teams: Team[];
  /** How many teams have ever been entered, so that no id is used twice. */
  teamsEntered: number;
  bans: Ban[];
  draw: Draw | null;
  announcement: string | null;
}

/** What anyone in the lobby may know of a team. */
export interface PublicTeam {
  id: TeamId;
  name: string;
  division: Division;
}

export interface Team extends PublicTeam {
  status: 'registered' | 'waitlisted' | 'cancelled';
  captain: string;
  contact: string;
  paid: boolean;
  /** The pool that a draw must put it in, or '' for any. */
  pool: string;
}

export interface Ban {
  team: string;
  captain: string;
  /** The season, and the year of the tournament, that the team cancelled. */
  season: number;
  year: number;
  years: 1 | 2;
}

/** A published draw and all that has happened to it. Its format is a copy, frozen with it. */
export interface Draw {
  format: DayFormat;
  pools: Pool[];
  fixtures: Fixture[];
  results: Partial<Record<GameId, Result>>;
  withdrawals: Withdrawal[];
  /** Each lists the teams of one coin toss, winner first. */
  tosses: TeamId[][];
  delays: Delay[];
  closedSheets: number[];
  /** A copy, held while any playoff game has a result, so that no edit can change the seeds. */
  rules?: ScoringRules;
}

/** A result names its teams, so it can never pass to others who come to fill the same game. */
export interface Result {
  sides: [ResultSide, ResultSide];
  shootoutWinner?: TeamId;
}

export interface ResultSide {
  team: TeamId;
  /** Null for both sides of a forfeit. */
  goals: number | null;
  forfeited?: true;
}

export interface Withdrawal {
  team: TeamId;
  beforePlayoffs: boolean;
}

export const firstSeason: Season = {
  number: 1,
  teams: [],
  teamsEntered: 0,
  bans: [],
  draw: null,
  announcement: null,
};

export const limits = {
  name: 40,
  captain: 60,
  contact: 120,
  pool: 20,
  announcement: 140,
  goals: 99,
};

export function drawnPool(draw: Draw | null, team: TeamId): string | undefined {
  return draw?.pools.find(({ teams }) => teams.includes(team))?.name;
}

export function isDrawn(draw: Draw | null, team: TeamId): boolean {
  return drawnPool(draw, team) !== undefined;
}
