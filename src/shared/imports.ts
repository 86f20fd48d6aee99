import type { ActionOf } from '../tournament/actions/schema';

/** What a column can be taken for, in a file of each kind. */
export const meanings = {
  teams: [
    'Team',
    'Division',
    'Captain',
    'First name',
    'Last name',
    'Email',
    'Phone',
    'Contact',
    'Paid',
    'Note',
    'Pool',
    'Waitlisted',
    'Canceled',
    'Entry status',
    'Signed up',
  ],
  results: [
    'Home',
    'Away',
    'Home score',
    'Away score',
    'Both teams',
    'Both scores',
    'Status',
    'Forfeit',
    'Winner',
    'Shootout winner',
    'Stage',
    'Start',
    'Sheet',
    'Division',
    'Game',
  ],
} as const;

export const UNREAD = 'Not read';

export type ImportKind = keyof typeof meanings;
export type ColumnMeaning = (typeof meanings)[ImportKind][number];

export interface ColumnReading {
  /** As a spreadsheet shows it: A, B, C. */
  letter: string;
  index: number;
  heading: string;
  sample: string;
  meaning: ColumnMeaning | typeof UNREAD;
  /** It is a candidate in one of the report's `questions`. */
  isInDoubt: boolean;
}

/** A word that had to be interpreted, such as "Rec" or "Venmo". */
export interface ValueReading {
  meaning: ColumnMeaning;
  text: string;
  /** One of `options`, or null until staff say which. */
  reading: string | null;
  options: string[];
}

export interface ImportChange {
  /** What to send in `leftOut`. */
  id: string;
  /** Such as "Black Ice: Paid, yes to no". */
  text: string;
  consequences: string[];
  isLeftOut: boolean;
  /** The row's name may be a new one for a known team. */
  rename?: { from: string; to: string; isTaken: boolean };
}

/** How a file was read, and what importing it does. */
export interface ImportReport {
  kind: ImportKind;
  /** Such as "12 teams added, 1 changed, 3 unchanged." */
  summary: string;
  /** A workbook's sheets that hold anything, and the one that was read. */
  sheets: string[];
  sheet: string | null;
  columns: ColumnReading[];
  /** Choices from an earlier import of a file with these headers are in use. */
  isRemembered: boolean;
  values: ValueReading[];
  changes: ImportChange[];
  warnings: string[];
  /** What staff must decide about sheets and columns. With any, nothing can be imported. */
  questions: string[];
  /** A line for each bad row. With any, nothing can be imported. */
  problems: string[];
  /** Sent back with the import, which is refused if it would no longer do what staff saw. */
  fingerprint: string;
}

export type ImportChoices = NonNullable<ActionOf<'import'>['choices']>;
