// What a cell looks like, whatever its column.

export function isEmail(text: string): boolean {
  return /[^\s@]@[^\s@]+\.\p{L}/u.test(text.slice(0, 300));
}

export function isPhone(text: string): boolean {
  const digits = text.replace(/\D/g, '').length;
  return digits >= 7 && digits <= 30 && !text.includes('@') && !looksLikeDate(text);
}

export function isNumber(text: string): boolean {
  return /^[#+-]?\d+([.,]\d+)?$/.test(text);
}

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
const DATE_FORMS = [
  '\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?!\\d)',
  '\\d\\d?[-/.]\\d\\d?[-/.](\\d\\d|\\d{4})(?![-.\\d])',
  '\\d\\d?/\\d\\d?$',
  `${MONTH}\\.? \\d`,
  `\\d\\d?[- ]${MONTH}\\b`,
];
const DATE = new RegExp(`^([a-z]{3,9},? )?(${DATE_FORMS.join('|')})`, 'i');

export function looksLikeDate(text: string): boolean {
  return DATE.test(text);
}

/** A formula that links to an empty cell shows 0, or in other formats "$ -" or "1/0/1900 12:00 AM". */
export function isLinkedToEmptyRow(cells: string[]): boolean {
  return cells.includes('0') && !/\p{L}/u.test(cells.join().replaceAll(' AM', ''));
}
