import type { Division } from '../tournament/division';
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
  /** An email or phone that is left out is to be announced. */
  contact: { email?: string; phone?: string; signUpLink?: string };
  divisions: DivisionInfo[];
  /** The deadline is the last day on which teams are invited. */
  registration: { deadline?: IsoDate; totalWaitlist?: number };
  /** `sheetNames` names the first sheets, in order. The other sheets go by their numbers. */
  schedule: DayFormat & { sheetNames: string[] };
  payment: Payment;
  towns: Town[];
  slides: Slide[];
  sponsors: Sponsor[];
  loop: LoopTiming;
  /** The images are file names in the data folder; the accent is #rrggbb. */
  look: { logo?: string; heroPhoto?: string; accent?: string; scenery: Scenery };
  /** A display's number or name from --list-displays, or the identity that Setup stores. */
  displays: { lobby?: string; staff?: string };
  openingHours?: { open: TimeOfDay; close: TimeOfDay };
  /** The folder that the web site is kept up to date in, and the address it is published at. */
  website: { folder?: string; url?: string };
  desk: boolean;
  /** The top-level settings whose sample values the organizer has confirmed in Setup. */
  keptFromSample: string[];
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

/** What is left out is not shown, except that the fee is then to be announced. */
export interface Payment {
  fee?: string;
  due?: string;
  app?: string;
  terms?: string;
  link?: string;
}

/** A nearby town. Every text but the name and the distance may be empty. */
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
