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
    'Date',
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

/** Something that the import does, or a row that it cannot use. Staff can leave either out. */
export interface ImportChange {
  /** For a decision of 'leave out' or 'put back'. */
  id: string;
  /** Such as "Change Black Ice. Paid: no to yes". */
  text: string;
  /** For a bad row, its cells. */
  consequences: string[];
  isLeftOut: boolean;
}

/** The answers that a question can have. `--value` takes them as they are written here. */
export const decisionChoices = [
  'leave out',
  'put back',
  'desk',
  'file',
  'rename',
  'same team',
  'new team',
  'one team',
  'two teams',
  'first team',
  'import',
  'import unpaid',
  'month first',
  'day first',
] as const;
export type DecisionChoice = (typeof decisionChoices)[number];

/** A decision about this answers every question on which the desk and the file disagree. */
export const ALL_CONFLICTS = 'all';

/** A question about the rows, where a guess could be wrong. */
export interface RowQuestion {
  id: string;
  /** What `--value` calls it, such as the team's name. */
  subject: string;
  text: string;
  /** The words on each button. */
  options: Partial<Record<DecisionChoice, string>>;
  chosen: DecisionChoice | null;
  /** What happens with no answer, such as "it is left out". Without it, the import waits for one. */
  otherwise?: string;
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
  rowQuestions: RowQuestion[];
  /** Those about no question or change of this import. */
  unusedDecisions: ImportDecision[];
  /** With any, nothing can be imported. */
  badRows: ImportChange[];
  /** Nothing is in the way of the import. */
  isReady: boolean;
  /** The import would save something, if only what it remembers of the rows. */
  changesSeason: boolean;
  /** Sent back with the import, which is refused if it would no longer do what staff saw. */
  fingerprint: string;
}

export type ImportChoices = NonNullable<ActionOf<'import'>['choices']>;
export type ImportDecision = NonNullable<ImportChoices['decisions']>[number];
