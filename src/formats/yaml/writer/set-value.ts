import { withPart, type Draft } from '../../../shared/settings/draft';
import type { Path, ValueSetting } from '../../../shared/settings/setting';
import {
  entryIn,
  itemsIn,
  type KeyEntry,
  type SectionNode,
  type TextRange,
  type YamlNode,
  type ScalarNode,
} from '../reader/tree';
import { respelled } from './drafts';
import { toFlowYaml, toBlockYaml, spellings } from './serialize';
import { addRows, erase, indentStep, insert, marginAt, rowsAround, splice } from './splices';

// Each function returns candidate texts for one change, the neatest first. `rewrite` uses the first
// that parses back to the wanted settings.

/** The deepest existing node on a key path. */
export interface NodeLocation {
  tree: YamlNode;
  /** The steps that the file lacks. */
  rest: Path;
  entry?: KeyEntry;
  /** The node is inside brackets or braces. */
  isInline: boolean;
}

export function locate(root: YamlNode, path: Path): NodeLocation {
  let place: NodeLocation = { tree: root, rest: path, isInline: false };
  for (const step of path) {
    const { tree, rest } = place;
    const entry = typeof step === 'string' ? entryIn(tree, step) : undefined;
    const inner = typeof step === 'string' ? entry?.value : itemsIn(tree)[step];
    if (!inner) break;
    const opensInline =
      tree.kind === 'list' ? !tree.dashes : tree.kind === 'section' && tree.isBraced;
    place = {
      tree: inner,
      rest: rest.slice(1),
      entry,
      isInline: place.isInline || (opensInline === true && inner !== tree),
    };
  }
  return place;
}

/** Writes a value whose key is missing or blank, with any sections that it needs. */
export function addMissing(
  text: string,
  { tree, rest, entry, isInline }: NodeLocation,
  value: Draft,
): string[] {
  const added = withPart(undefined, rest, value);
  if (tree.kind === 'section') return addEntry(text, tree, added, String(rest[0]));
  if (isInline || !entry) return replacePieces(text, [tree.span], toFlowYaml(added));
  const step = indentStep(text);
  const emptied = tree.span.from < tree.span.to ? erase(text, tree.span) : text;
  return [
    addRows(emptied, entry.from, marginAt(text, entry.from) + step, toBlockYaml(added, step)),
  ];
}

function addEntry(
  text: string,
  { entries, span, isBraced }: SectionNode,
  added: Draft,
  name: string,
): string[] {
  const last = entries.at(-1);
  if (isBraced || !last) {
    const pair = toFlowYaml(added).slice(2, -2);
    if (!last) return [insert(text, span.from + 1, pair)];
    return [
      insert(text, last.value.span.to, `,${gapBefore(text, last.from)}${pair}`),
      insert(text, span.from + 1, `${pair}, `),
    ];
  }
  const rows = toBlockYaml(added, indentStep(text));
  // Prefer the place below a commented-out example, such as "# date: 2027-02-13".
  const hints = text.matchAll(new RegExp(`^\\s*# ?${name}:.*(?:\\n\\s*# {2,}.*)*`, 'gm'));
  const ends = [...hints].map((hint) => hint.index + hint[0].length);
  const margins = new Set([last, ...entries].map(({ from }) => marginAt(text, from)));
  return [...ends, span.to].flatMap((at) =>
    [...margins, ''].map((margin) => addRows(text, at, margin, rows)),
  );
}

/** The white space to put before a new item in brackets or braces: a new line or a space. */
export function gapBefore(text: string, at: number): string {
  const before = text.slice(rowsAround(text, { from: at, to: at }).from, at);
  return before.trim() === '' ? `\n${before}` : ' ';
}

export function setScalar(
  text: string,
  { entry, isInline }: NodeLocation,
  scalar: ScalarNode,
  setting: ValueSetting,
  value: string,
): string[] {
  const pieces = (scalar.pieces ?? [scalar.span]).map((piece, index, all) =>
    scalar.bare && index === all.length - 1 ? rangeWithoutNote(text, piece, setting) : piece,
  );
  const old = text.slice(scalar.span.from, scalar.span.to);
  const replaced = spellings(value, isInline && !/^[\w .-]+$/.test(value) ? '"' : old).flatMap(
    (spelling) => replacePieces(text, pieces, spelling),
  );
  const [first] = pieces;
  if (value !== '' || isInline || !entry || !first) return replaced;

  // An emptied setting's line is removed. If it has a list's dash, the next key moves up to that.
  const rest = pieces.slice(1).reduceRight(erase, text);
  const pair = { from: entry.from, to: first.to };
  if (text.slice(entry.from, first.from).includes('#')) return replaced;
  const isAfterDash = gapBefore(text, entry.from) === ' ';
  const gap = /^\s*/.exec(rest.slice(pair.to))?.[0].length ?? 0;
  return [
    isAfterDash ? splice(rest, { ...pair, to: pair.to + gap }, '') : erase(rest, pair),
    ...replaced,
  ];
}

/** The range without its trailing note: a # part whose removal leaves the value the same. */
function rangeWithoutNote(text: string, { from, to }: TextRange, setting: ValueSetting): TextRange {
  const typed = text.slice(from, to);
  const read = (part: string): string => respelled(setting, { text: part, bare: true });
  const note = [...typed.matchAll(/\s+#/g)].find(
    ({ index }) => read(typed.slice(0, index)) === read(typed),
  );
  return { from, to: note ? from + note.index : to };
}

/** Writes in place of the first piece, and removes the others. */
function replacePieces(text: string, [first, ...others]: TextRange[], spelling: string): string[] {
  if (!first) return [];
  const rest = others.reduceRight(erase, text);
  if (first.from < first.to) {
    // After quotes, "#2 is closed" is a note only with a space after its #.
    return [spelling, `${spelling} #`].map((each) => splice(rest, first, each));
  }
  const before = /\s/.test(rest.charAt(first.from - 1)) ? '' : ' ';
  const after = rest[first.to] === '#' ? '  ' : '';
  return [before, ': '].map((start) => splice(rest, first, start + spelling + after));
}
