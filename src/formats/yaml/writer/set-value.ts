import { withPart, type Draft } from '../../../shared/settings/draft';
import type { Path, ValueSetting } from '../../../shared/settings/setting';
import {
  entryIn,
  itemsIn,
  type Entry,
  type Section,
  type Span,
  type Tree,
  type ScalarNode,
} from '../reader/tree';
import { respelled } from './drafts';
import { inline, outlined, spellings } from './notations';
import { addRows, erase, indentStep, insert, marginAt, rowsAround, splice } from './splices';

// Each function offers ways to make one change, the neatest first. `rewrite` takes the first that
// reads back as it should.

/** As far as the file has a path. */
export interface Place {
  tree: Tree;
  /** The steps that the file lacks. */
  rest: Path;
  entry?: Entry;
  /** It is inside brackets or braces. */
  isInline: boolean;
}

export function placeOf(root: Tree, path: Path): Place {
  let place: Place = { tree: root, rest: path, isInline: false };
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

/** Puts something where the file has nothing yet. */
export function fillIn(
  text: string,
  { tree, rest, entry, isInline }: Place,
  value: Draft,
): string[] {
  const added = withPart(undefined, rest, value);
  if (tree.kind === 'section') return addEntry(text, tree, added, String(rest[0]));
  if (isInline || !entry) return replace(text, [tree.span], inline(added));
  const step = indentStep(text);
  const emptied = tree.span.from < tree.span.to ? erase(text, tree.span) : text;
  return [addRows(emptied, entry.from, marginAt(text, entry.from) + step, outlined(added, step))];
}

function addEntry(
  text: string,
  { entries, span, isBraced }: Section,
  added: Draft,
  name: string,
): string[] {
  const last = entries.at(-1);
  if (isBraced || !last) {
    const pair = inline(added).slice(2, -2);
    if (!last) return [insert(text, span.from + 1, pair)];
    return [
      insert(text, last.value.span.to, `,${gapBefore(text, last.from)}${pair}`),
      insert(text, span.from + 1, `${pair}, `),
    ];
  }
  const rows = outlined(added, indentStep(text));
  // Best is below the note that shows how to write it, such as "# date: 2027-02-13".
  const hints = text.matchAll(new RegExp(`^\\s*# ?${name}:.*(?:\\n\\s*# {2,}.*)*`, 'gm'));
  const ends = [...hints].map((hint) => hint.index + hint[0].length);
  const margins = new Set([last, ...entries].map(({ from }) => marginAt(text, from)));
  return [...ends, span.to].flatMap((at) =>
    [...margins, ''].map((margin) => addRows(text, at, margin, rows)),
  );
}

/** What sets off a part of something in brackets or braces: a new line or a space. */
export function gapBefore(text: string, at: number): string {
  const before = text.slice(rowsAround(text, { from: at, to: at }).from, at);
  return before.trim() === '' ? `\n${before}` : ' ';
}

export function setWords(
  text: string,
  { entry, isInline }: Place,
  words: ScalarNode,
  setting: ValueSetting,
  value: string,
): string[] {
  const pieces = (words.pieces ?? [words.span]).map((piece, index, all) =>
    words.bare && index === all.length - 1 ? withoutNote(text, piece, setting) : piece,
  );
  const old = text.slice(words.span.from, words.span.to);
  const replaced = spellings(value, isInline && !/^[\w .-]+$/.test(value) ? '"' : old).flatMap(
    (spelling) => replace(text, pieces, spelling),
  );
  const [first] = pieces;
  if (value !== '' || isInline || !entry || !first) return replaced;

  // An emptied setting loses its row or, beside a list's dash, hands the dash to the next row.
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

/** Whatever can be cut off at a # without changing the value is a note. */
function withoutNote(text: string, { from, to }: Span, setting: ValueSetting): Span {
  const typed = text.slice(from, to);
  const read = (part: string): string => respelled(setting, { text: part, bare: true });
  const note = [...typed.matchAll(/\s+#/g)].find(
    ({ index }) => read(typed.slice(0, index)) === read(typed),
  );
  return { from, to: note ? from + note.index : to };
}

/** Writes in place of the first piece, and removes the others. */
export function replace(text: string, [first, ...others]: Span[], spelling: string): string[] {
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
