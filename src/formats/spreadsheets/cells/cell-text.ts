import { listOf } from '../../../tournament/names';

// No header or keyword is longer, and a pattern must not be run over a megabyte.
const MAX_LENGTH = 300;

/** Drops case, spaces, punctuation and remarks in brackets: "Paid? (Y/N)" is "paid". */
export function lettersOf(text: string): string {
  return text
    .slice(0, MAX_LENGTH)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)|[^\p{L}\p{N}]/gu, '');
}

/** Lowercase words with one space between: "Captain's E-mail #2" is "captain email number 2". */
export function wordsOf(text: string): string {
  return text
    .slice(0, MAX_LENGTH)
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/(\p{Ll})(?=\p{Lu})|(\p{L})(?=\d)/gu, '$1$2 ')
    .toLowerCase()
    .replace(/['’]s?/g, '')
    .replaceAll('#', ' number ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .replace(/\be mail/g, 'email')
    .trim();
}

export function isEmail(text: string): boolean {
  return /[^\s@]@[^\s@]+\.\p{L}/u.test(text.slice(0, MAX_LENGTH));
}

/** The first few rows that a question is about, for staff to know them by. */
export function rowLines(rows: { number: number; line: string }[]): string[] {
  return rows.slice(0, 3).map(({ number, line }) => `Row ${number}: ${line}`);
}

/** "row 4", "rows 4, 5 and 9" */
export function rowsNamed(rows: { number: number }[]): string {
  const numbers = rows.map(({ number }) => String(number));
  const named =
    numbers.length > 12 ? [...numbers.slice(0, 10), `${numbers.length - 10} more`] : numbers;
  return `${rows.length === 1 ? 'row' : 'rows'} ${listOf(named, 'and')}`;
}
