import type { Division, Settings, TimeOfDay } from '../tournament/format';

/** What tournament.yaml says, with every default filled in. */
export interface Content extends Settings {
  title: string;
  subtitle: string;
  /** A line of small print in the footer. */
  footer?: string;
  venue: { name: string; location: string };
  /** Unset ones are to be announced. */
  contact: { email?: string; phone?: string };
  divisions: Record<Division, DivisionInfo>;
  registration: RegistrationCounts;
  payment: Payment;
  /** None to twelve. */
  towns: Town[];
  loop: LoopTiming;
  /** The images are file names in the data folder; the accent is #rrggbb. */
  look: Partial<Record<ImageName | 'accent', string>>;
  /** Each is a display's number or name, as --list-displays prints them. */
  displays: { lobby?: string; staff?: string };
  openingHours?: { open: TimeOfDay; close: TimeOfDay };
  desk: boolean;
}

export interface DivisionInfo {
  description: string;
  minTeams: number;
  maxTeams: number;
}

/** Division A is Tomcat and division B is Tugboat. */
export interface RegistrationCounts {
  aDivisionRegistered: number;
  aDivisionWaitlist: number;
  bDivisionRegistered: number;
  bDivisionWaitlist: number;
  totalWaitlist: number;
}

export interface Payment {
  fee?: string;
  due: string;
  app: string;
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

export type ImageName = 'logo' | 'heroPhoto';

/** Something wrong with a file, in words for the volunteer who will mend it. */
export interface Problem {
  line?: number;
  cause: string;
  fix: string;
}
