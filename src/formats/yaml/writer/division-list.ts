import { namedDivisionOf } from '../reader/named-divisions';
import { readOutline } from '../reader/outline';
import { entryIn, isBlank, type KeyEntry } from '../reader/tree';
import { marginAt, rowsAround, splice } from './splices';

/**
 * Rewrites "tomcat:" and "tugboat:" as the items of a list, each where it stands and with its
 * notes. Any other text is returned as it is.
 */
export function withDivisionsListed(text: string): string {
  const divisions = entryIn(readOutline(text, []), 'divisions')?.value;
  if (divisions?.kind !== 'section') return text;
  const { entries, span, isBraced } = divisions;
  if (!entries.every(({ key }) => namedDivisionOf(key))) return text;
  if (!isBraced) return entries.reduceRight(asDashedItem, text);

  const closed = splice(text, { from: span.to - 1, to: span.to }, ']');
  const unkeyed = entries.reduceRight(asBracedItem, closed);
  return splice(unkeyed, { from: span.from, to: span.from + 1 }, '[');
}

function asBracedItem(text: string, { key, from, value }: KeyEntry): string {
  const name = entryIn(value, 'name') ? [] : `"name": "${namedDivisionOf(key)?.name}"`;
  const hasKeys = value.kind === 'section' && value.entries.length > 0;
  const others = hasKeys ? text.slice(value.span.from + 1, value.span.to - 1).trimStart() : [];
  return splice(text, { from, to: value.span.to }, `{ ${[name, others].flat().join(', ')}}`);
}

function asDashedItem(text: string, entry: KeyEntry): string {
  const { key, from, value } = entry;
  if (value.kind === 'section' && value.isBraced)
    return splice(asBracedItem(text, entry), { from, to: from }, '- ');

  const keyRow = { from, to: rowsAround(text, { from, to: from }).to };
  const note = /#+\s*(.*)/.exec(text.slice(keyRow.from, keyRow.to))?.[1];
  const start = entryIn(value, 'name') ? '-' : `- name: ${namedDivisionOf(key)?.name}`;
  const firstRow = note ? `${start}  # ${note}` : start;
  if (isBlank(value)) return splice(text, keyRow, firstRow);

  // Standard YAML wants the other keys lined up with "name".
  const body = { from: keyRow.to, to: value.span.to };
  const [oldMargin, newMargin] = [marginAt(text, value.span.from), `${marginAt(text, from)}  `];
  const rows = text.slice(body.from, body.to).replaceAll(`\n${oldMargin}`, `\n${newMargin}`);
  return splice(text, { from, to: body.to }, firstRow + rows);
}
