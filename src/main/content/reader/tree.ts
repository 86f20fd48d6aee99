import type { Problem } from '../../../shared/content';

/** The shape of the file, before any value is given a meaning. Lines count from 1. */
export type Tree = Words | List | Section | Unreadable;

export interface Words {
  kind: 'words';
  line: number;
  text: string;
  /** Typed without quotes, so the text may still end in a # note. */
  bare: boolean;
}

export interface List {
  kind: 'list';
  line: number;
  items: Tree[];
}

export interface Section {
  kind: 'section';
  line: number;
  entries: Entry[];
}

export interface Entry {
  line: number;
  key: string;
  value: Tree;
}

/** Stands in for a value whose problem is already reported, so that it is not reported twice. */
export interface Unreadable {
  kind: 'unreadable';
  line: number;
}

export const MAX_DEPTH = 10;

export function tooDeep(line: number): Problem {
  return {
    line,
    cause: `This is nested more than ${MAX_DEPTH} levels deep.`,
    fix: 'Lay it out as the sample does, which needs four levels.',
  };
}
