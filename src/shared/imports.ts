import type { ActionOf } from '../tournament/actions/schema';

const gameColumns = ['Date', 'Start', 'Sheet', 'Division', 'Stage', 'Game'] as const;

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
    ...gameColumns,
  ],
  schedule: [
    'Home',
    'Away',
    'Both teams',
    ...gameColumns,
    'End',
    'Note',
    'Home score',
    'Away score',
  ],
} as const;

export const UNREAD = 'Not read';

export type ImportKind = keyof typeof meanings;
export type ColumnMeaning = (typeof meanings)[ImportKind][number];
export type ImportChoices = NonNullable<ActionOf<'import'>['choices']>;
export type ImportDecision = NonNullable<ImportChoices['decisions']>[number];

export interface ColumnReading {
  index: number;
  /** The column's letter in a spreadsheet program, or "C+F" for two that are read as one. */
  letter: string;
  heading: string;
  /** The column's first few different cells, as one line. */
  cells: string;
  meaning: ColumnMeaning | typeof UNREAD;
}

/** Anything that staff can decide about a file: a worksheet, a column, a word or a row. */
export interface ImportQuestion {
  id: string;
  text: string;
  /** The rows that the question is about, each as one line. */
  rows?: string[];
  options: ImportOption[];
  /** What happens with no answer, such as "it is left out". Without it, the import waits for one. */
  otherwise?: string;
}

export interface ImportOption {
  label: string;
  /** The first cells of the column or row that the option stands for. */
  cells?: string;
  /** What the desk adds to its choices to give this answer. */
  choices: ImportChoices;
  /** What gives this answer on the command line. */
  flag?: string;
  isChosen: boolean;
}

export function isOpen({ options }: ImportQuestion): boolean {
  return !options.some(({ isChosen }) => isChosen);
}

export function blocksImport(question: ImportQuestion): boolean {
  return isOpen(question) && !question.otherwise;
}

/** Something that the import does, or a row that it cannot use. */
export interface ImportChange {
  /** Names the change in a decision to leave it out. */
  id: string;
  /** Such as "Change Black Ice. Paid: no to yes". */
  text: string;
  /** What follows from the change, or a bad row's cells. */
  consequences: string[];
  isLeftOut: boolean;
}

/** How a file was read, and what importing it does. */
export interface ImportReport {
  /** Null until it is known which worksheet and header to read. */
  kind: ImportKind | null;
  /** Such as "12 teams added, 1 changed, 3 unchanged", or why nothing can be imported. */
  summary: string;
  columns: ColumnReading[];
  /** Choices from an earlier import of a file with these headers are in use. */
  isRemembered: boolean;
  /** Both the open questions and the answered ones, whose answers staff can change. */
  questions: ImportQuestion[];
  changes: ImportChange[];
  warnings: string[];
  /** Further lists for staff to read, such as each team's games in a schedule. */
  sections: { heading: string; lines: string[] }[];
  /** Decisions that fit no question or change of this import. */
  unusedDecisions: ImportDecision[];
  /** Rows with errors that block the import. */
  badRows: ImportChange[];
  /** Nothing is in the way of the import. */
  isReady: boolean;
  /** The import would save something, if only what it remembers of the rows. */
  changesSeason: boolean;
  /** Sent back with the import, which is refused if it would no longer do what staff saw. */
  fingerprint: string;
}
