export const divisions = ['tomcat', 'tugboat'] as const;
export type Division = (typeof divisions)[number];

/** Minutes since midnight on the rink's wall clock. */
export type TimeOfDay = number;

/** Minutes from the midnight that starts the first day: 2,000 is 9:20 AM on the second. */
export type TournamentTime = number;

/** A calendar day, written 2027-02-13. */
export type IsoDate = string;

/** The numbers from which the day's timetable follows. */
export interface DayFormat {
  start: TimeOfDay;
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
  /** A forfeit counts as this many goals to none. */
  forfeitScore: number;
}

/** Canceling within this long of the tournament bans a team for one year, or for two. */
export interface BanPolicy {
  freeBefore?: IsoDate;
  oneYearWithinMonths: number;
  twoYearsWithinWeeks: number;
}

export type FieldSizes = Record<Division, { minTeams: number; maxTeams: number }>;

/** The part of tournament.yaml that the rules depend on. */
export interface Settings {
  /** Unset means the next Saturday between February 12 and 18. */
  date?: IsoDate;
  timeZone: string;
  divisions: FieldSizes;
  schedule: DayFormat & { sheetNames?: string[] };
  rules: ScoringRules;
  cancellation: BanPolicy;
}

export interface NamedSheets {
  schedule: Pick<Settings['schedule'], 'sheetNames'>;
}

/** What the organizer calls a sheet, or else "Sheet 2". Sheets count from 1. */
export function sheetName({ schedule }: NamedSheets, sheet: number): string {
  return schedule.sheetNames?.[sheet - 1] || `Sheet ${sheet}`;
}
