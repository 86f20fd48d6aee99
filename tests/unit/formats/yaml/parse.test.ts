import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { MAX_FILE_KB, parseContent } from '../../../../src/formats/yaml/reader/parse';
import { decodeText } from '../../../../src/formats/decode-text';
import { contentOf, fileWith, messagesOf, sample } from '../../main/settings/support';

const spacing = [' ', '  ', '\t', '\n', '\n  ', ': ', '- ', ' #', '# '];
const signs = '"\'“”‘’[]{}&*!@|>%?,:#-\\'.split('');
const fragment = fc.constantFrom(...spacing, ...signs, 'title', 'towns', 'ice', '2', '---');
const typing = fc.array(fragment, { maxLength: 12 }).map((parts) => parts.join(''));

function expectContentOrMessage(text: string) {
  const { content, problems } = parseContent(text);
  expect(content === null).toBe(problems.length > 0);
  for (const { line, cause, fix } of problems) {
    expect(line).toBeGreaterThanOrEqual(1);
    expect(line).toBeLessThanOrEqual(text.split('\n').length);
    expect(`${cause} ${fix}`).toMatch(/^\P{Cc}+[.?]$/u);
  }
}

test('any bytes give content or a message', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 300 }), (bytes) =>
      expectContentOrMessage(decodeText(bytes)),
    ),
    { numRuns: 500 },
  );
});

test('any slips in the sample give content or a message', () => {
  const slip = fc.tuple(fc.nat(sample.length), fc.nat(30), typing);
  fc.assert(
    fc.property(fc.array(slip, { maxLength: 4 }), (slips) => {
      const edit = (text, [at, cut, typed]) => text.slice(0, at) + typed + text.slice(at + cut);
      expectContentOrMessage(slips.reduce(edit, sample));
    }),
    { numRuns: 500 },
  );
});

test('no word of a text is lost in silence, unless it is set off as a note', () => {
  const oneLine = typing.filter((typed) => !/\n|(?:\s\s|\t|["'”’] )#/.test(typed));
  fc.assert(
    fc.property(oneLine, (typed) => {
      const text = fileWith('footer', `first${typed}last`);
      expectContentOrMessage(text);
      expect(parseContent(text).content?.footer ?? 'first refused last').toMatch(/^first.*last$/);
    }),
    { numRuns: 1000 },
  );
});

test('any text that a YAML library writes is read back', () => {
  const words = typing
    .map((typed) => typed.replace(/\s+/g, ' ').trim())
    .filter((typed) => /^[^“”‘’]+$/.test(typed));
  fc.assert(
    fc.property(words, (text) => {
      const towns = [{ name: text, distance: text, highlights: [text, text] }];
      fc.pre(text.length <= 40);
      expect(
        contentOf(stringify({ title: text, towns }, { aliasDuplicateObjects: false })),
      ).toMatchObject({ title: text, towns });
    }),
    { numRuns: 500 },
  );
});

test('aliases that would grow without end are refused', () => {
  const levels = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
  expect(messagesOf(`title: &a0 Cup\n${levels.join('\n')}`)[0]).toMatch(/^Line 1: YAML aliases/);
});

test.each([
  ['brackets', `title: ${'['.repeat(20_000)}`],
  ['brackets among quotes', `title: ${'["]",'.repeat(5000)}`],
  ['indentation', Array.from({ length: 300 }, (_, depth) => `${'  '.repeat(depth)}a:`).join('\n')],
])('deep nesting by %s is refused', (_name, text) => {
  expect(messagesOf(text).join()).toMatch(/nested more than 10 levels/);
});

test.each([' ', '#', ' #', '- ', '"', "'", '\\', '[]', '[a,', 'a: ', 'a:\n', '\n', '1', 'a.', '“'])(
  'a file filled to the limit with %j gets a short list of messages',
  (filler) => {
    const filling = filler.repeat((MAX_FILE_KB * 1024) / filler.length);
    for (const start of [
      '',
      'date: 1',
      'timeZone: a',
      'footer: "',
      'footer: [',
      'payment:\n link: a',
    ]) {
      expect(messagesOf(`${start}${filling}x`).length).toBeLessThanOrEqual(100);
    }
  },
);
