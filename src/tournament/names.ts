/** One line of text without stray or invisible spaces. */
export function tidy(text: string): string {
  return text
    .normalize('NFC')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** Whether two people meant the same name, whatever their capitals, quotes and dashes. */
export function isSameName(a: string, b: string): boolean {
  return nameKey(a) === nameKey(b);
}

/** A key that is equal for any two names that `isSameName` accepts. */
export function nameKey(name: string): string {
  return tidy(name)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[–—]/g, '-');
}

/** "1 team", "3 teams" */
export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Joins the words that are not empty, with spaces between. */
export function joinWords(...words: string[]): string {
  return words.filter(Boolean).join(' ');
}

/** "Elk, Moose and Otter" */
export function listOf(items: string[], last: 'and' | 'or'): string {
  const names = items.map(isolated);
  return [names.slice(0, -1).join(', '), names.at(-1)].filter(Boolean).join(` ${last} `);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * A name, ready to be joined into a line of text. An Arabic or Hebrew name would turn a score beside
 * it around, so it gets invisible marks that keep its direction to itself. Other names are unchanged.
 */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}
