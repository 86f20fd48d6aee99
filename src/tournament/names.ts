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

/** Those that are not empty, with spaces between. */
export function joinWords(...words: string[]): string {
  return words.filter(Boolean).join(' ');
}

/** "Elk, Moose and Otter" */
export function listOf(items: string[], last: 'and' | 'or'): string {
  return [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(` ${last} `);
}
