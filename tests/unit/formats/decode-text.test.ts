import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../src/formats/decode-text';

const text = 'title: Café “Glacé” – €5\ndesk: on\n';
const utf16 = (words) => Buffer.from(words, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16 LE with a mark', utf16(`\ufeff${text}`)],
  ['UTF-16 BE with a mark', utf16(`\ufeff${text}`).swap16()],
  ['UTF-16 LE', utf16(text)],
  ['UTF-16 BE', utf16(text).swap16()],
  ['Windows-1252', Buffer.from('title: Caf\xe9 \x93Glac\xe9\x94 \x96 \x805\ndesk: on\n', 'latin1')],
  ...['\r\n', '\r', '\r\r\n', '\u2028'].map((ending) => [
    `lines ending in ${escape(ending)}`,
    Buffer.from(text.replaceAll('\n', ending)),
  ]),
])('reads %s', (_name, bytes) => {
  expect(decodeText(bytes)).toBe(text);
});

test.each(['utf8', 'latin1'])('an accent on the last of many rows is read as %s', (encoding) => {
  const rows = `${'Ice Hogs,Pat\n'.repeat(40_000)}Owls,Renée\n`;
  expect(decodeText(Buffer.from(rows, encoding)).slice(-11)).toBe('Owls,Renée\n');
});

test('short rows of Western names survive UTF-8 and Windows-1252', () => {
  const name = fc.constantFrom('Zoë', 'René', 'Åsa', 'Müller', 'Peña', 'Ødegård', 'École', 'Pat');
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), fc.constantFrom('', '\n'), (names, end) => {
      const row = `Team\n${names.join()}${end}`;
      for (const encoding of ['utf8', 'latin1'])
        expect(decodeText(Buffer.from(row, encoding))).toBe(row);
    }),
  );
});

test.each(['é', 'Zoë', '“Café”', 'Лёд 2027'])('%s is read with no mark, however short', (word) => {
  const line = `${word}: on\n`;
  for (const bytes of [Buffer.from(line), utf16(line), utf16(line).swap16()])
    expect(decodeText(bytes)).toBe(line);
});

test('a file that ends in NUL bytes is not taken for UTF-16', () => {
  expect(decodeText(Buffer.from(`desk: on${'\0'.repeat(101)}`))).toMatch(/^desk: on/);
});

test('any text survives UTF-8 and marked UTF-16', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (words) => {
      expect(decodeText(Buffer.from(`a${words}`))).toBe(`a${words}`);
      expect(decodeText(utf16(`\ufeffa${words}`))).toBe(`a${words}`);
    }),
  );
});
