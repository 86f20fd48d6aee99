import { isEmpty, type Draft } from '../../../shared/settings/draft';

// Text that is added to the file is standard YAML, so that other programs can read it.

const PLAIN = /^[\p{L}\d$(+](?!.*(?:: | #|:$))[^\p{C}\p{Zl}\p{Zp}]*$/u;

function doubleQuoted(text: string): string {
  // The reader would drop these characters or split the line at them, if they stood in the file as they are.
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16)}`;
  return JSON.stringify(text).replace(/[\u200b\u2060\u2028\u2029\ufeff]/g, escape);
}

/** The ways to quote a text, starting with the style of the `old` one. */
export function spellings(text: string, old = ''): string[] {
  const quoted = doubleQuoted(text);
  if (old.startsWith("'") && !/['\p{C}]/u.test(text)) return [`'${text}'`, quoted];
  return PLAIN.test(text) && text !== 'null' && !old.startsWith('"') ? [text, quoted] : [quoted];
}

/** A draft as YAML on one line, in brackets and braces. */
export function toFlowYaml(draft: Draft): string {
  if (typeof draft === 'string') return doubleQuoted(draft);
  if (Array.isArray(draft)) return `[${draft.map(({ value }) => toFlowYaml(value)).join(', ')}]`;
  return `{ ${filled(draft)
    .map(([name, value]) => `"${name}": ${toFlowYaml(value)}`)
    .join(', ')} }`;
}

/** A draft as lines of YAML, with each level indented by one more `step`. */
export function toBlockYaml(draft: Draft, step: string): string[] {
  if (typeof draft === 'string') return spellings(draft).slice(0, 1);
  if (Array.isArray(draft)) {
    return draft.flatMap(({ value }) =>
      toBlockYaml(value, step).map((row, index) => `${index === 0 ? '- ' : '  '}${row}`),
    );
  }
  return filled(draft).flatMap(([name, value]) => {
    const rows = toBlockYaml(value, step);
    return typeof value === 'string'
      ? `${name}: ${rows.join()}`
      : [`${name}:`, ...rows.map((row) => step + row)];
  });
}

function filled(section: Record<string, Draft>): [string, Draft][] {
  return Object.entries(section).filter(([, value]) => !isEmpty(value));
}
