// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
const FORMULA = /^'*[=+\-@＝＋－＠]/;

export function escapeFormula(text: string): string {
  return FORMULA.test(text) ? `'${text}` : text;
}

export function unescapeFormula(text: string): string {
  return FORMULA.test(text) ? text.replace(/^'/, '') : text;
}
