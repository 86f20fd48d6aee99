import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseContent } from '../../../../src/formats/yaml/reader/parse';
import { contentOf, messagesOf, sample } from '../../main/settings/support';

const eachKey = (change) => sample.replace(/(?<=^[ -]*)\w+(?=:)/gm, change);
const eachMargin = (change) => sample.replace(/^ +/gm, change);
const restyled = (options) => stringify(parse(sample), options);
const town = 'title: Cup\ntowns:\n  - name: A\n    distance: 1 mile\n';

test.each([
  ['keys in capitals', eachKey((key) => key.toUpperCase())],
  ['keys in lower case', eachKey((key) => key.toLowerCase())],
  ['keys with spaces', eachKey((key) => key.replace(/[A-Z]/g, ' $&'))],
  ['keys with underscores', eachKey((key) => key.replace(/[A-Z]/g, '_$&'))],
  ['a space before each colon', eachKey((key) => `${key} `)],
  ['no space after a colon', sample.replace(/(?<=^[ -]*\w+): /gm, ':')],
  ['tabs for indentation', eachMargin((margin) => margin.replaceAll('  ', '\t'))],
  ['one tab among spaces', sample.replace('  phone', '\tphone')],
  ['no-break spaces for indentation', eachMargin((margin) => '\xa0'.repeat(margin.length))],
  ['the whole file indented', sample.replace(/^/gm, '    ')],
  ['a stray space before a key', sample.replace('\nsubtitle', '\n subtitle')],
  ['dashes that an editor lengthened', sample.replaceAll('  - ', '  – ')],
  ['no space after a dash', sample.replaceAll('      - ', '      -')],
  ['a town that starts under its dash', sample.replace(/^ {2}- name/gm, '  -\n    name')],
  ['a note on every line', sample.replace(/(?<=\S)$/gm, '  # checked')],
  ['spaces at the ends of lines', sample.replaceAll('\n', ' \t\n')],
  ['document markers', `---\n${sample}...\n`],
  ['a code fence', `\`\`\`yaml\n${sample}\`\`\`\n`],
  ['four-space indentation', restyled({ indent: 4 })],
  ['dashes under their key', restyled({ indentSeq: false })],
  ['wrapped lines', restyled({ lineWidth: 30, minContentWidth: 10 })],
  [
    'everything quoted',
    restyled({ defaultStringType: 'QUOTE_DOUBLE', defaultKeyType: 'QUOTE_SINGLE', lineWidth: 40 }),
  ],
  ['folded blocks', restyled({ defaultStringType: 'BLOCK_FOLDED', defaultKeyType: 'PLAIN' })],
  ['braces and brackets', restyled({ collectionStyle: 'flow' })],
  ['JSON', JSON.stringify(parse(sample), null, '\t')],
  [
    'JSON under each key',
    Object.entries(parse(sample))
      .map(([key, value]) => `${key}: ${JSON.stringify(value, null, 2)}`)
      .join('\n'),
  ],
])('the sample reads the same with %s', (_name, text) => {
  expect(text).not.toBe(sample);
  expect(contentOf(text)).toEqual(contentOf(sample));
});

test('highlights are text, whatever they look like', () => {
  const highlights = ['Parking: free', 'Sheet #2', '#1 bakery', 'Open 8:00', '@rink', '*New* inn'];
  const text = `${town}    highlights:\n${highlights.map((each) => `      - ${each}\n`).join('')}`;
  expect(contentOf(text).towns[0].highlights).toEqual(highlights);
});

test.each([
  ['[Pie, "Inn, old"]', ['Pie', 'Inn, old']],
  ['Pie', ['Pie']],
  ['\n      - Pie\n      -\n      - Inn', ['Pie', 'Inn']],
  ['\n      - Pie\n          - Inn', ['Pie', 'Inn']],
])('highlights: %j', (typed, highlights) => {
  expect(contentOf(`${town}    highlights: ${typed}`).towns[0].highlights).toEqual(highlights);
});

