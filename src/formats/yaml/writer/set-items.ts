import type { Draft } from '../../../shared/settings/draft';
import { itemsIn, type ListNode, type TextRange } from '../reader/tree';
import { toFlowYaml, toBlockYaml } from './serialize';
import { gapBefore, type NodeLocation } from './set-value';
import { addRows, indentStep, insert, marginAt, removeRows, rowsAround, splice } from './splices';

// Candidate texts that add, remove and reorder the items of a list, as in set-value.ts.

/** Makes a real list of items that were typed with no dash and no brackets. */
export function asRealList(text: string, { tree, entry, isInline }: NodeLocation): string[] {
  const { from, to } = tree.span;
  const bracketed = insert(insert(text, to, ']'), from, '[');
  if (isInline || !entry) return [bracketed];
  const margin = marginAt(text, entry.from);
  if (gapBefore(text, from) !== ' ') return [addRows(text, entry.from, margin, ['-']), bracketed];
  const start = text.slice(0, from).trimEnd().length;
  const dashed = [indentStep(text), ''].map((step) =>
    splice(text, { from: start, to: from }, `\n${margin}${step}- `),
  );
  return [...dashed, bracketed];
}

export function addItem(text: string, list: ListNode, value: Draft): string[] {
  const last = list.items.at(-1)?.span ?? list.span;
  if (!list.dashes)
    return [insert(text, last.to, `,${gapBefore(text, last.from)}${toFlowYaml(value)}`)];
  const rows = toBlockYaml([{ id: 0, value }], indentStep(text));
  return [addRows(text, list.span.to, marginAt(text, list.dashes.at(-1) ?? 0), rows)];
}

export function removeItem(text: string, list: ListNode, index: number): string[] {
  const span = itemSpan(list, index);
  if (list.dashes) {
    const removed = removeRows(text, span);
    // With no items left, a next line that is indented by one stray space would become the value.
    const { from } = rowsAround(text, span);
    return [removed, splice(text, { from, to: span.to }, `${marginAt(text, span.from)}  []`)];
  }
  const after = /^\s*,\s*/.exec(text.slice(span.to))?.[0] ?? '';
  const before = after ? '' : (/,\s*$/.exec(text.slice(list.span.from, span.from))?.[0] ?? '');
  return [
    splice(text, { from: span.from - before.length, to: span.to + after.length }, ''),
    splice(text, span, '""'),
  ];
}

/** Notes in an item and right above it move with it. `first` is before `second`. */
export function swapItems(text: string, list: ListNode, first: number, second: number): string[] {
  const [one, other] = [itemSpan(list, first), itemSpan(list, second)];
  const swapped = (
    a: TextRange,
    b: TextRange,
    move: (part: string, from: TextRange, to: TextRange) => string,
  ): string =>
    splice(
      splice(text, b, move(text.slice(a.from, a.to), one, other)),
      a,
      move(text.slice(b.from, b.to), other, one),
    );
  if (!list.dashes) return [swapped(one, other, (part) => part)];

  const shift = (part: string, from: TextRange, to: TextRange): string =>
    part.replace(new RegExp(`^${marginAt(text, from.from)}`, 'gm'), marginAt(text, to.from));
  return [withNotesAbove, rowsAround].map((widen) =>
    swapped(widen(text, one), widen(text, other), shift),
  );
}

function withNotesAbove(text: string, span: TextRange): TextRange {
  const rows = rowsAround(text, span);
  const note = `${marginAt(text, span.from)}#`;
  while (rows.from > 0) {
    const above = rowsAround(text, { from: rows.from - 1, to: rows.from - 1 });
    if (!text.startsWith(note, above.from)) break;
    rows.from = above.from;
  }
  return rows;
}

/** An item's range, including its dash. The index does not count blank items. */
function itemSpan(list: ListNode, index: number): TextRange {
  const item = itemsIn(list)[index] ?? list;
  return { from: list.dashes?.[list.items.indexOf(item)] ?? item.span.from, to: item.span.to };
}
