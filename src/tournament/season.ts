import type { DivisionId, Division, DivisionFormat } from './division';
import type { DayFormat, IsoDate, ScoringRules, TournamentTime } from './format';
import type { Delay, Fixture, GameId, Pool, TeamId } from './pairings';

// These types are the stored format: see docs/storage.md before changing one.

export interface Season {
  /** Counts from 1. */
  number: number;
  /** The first day of the tournament, from the first result on. Read it with `seasonDate`. */
  date?: IsoDate;
  /** The day that its teams were entered for. Before version 3 it was always in mid-February. */
  expectedDate?: IsoDate;
  /** As they were at the last save. Read them with `divisionsOf`. */
  divisions: Division[];
  /** In order of arrival, which is the order of the waitlist. */
  teams: Team[];
  /** How many teams have ever been entered, so that no id is used twice. */
  teamsEntered: number;
  imported?: ImportMemory;
  bans: Ban[];
  draw: Draw | null;
  announcement: string | null;
  announcedOn?: IsoDate;
  /** Part of every calendar UID. It is copied from the data folder's key at the first save. */
  calendarKey?: string;
  /** By team and game, the endings of calendar UIDs that are not the usual numbers. */
  calendarIds?: Record<TeamId, Record<GameId, string>>;
}

/** What earlier imports said, so that a later one brings in only what changed. For staff alone. */
export interface ImportMemory {
  rows: ImportedRow[];
  /** Staff's lasting answers, such as which rows to leave out, by the question's id. */
  decisions: Record<string, string>;
}

/** A team's row as it was last imported from one kind of sheet. */
export interface ImportedRow {
  /** The team may have been removed since. */
  team: TeamId;
  /** The kind of sheet: a list of its columns' meanings. */
  source: string;
  signedUp?: string;
  /** The row's Division cell, and the name that its division had at the time. */
  divisionCell?: { text: string; name: string };
  values: ImportedValues;
}

export type ImportedValues = Pick<Team, 'name'> &
  Partial<
    Pick<Team, 'division' | 'captain' | 'email' | 'phone' | 'note' | 'paid' | 'pool' | 'status'>
  >;

/** What anyone in the lobby may know of a team. */
export interface PublicTeam {
  id: TeamId;
  name: string;
  division: DivisionId;
}

export interface Team extends PublicTeam {
  status: 'registered' | 'waitlisted' | 'cancelled';
  captain: string;
  email: string;
  phone: string;
  /** For staff, such as "waiver missing". */
  note: string;
  paid: boolean;
  /** The day on which the team canceled. Releases before log version 4 did not store it. */
  canceledOn?: IsoDate;
  /** Whether a canceled team gets back what it paid. Unset until the policy or staff decide. */
  isRefundable?: boolean;
  /** The pool that a draw must put it in, or '' for any. */
  pool: string;
}

export interface Ban {
  /** So that a corrected name or captain reaches the ban too. */
  teamId?: TeamId;
  team: string;
  captain: string;
  /** The season, and the year of the tournament, that the team canceled. */
  season: number;
  year: number;
  years: 1 | 2;
}

/** A published draw and all that has happened to it. */
export interface Draw {
  /** A copy of the settings. */
  format: DayFormat;
  /** A copy of how each drawn division plays. */
  formats: Record<DivisionId, DivisionFormat>;
  /** The settings as they were, where `format` and `formats` have since been fitted to the games. */
  settings?: Pick<Draw, 'format' | 'formats'>;
  pools: Pool[];
  fixtures: Fixture[];
  /** When each resurfacing begins. */
  resurfacings: TournamentTime[];
  breaks?: NamedBreak[];
  /** The breaks that lost their place when their day was cut short. They return with its games. */
  droppedBreaks?: NamedBreak[];
  /** By the day's index, from 0. */
  dayChanges?: Record<number, DayChanges>;
  /** The playoff games as they were before a plan to finish sooner cut their brackets. */
  fullBrackets?: Fixture[];
  /** In the order that staff entered them. */
  results: Partial<Record<GameId, Result>>;
  /** Digests of the results that imports last gave, so that a correction at the desk outlasts them. */
  importedResults?: Record<string, string>;
  withdrawals: Withdrawal[];
  /** The teams of each coin toss, winner first. */
  tosses: TeamId[][];
  closedSheets: number[];
  /** A copy of the rules, made once a division has its seeds, so that no edit can change those. */
  rules?: ScoringRules;
  /** By `berthKey`, the teams of a bracket that staff kept when a correction would change it. */
  keptSeeds?: Partial<Record<DivisionId, Record<string, TeamId | null>>>;
  /** When staff ended play on the standings. Games that were not finished are called off. */
  endedAt?: TournamentTime;
  /** The divisions whose play staff ended while others played on. */
  endedDivisions?: DivisionId[];
}

/** Time that the organizer keeps free of games, such as lunch. */
export interface NamedBreak {
  id: string;
  name: string;
  start: TournamentTime;
  minutes: number;
  /** Unset, the break holds all the ice. */
  sheet?: number;
  /** The start before a delay or a replan moved it. */
  movedFrom?: TournamentTime;
  delay?: Delay;
}

/** What staff have changed about one day. */
export interface DayChanges {
  /** The day, or what was left of it, is called off. */
  isClosed?: true;
  /** After a delay, no game is planned for before this. */
  resumesAt?: TournamentTime;
  /** From a plan to finish sooner. */
  pace?: Pace;
}

export interface Pace {
  gameMinutes: number;
  breakMinutes: number;
  skippedResurfacings?: 'until-finals' | 'all';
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
  /** The team is ranked last, and gets no playoff place. */
  beforePlayoffs: boolean;
  /** Staff chose that its scores count, although it left before the playoffs. */
  playedGamesStand?: true;
  /** When it left. Of its games that need no score, only those after this are called off. */
  at?: TournamentTime;
}

export const firstSeason: Season = {
  number: 1,
  divisions: [],
  teams: [],
  teamsEntered: 0,
  bans: [],
  draw: null,
  announcement: null,
};

export const limits = {
  name: 40,
  captain: 60,
  email: 120,
  phone: 120,
  note: 300,
  pool: 20,
  announcement: 140,
  goals: 99,
};

/** The e-mail address and the phone number, as one text. */
export function contactOf({ email, phone }: Pick<Team, 'email' | 'phone'>): string {
  return [email, phone].filter(Boolean).join(', ');
}

/** A contact is free text, and may hold both or neither, so it goes whole into one of the two. */
export function contactFields(contact: string): Pick<Team, 'email' | 'phone'> {
  return contact.includes('@') ? { email: contact, phone: '' } : { email: '', phone: contact };
}

export function hasResults(draw: Draw | null): boolean {
  return draw !== null && Object.keys(draw.results).length > 0;
}

export function hasEnded({ endedAt, endedDivisions = [] }: Draw, division: DivisionId): boolean {
  return endedAt !== undefined || endedDivisions.includes(division);
}

export function drawnPool(draw: Draw | null, team: TeamId): string | undefined {
  return draw?.pools.find(({ teams }) => teams.includes(team))?.name;
}

export function isDrawn(draw: Draw | null, team: TeamId): boolean {
  return drawnPool(draw, team) !== undefined;
}
