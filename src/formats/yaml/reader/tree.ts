import type { Problem } from '../../../shared/content';
import { fold } from '../../spelling';

/** The shape of the file, before any value is given a meaning. Lines count from 1. */
export type Tree = ScalarNode | List | Section | Unreadable;

/** A stretch of the file's text, by offsets. */
export interface Span {
  from: number;
  to: number;
}

interface Placed {
  line: number;
  span: Span;
}

export interface ScalarNode extends Placed {
  kind: 'words';
  text: string;
  /** Typed without quotes, so the text may still end in a # note. */
  bare: boolean;
  /** The parts of its span that are not notes, when it takes more than one line. */
  pieces?: Span[];
}

export interface List extends Placed {
  kind: 'list';
  items: Tree[];
  /** Where each item's dash is. A list in [brackets] has none. */
  dashes?: number[];
}

export interface Section extends Placed {
  kind: 'section';
  entries: Entry[];
  isBraced?: boolean;
}

export interface Entry {
  line: number;
  key: string;
  /** Where the key starts. */
  from: number;
  value: Tree;
}

/** Stands in for a value whose problem is already reported, so that it is not reported twice. */
export interface Unreadable extends Placed {
  kind: 'unreadable';
}

export const NOWHERE: Span = { from: 0, to: 0 };

export const MAX_DEPTH = 10;

export function tooDeep(line: number): Problem {
  return {
    line,
    cause: `This is nested more than ${MAX_DEPTH} levels deep.`,
    fix: 'Lay it out as the sample does, which needs four levels.',
  };
}

export function isBlank(tree: Tree | undefined): boolean {
  if (tree?.kind !== 'words') return tree === undefined;
  return tree.text.trim() === '' || (tree.bare && /^(?:~|null)$/.test(tree.text));
}

/** One item, typed without its dash, is a list of one. */
export function itemsIn(tree: Tree | undefined): Tree[] {
  const items = tree?.kind === 'list' ? tree.items : [tree];
  return items.filter((each): each is Tree => !isBlank(each));
}

export function entryIn(tree: Tree | undefined, name: string): Entry | undefined {
  return tree?.kind === 'section'
    ? tree.entries.find(({ key }) => fold(key) === fold(name))
    : undefined;
}