test.each([
  ['titel: Cup', /^Line 1: There is no setting "titel"\. Did you mean "title"\?$/],
  ['title: Cup\nschedule:\n  gameMinuts: 20', /^Line 3: .* under schedule.*"gameMinutes"/],
  ['title: Cup\nzone: UTC', /^Line 2: .*"timeZone"/],
  ['title: Cup\nvenue:\n  parking: free', /^Line 3: .*one of: name, location/],
  ['title: Cup\n__proto__: x', /^Line 2: /],
  ['title: Cup\nconstructor: x', /^Line 2: There is no setting "constructor"/],
  ['title: Cup\nsheets: 2', /^Line 2: "sheets" is in the wrong place. Put it under "schedule:"/],
  ['title: Cup\n# look:\n  logo: a.png', /^Line 3: .*under "look:".*must not start with #/],
  ['title: Cup\nvenue:\n  desk: on', /^Line 3: .*left edge/],
  ['title: Cup\ndesk: on\nTitle: Mug', /^Line 3: title is repeated: it is also on line 1/],
  [`${town}    name: B`, /^Line 5: name is repeated.*"- name:"/],
  ['title: Cup\nvenue: { name: A, name: B }', /^Line 2: name is repeated/],
  ['title: Cup\ndivisions:\n  maxTeams: 8', /^Line 3: .*divisions.name is missing/],
  ['title: Cup\ndesk on', /^Line 2: .*no name with a colon/],
  ['title: Cup\n- Pie', /^Line 2: .*not in a list/],
  ['title: Cup\ndivisions:\n    tomcat:\n\t\tmaxTeams: 8', /^Line 4: .*indented with a tab/],
  ['title: Cup\nvenue: {\n  name: A,\n  locaton: B\n}', /^Line 4: .*"location"/],
  ['title: Cup\nvenue: { name: !!binary QQ== }', /^Line 2: /],
  [`${town}    highlights: [Sheet #2, Pie]`, /^Line 5: /],
  [`${town}    highlights: [Parking: free]`, /^Line 5: .*"quotes"/],
  [`${town}    highlights: [&a Pie]`, /^Line 5: YAML aliases/],
  ['title: Cup\nvenue:\n  <<: *home', /^Line 3: YAML aliases/],
  ['', /^Line 1: The file is empty/],
  ['# Only a note\n\n', /^Line 1: The file is empty/],
  ['\0'.repeat(500), /^Line 1: .*NUL/],
  ['title: Cup\n\0\0\0', /^Line 2: .*NUL/],
  ['{\\rtf1\\ansi\\f0 title: Cup\\\n}', /^Line 1: .*RTF.*Make Plain Text/],
  ['PK\x03\x04\x14\0', /^Line 1: .*saved as a document/],
  [
    'title: Cup\npayment:\n  fee $300 per team\n  due: May\n  app: Cash',
    /^Line 3: .*Put a colon after "fee"/,
  ],
  [
    'title: Cup\ntowns:\n  - name Alder\n    distance: 1 mile',
    /^Line 3: .*Put a colon after "name"/,
  ],
  [
    'title: Cup\ntowns:\n  - name: Alder\n  distance: 5 miles',
    /^Line 4: .*Line it up with "name" on line 3/,
  ],
])('%j gets one message', (text, message) => {
  expect(messagesOf(text)).toEqual([expect.stringMatching(message)]);
});

test('every problem is listed, in order of line', () => {
  const text =
    'desk: perhaps\ntitle: "Cup\ndate: Feb 30, 2027\nno colon\ncontact:\n  emial: a@b.org';
  const lines = messagesOf(text).map((message) => message.split(':')[0]);
  expect(lines).toEqual(['Line 1', 'Line 2', 'Line 3', 'Line 4', 'Line 6']);
});

test('a town whose dash is out of line is never taken for a highlight', () => {
  const text = `${town}    highlights:\n      - Pie\n    - name: B\n      distance: 2 miles`;
  expect(messagesOf(text)).toEqual([expect.stringMatching(/^Line 8: distance is repeated/)]);
});

test.each([
  ['payment:\n  app: Cash\n    link https://a.example', [4], /part of the line above/],
  ['payment:\n  due: May\n  app: Cash,\n    due at the door'],
  ['payment:\n  app: Cash\n    #fee: $5\n  #todo'],
])('%j is used, with a warning on lines %j', (text, lines = [], cause) => {
  const { content, problems } = parseContent(`title: Cup\n${text}`);
  expect(content.title).toBe('Cup');
  expect(problems).toMatchObject(
    lines.map((line) => ({ line, isWarning: true, cause: expect.stringMatching(cause) })),
  );
});

test.each([
  ['Tag us\n  #pondhockey and win', 'Tag us #pondhockey and win'],
  ['Tag us\n  #pond\n  #hockey: and\n  win', 'Tag us #pond #hockey: and win'],
  ['\n  #pondhockey', '#pondhockey'],
  ['Tag us\n  # a note\n#todo', 'Tag us'],
])('a wrapped line that starts with a hashtag is kept: %j', (typed, footer) => {
  const { content, problems } = parseContent(`title: Cup\nfooter: ${typed}\ndesk: off\n  #later`);
  expect([content.footer, problems]).toEqual([footer, []]);
});
