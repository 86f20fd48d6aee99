import type { Problem } from '../../../shared/problem';
import type { ListSetting } from '../../../shared/settings/setting';
import { fold } from '../../spelling';

/** The file's syntax tree, before any value is validated. Lines count from 1. */
export type YamlNode = ScalarNode | ListNode | SectionNode | UnreadableNode;

/** Offsets into the file's text. */
export interface TextRange {
  from: number;
  to: number;
}

interface NodeBase {
  line: number;
  span: TextRange;
}

export interface ScalarNode extends NodeBase {
  kind: 'scalar';
  text: string;
  /** Typed without quotes, so the text may still end in a # note. */
  bare: boolean;
  /** The parts of a wrapped value that are not notes, one for each line. */
  pieces?: TextRange[];
}

export interface ListNode extends NodeBase {
  kind: 'list';
  items: YamlNode[];
  /** Where each item's dash is. A list in [brackets] has none. */
  dashes?: number[];
}

export interface SectionNode extends NodeBase {
  kind: 'section';
  entries: KeyEntry[];
  isBraced?: boolean;
}

export interface KeyEntry {
  line: number;
  key: string;
  /** Where the key starts. */
  from: number;
  value: YamlNode;
}

/** Stands in for a value whose problem is already reported, so that it is not reported twice. */
interface UnreadableNode extends NodeBase {
  kind: 'unreadable';
}

export const NOWHERE: TextRange = { from: 0, to: 0 };

export const MAX_DEPTH = 10;

export function tooDeep(line: number): Problem {
  return {
    line,
    cause: `This is nested more than ${MAX_DEPTH} levels deep.`,
    fix: 'Lay it out as the sample does, which needs four levels.',
  };
}

export function isBlank(tree: YamlNode | undefined): boolean {
  if (tree?.kind !== 'scalar') return tree === undefined;
  return tree.text.trim() === '' || (tree.bare && /^(?:~|null)$/.test(tree.text));
}

/** One item, typed without its dash, is a list of one. */
export function itemsIn(tree: YamlNode | undefined): YamlNode[] {
  const items = tree?.kind === 'list' ? tree.items : [tree];
  return items.filter((each): each is YamlNode => !isBlank(each));
}

/** The items of a list setting. Some lists may be typed on one line, with commas. */
export function itemsFor(
  { isCommaSeparated }: ListSetting,
  tree: YamlNode | undefined,
): YamlNode[] {
  if (!isCommaSeparated || tree?.kind !== 'scalar' || !tree.bare) return itemsIn(tree);
  // A comma in a note separates nothing.
  return tree.text.split(/(?<! #.*),/).flatMap((text) => itemsIn({ ...tree, text: text.trim() }));
}

export function entryIn(tree: YamlNode | undefined, name: string): KeyEntry | undefined {
  return tree?.kind === 'section'
    ? tree.entries.find(({ key }) => fold(key) === fold(name))
    : undefined;
}
