/** Makes every line ending \n, and drops the byte-order marks that a file starts with. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/^\ufeff+/, '').replace(/\r{0,2}\n|[\r\x85\u2028\u2029]/g, '\n');
}
