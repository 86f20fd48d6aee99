import type { DivisionId, Division } from '../tournament/division';
import type { DayFormat, Settings, TimeOfDay, IsoDate } from '../tournament/format';

/** What tournament.yaml says, with every default filled in. */
export interface Content extends Settings {
  title: string;
  subtitle: string;
  /** A line of small print in the footer. */
  footer?: string;
  playersASide: number;
  hide: HideableSection[];
  venue: { name: string; location: string; mapLink?: string };
  /** Unset ones are to be announced. */
  contact: { email?: string; phone?: string; signUpLink?: string };
  divisions: DivisionInfo[];
  registration: RegistrationSettings;
  /** The names are those of the first sheets, in order. The rest go by their numbers. */
  schedule: DayFormat & { sheetNames: string[] };
  payment: Payment;
  /** None to twelve. */
  towns: Town[];
  slides: Slide[];
  sponsors: Sponsor[];
  loop: LoopTiming;
  /** The images are file names in the data folder; the accent is #rrggbb. */
  look: { logo?: string; heroPhoto?: string; accent?: string; scenery: Scenery };
  /** Each is a display's number or name, as --list-displays prints them. */
  displays: { lobby?: string; staff?: string };
  openingHours?: { open: TimeOfDay; close: TimeOfDay };
  /** The folder that the web site is kept up to date in, and the address it is published at. */
  website: { folder?: string; url?: string };
  desk: boolean;
}

export const hideableSections = [
  'details',
  'schedule',
  'register',
  'counters',
  'towns',
  'policy',
] as const;
export type HideableSection = (typeof hideableSections)[number];

export const sceneries = ['mountains', 'lake'] as const;
export type Scenery = (typeof sceneries)[number];

export interface DivisionInfo extends Omit<Division, 'isUnlisted'> {
  description: string;
  /** The counts with the desk off. Read them with `typedCounts`. */
  registered?: number;
  waitlisted?: number;
}

/** Divisions A and B are the first two, for files that have no counts in their divisions. */
export interface RegistrationSettings {
  /** The last day on which teams are invited. */
  deadline?: IsoDate;
  aDivisionRegistered?: number;
  aDivisionWaitlist?: number;
  bDivisionRegistered?: number;
  bDivisionWaitlist?: number;
  totalWaitlist?: number;
}

export interface RegistrationCounts {
  divisions: { division: DivisionId; registered: number; waitlisted: number }[];
  totalWaitlist: number;
}

/** The counts that the organizer typed, which show while the desk is off. */
export function typedCounts({ divisions, registration }: Content): RegistrationCounts {
  const byLetter = [
    [registration.aDivisionRegistered, registration.aDivisionWaitlist],
    [registration.bDivisionRegistered, registration.bDivisionWaitlist],
  ];
  const counts = divisions.map(({ id, registered, waitlisted }, index) => ({
    division: id,
    registered: registered ?? byLetter[index]?.[0] ?? 0,
    waitlisted: waitlisted ?? byLetter[index]?.[1] ?? 0,
  }));
  const sum = counts.reduce((total, { waitlisted }) => total + waitlisted, 0);
  return { divisions: counts, totalWaitlist: registration.totalWaitlist ?? sum };
}

export interface Payment {
  fee?: string;
  /** Null for "none", as is `app`. */
  due: string | null;
  app: string | null;
  /** In place of "non-refundable". */
  terms?: string;
  link?: string;
}

/** Only the name and the distance are never empty. */
export interface Town {
  name: string;
  description: string;
  /** As typed, such as "5 miles". */
  distance: string;
  location: string;
  highlights: string[];
  population: string;
}

/** A page of the rink's own. */
export interface Slide {
  title: string;
  /** May hold line breaks. */
  text?: string;
  image?: string;
  link?: string;
  show: 'always' | 'before the day' | 'on the day';
}

export interface Sponsor {
  name: string;
  logo?: string;
  link?: string;
}

export interface LoopTiming {
  wordsPerMinute: number;
  minSeconds: number;
  maxSeconds: number;
  heroSeconds: number;
  glideSeconds: number;
  idleSeconds: number;
  /** The idle time of staff who are logged in. */
  loginSeconds: number;
}

/** Slides and sponsors count from 0. */
export type ImageName = 'logo' | 'heroPhoto' | `slide-${number}` | `sponsor-${number}`;

/** Something wrong with a file, in words for the volunteer who will fix it. */
export interface Problem {
  line?: number;
  cause: string;
  fix: string;
  /** The file is used all the same. */
  isWarning?: boolean;
  /** Where the settings form shows it, such as "towns.0.name", and in what words. */
  field?: { key: string; message: string };
}
