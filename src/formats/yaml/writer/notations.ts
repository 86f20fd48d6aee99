import { isEmpty, type Draft } from '../../../shared/settings/draft';

// New text for the file. It is also standard YAML, so that other programs can read it.

const PLAIN = /^[\p{L}\d$(+](?!.*(?:: | #|:$))[^\p{C}\p{Zl}\p{Zp}]*$/u;

function doubleQuoted(text: string): string {
  // The reader would drop or split the line at these, if they stood in the file as they are.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16)}`;
  return JSON.stringify(text).replace(/[\u200b\u2060\u2028\u2029\ufeff]/g, escape);
}

/** The ways to write a text, the nearest to the `old` one's first. */
export function spellings(text: string, old = ''): string[] {
  const quoted = doubleQuoted(text);
  if (old.startsWith("'") && !/['\p{C}]/u.test(text)) return [`'${text}'`, quoted];
  return PLAIN.test(text) && text !== 'null' && !old.startsWith('"') ? [text, quoted] : [quoted];
}

/** On one line, in brackets and braces. */
export function inline(draft: Draft): string {
  if (typeof draft === 'string') return doubleQuoted(draft);
  if (Array.isArray(draft)) return `[${draft.map(({ value }) => inline(value)).join(', ')}]`;
  return `{ ${filled(draft)
    .map(([name, value]) => `"${name}": ${inline(value)}`)
    .join(', ')} }`;
}

/** As rows of an outline, in which each level is a `step` further in. */
export function outlined(draft: Draft, step: string): string[] {
  if (typeof draft === 'string') return spellings(draft).slice(0, 1);
  if (Array.isArray(draft)) {
    return draft.flatMap(({ value }) =>
      outlined(value, step).map((row, index) => `${index === 0 ? '- ' : '  '}${row}`),
    );
  }
  return filled(draft).flatMap(([name, value]) => {
    const rows = outlined(value, step);
    return typeof value === 'string'
      ? `${name}: ${rows.join()}`
      : [`${name}:`, ...rows.map((row) => step + row)];
  });
}

function filled(section: Record<string, Draft>): [string, Draft][] {
  return Object.entries(section).filter(([, value]) => !isEmpty(value));
}
