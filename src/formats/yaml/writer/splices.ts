import type { TextRange } from '../reader/tree';

// Small changes to a text, by offsets.

export function splice(text: string, { from, to }: TextRange, added: string): string {
  return text.slice(0, from) + added + text.slice(to);
}

export function insert(text: string, at: number, added: string): string {
  return splice(text, { from: at, to: at }, added);
}

/** The whole rows that a span touches, without the last line end. */
export function rowsAround(text: string, { from, to }: TextRange): TextRange {
  const end = text.indexOf('\n', to);
  return {
    from: from === 0 ? 0 : text.lastIndexOf('\n', from - 1) + 1,
    to: end < 0 ? text.length : end,
  };
}

/** The white space that would line something up with an offset. */
export function marginAt(text: string, at: number): string {
  return text
    .slice(rowsAround(text, { from: at, to: at }).from, at)
    .replace(/[\u200b\u2060\ufeff]/g, '')
    .replace(/\S/g, ' ');
}

/** Adds rows below the row of an offset. */
export function addRows(text: string, at: number, margin: string, rows: string[]): string {
  const { to } = rowsAround(text, { from: at, to: at });
  return insert(text, to, rows.map((row) => `\n${margin}${row}`).join(''));
}

export function removeRows(text: string, span: TextRange): string {
  const { from, to } = rowsAround(text, span);
  return splice(text, from > 0 ? { from: from - 1, to } : { from, to: to + 1 }, '');
}

/** Removes a span, and its rows if it leaves them empty. A note beside it stays. */
export function erase(text: string, span: TextRange): string {
  const rows = rowsAround(text, span);
  const [before, after] = [text.slice(rows.from, span.from), text.slice(span.to, rows.to)];
  if (before.trim() !== '')
    return splice(text, rows, after.trim() ? before + after : before.trimEnd());
  return after.trim() ? splice(text, rows, before + after.trimStart()) : removeRows(text, span);
}

/** The indentation that this file uses for one level. */
export function indentStep(text: string): string {
  return /^\p{L}.*:\s*\n(\t| {2,})\p{L}/mu.exec(text)?.[1] ?? '  ';
}
