import type { Division } from './division';
import type { Criterion } from './ranking-rule';

export const MOST_SHEETS = 8;

/** Minutes since midnight on the rink's wall clock. */
export type TimeOfDay = number;

/** Minutes from the midnight that starts the first day: 2,000 is 9:20 AM on the second. */
export type TournamentTime = number;

/** A calendar day, written 2027-02-13. */
export type IsoDate = string;

/** The numbers from which the timetable follows. */
export interface DayFormat {
  /** When the first day starts. */
  start: TimeOfDay;
  /** The hours of each day, from the first. With none there is one day, until midnight. */
  days: { start: TimeOfDay; end: TimeOfDay }[];
  sheets: number;
  gameMinutes: number;
  breakMinutes: number;
  resurfacingMinutes: number;
  roundsBetweenResurfacings: number;
}

export interface ScoringRules {
  win: number;
  tie: number;
  loss: number;
  /** The most that one game adds to a goal difference. */
  marginCap: number;
  /** The most goals of one game that count toward goals for and against. Unset, all do. */
  goalCap?: number;
  /** A forfeit counts as this many goals to none. */
  forfeitScore: number;
  /** Empty for the usual rule. Read it with `rankingOf`. */
  ranking: Criterion[];
}

/** Canceling within this long of the tournament bans a team for one year, or two. 0 is no such ban. */
export interface BanPolicy {
  /** Unset, there is no such date. Null is "to be announced". */
  freeBefore?: IsoDate | null;
  /** The organizer's own words. */
  terms?: string;
  oneYearWithinMonths: number;
  twoYearsWithinWeeks: number;
}

/** The part of tournament.yaml that the rules depend on. */
export interface Settings {
  /** Unset means the next Saturday between February 12 and 18. */
  date?: IsoDate;
  timeZone: string;
  divisions: Division[];
  schedule: DayFormat & { sheetNames?: string[] };
  rules: ScoringRules;
  cancellation: BanPolicy;
  /** Read the terms with `payment-terms.ts`. */
  payment: { terms?: string };
}

export interface NamedSheets {
  schedule: Pick<Settings['schedule'], 'sheetNames'>;
}

/** What the organizer calls a sheet, or else "Sheet 2". Sheets count from 1. */
export function sheetName({ schedule }: NamedSheets, sheet: number): string {
  return schedule.sheetNames?.[sheet - 1] || `Sheet ${sheet}`;
}
