import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { parseAsEarlierRelease, upgradedText } from '../../../../src/formats/yaml/earlier-defaults';
import { pastMidnightProblem } from '../../../../src/formats/yaml/reader/fit';
import { readOutline } from '../../../../src/formats/yaml/reader/outline';
import {
  contentOf as contentOfTree,
  parseContent,
} from '../../../../src/formats/yaml/reader/parse';
import { formDraftOf, withDivisionIds } from '../../../../src/formats/yaml/writer/form-draft';
import { rewriteFile } from '../../../../src/formats/yaml/writer/rewrite-file';
import { draftOf, tidyDraft, treeOf } from '../../../../src/formats/yaml/writer/drafts';
import { rewrite } from '../../../../src/formats/yaml/writer/rewrite';
import { allSettings } from '../../../../src/shared/settings/description';
import { draftAt, emptyDraft, withPart } from '../../../../src/shared/settings/draft';
import { exampleOf, pathOf } from '../../../../src/shared/settings/setting';
import firstRelease from '../../../fixtures/content/version-1.yaml?raw';
import secondSample from '../../../fixtures/release-2/sample.yaml?raw';
import { contentOf, sample } from '../../main/settings/support';

const open = (text) => draftOf(readOutline(text, []));

function changed(text, key, change) {
  const draft = open(text);
  const part = typeof change === 'function' ? change(draftAt(draft, pathOf(key))) : change;
  return rewrite(text, tidyDraft(withPart(draft, pathOf(key), part)));
}
const add = (value) => (items) => [...items, { id: 99, value }];

test.each([
  ['Title:   Cup  # ours\n', 'title', 'Mug', 'Title:   Mug  # ours\n'],
  ["title: 'Cup' # ours", 'title', 'Mug', "title: 'Mug' # ours"],
  ['title: “Cup” # ours', 'title', 'Mug', 'title: "Mug" # ours'],
  ['title: Cup', 'title', 'Sheet # 2: ours', 'title: "Sheet # 2: ours"'],
  [
    'title: A long  # one\n  # two\n  cup  # three\n',
    'title',
    'Mug',
    'title: Mug  # one\n  # two\n  # three\n',
  ],
  [
    'title: > # folded\n  A long\n  cup\ndesk: on',
    'title',
    'Mug',
    'title: "Mug" # folded\ndesk: on',
  ],
  ['ti\u200btle:\tCup\t# ours', 'title', 'Mug', 'ti\u200btle:\tMug\t# ours'],
  [
    'schedule:\n  sheets: 3 #1 is thin',
    'schedule.sheets',
    '2',
    'schedule:\n  sheets: 2 #1 is thin',
  ],
  ['date: Feb 13, 2027\n', 'date', '2027-02-13', 'date: Feb 13, 2027\n'],
  ['title: A\ndate: # soon\n', 'date', '2027-02-20', 'title: A\ndate: 2027-02-20  # soon\n'],
  [
    'title: A\n# date: 2027-02-13\ndesk: on',
    'date',
    '2027-02-20',
    'title: A\n# date: 2027-02-13\ndate: 2027-02-20\ndesk: on',
  ],
  ['venue:\n\tname: A\n', 'payment.fee', '$5', 'venue:\n\tname: A\npayment:\n\tfee: $5\n'],
  ['payment:\n  fee: $5\n  due: May\n', 'payment.fee', '', 'payment:\n  due: May\n'],
  ['payment:\n  fee: $5  # ask\n', 'payment.fee', '', 'payment:\n  # ask\n'],
  [
    'venue: { name: A }  # here',
    'venue.location',
    'B, C',
    'venue: { name: A, "location": "B, C" }  # here',
  ],
  ['{\n  "title": "A"\n}', 'desk', 'on', '{\n  "title": "A",\n  "desk": "on"\n}'],
  [
    'sponsors:\n- name: A\n',
    'sponsors',
    add({ name: 'B', logo: 'b.png' }),
    'sponsors:\n- name: A\n- name: B\n  logo: b.png\n',
  ],
  ['sponsors:\n  - logo: a.png\n    name: A\n', 'sponsors.0.logo', '', 'sponsors:\n  - name: A\n'],
  ['hide: towns, policy\n', 'hide', add('details'), 'hide: [towns, policy, "details"]\n'],
  ['sponsors: []\n', 'sponsors', add({ name: 'B' }), 'sponsors:\n  - name: B\n'],
  [
    'schedule:\n  sheetNames: A\n',
    'schedule.sheetNames',
    add('B'),
    'schedule:\n  sheetNames:\n    - A\n    - B\n',
  ],
  [
    'sponsors:\n  - name: A\n  # paid\n  - Name: B  # cash\n',
    'sponsors',
    (items) => items.toReversed(),
    'sponsors:\n  # paid\n  - Name: B  # cash\n  - name: A\n',
  ],
  [
    'sponsors:\n  - name: A\n  # paid\n  - Name: B\n',
    'sponsors',
    (items) => items.slice(1),
    'sponsors:\n  # paid\n  - Name: B\n',
  ],
])('in %j, only %s changes', (before, key, change, after) => {
  expect(changed(before, key, change)).toBe(after);
});

const asData = parse(firstRelease);
const layouts = [
  sample,
  firstRelease,
  secondSample,
  secondSample.replace(/^( {2})+/gm, (margin) => '\t'.repeat(margin.length / 2)),
  'title: Cup',
  sample.replace(/^( {2})+/gm, (margin) => '\t'.repeat(margin.length / 2)),
  sample.replace(/^ +/gm, '$&$&').replaceAll('- name', '-   name'),
  sample
    .replace(/^towns:[^#]*/m, (towns) => towns.replace(/^ {2}/gm, ''))
    .replace(/^(?=footer|desk)/gm, ' '),
  sample
    .replaceAll('- ', '• ')
    .replaceAll(': ', ' :\u00a0')
    .replace(/^(?!.*#).*\w$/gm, '$&  # mine'),
  `\`\`\`yaml\n${sample}\`\`\`\n`,
  JSON.stringify(asData),
  JSON.stringify(asData, null, '\t'),
  stringify(asData, { collectionStyle: 'flow' }),
  stringify(asData, { defaultStringType: 'BLOCK_FOLDED', defaultKeyType: 'PLAIN' }),
  stringify(asData, { defaultStringType: 'QUOTE_SINGLE', lineWidth: 20, minContentWidth: 5 }),
  stringify(asData, { lineWidth: 20, minContentWidth: 5, indentSeq: false }),
  'title:\n  Cup\nlook: ~\nvenue: {}\ncontact: {email: , phone}\ntowns:\n  name: A\n  distance: 1 mile\n  highlights: Ice\nslides:\n  -\nsponsors: {name: B}\n',
  'title: Cup\ntowns:\n  -\n    name: A\n    distance: 1 mile\n    highlights: [Ice, ~, "Snow",]\n  - {name: B, distance: far, highlights: Ice}\n desk: on',
];

test.each(layouts.map((text, index) => [index, text]))(
  'an earlier release’s defaults can be written into layout %i',
  (_index, text) => {
    const content = contentOf(upgradedText(text));
    expect(content).toEqual(parseAsEarlierRelease(text).content);
    expect(content.payment.terms).toBe('non-refundable');
  },
);

const anyText = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 10 }),
  fc.string({
    unit: fc.constantFrom(...'ab1 #:"\'“”-[]{},|>&*~\\\n\t\u200b'.split(''), 'null', ' # ', ': '),
    maxLength: 6,
  }),
);
const otherValues = {
  date: '2028-03-04',
  time: '9:05 AM',
  timeZone: 'Europe/Oslo',
  link: 'https://a.example/#b,c',
  when: 'on the day',
};

/** Changes one part of a draft, as someone at the form might. `pick(n)` is a number below n. */
function edited(setting, draft, pick, text) {
  if (setting.kind === 'section') {
    const names = Object.keys(setting.settings).filter((name) => !setting.settings[name].isHidden);
    const lists = names.filter((name) => setting.settings[name].kind === 'list');
    const choice = lists.length > 0 && pick(2) ? lists : names;
    const name = choice[pick(choice.length)];
    return { ...draft, [name]: edited(setting.settings[name], draft[name], pick, text) };
  }
  if (setting.kind !== 'list') {
    if (pick(4) === 0 && !setting.isRequired) return '';
    return 'longest' in setting
      ? text
      : (otherValues[setting.kind] ?? setting.default ?? exampleOf(setting));
  }
  const at = pick(Math.max(draft.length, 1));
  const action = draft.length === 0 ? 0 : pick(4);
  if (action === 1) return draft.toSpliced(at, 1);
  if (action === 2) return [draft[at], ...draft.toSpliced(at, 1)];
  if (action === 3)
    return draft.with(at, {
      ...draft[at],
      value: edited(setting.item, draft[at].value, pick, text),
    });
  const value = setting.item.settings
    ? {
        ...(emptyDraft(setting.item) as object),
        name: text,
        title: text,
        distance: text,
        start: '9:00 AM',
        end: '8:00 PM',
        maxTeams: '4',
      }
    : (setting.item.options?.[pick(6)] ?? text);
  return draft.toSpliced(at, 0, { id: 100 + Math.max(0, ...draft.map(({ id }) => id)), value });
}

test.each(layouts.map((text, index) => [index, text]))(
  'whatever is typed reads back, and nothing else changes, in layout %i',
  (_index, text) => {
    contentOf(text);
    const edits = fc.array(
      fc.tuple(fc.array(fc.nat(999), { minLength: 12, maxLength: 12 }), anyText),
      { minLength: 1, maxLength: 5 },
    );
    const property = fc.property(edits, (steps) => {
      const typed = tidyDraft(
        steps.reduce((draft, [picks, words]) => {
          const left = [...picks];
          return edited(allSettings, draft, (below) => (left.pop() ?? 0) % below, words);
        }, formDraftOf(text)),
      );
      const wanted = withDivisionIds(typed, []);
      const content = contentOfTree(treeOf(wanted), []);
      fc.pre(content !== null && !pastMidnightProblem(content));
      const after = rewriteFile(Buffer.from(text), wanted).toString();
      expect(parseContent(after).content).toEqual(content);
      expect(after.match(/^#(?! mine).*/gm)).toEqual(text.match(/^#.*/gm));
    });
    fc.assert(property, { numRuns: 12 });
  },
);

test('a text reads back as typed, but for doubled spaces', () => {
  const property = fc.property(anyText, (typed) => {
    const shown = `${typed}.`
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .normalize();
    expect(contentOf(changed('title: Cup', 'title', `${typed}.`)).title).toBe(shown);
  });
  fc.assert(property, { numRuns: 200 });
});

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
test.each([
  ['UTF-8 with a mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', (text) => utf16(text).swap16()],
  ['Windows-1252', (text) => Buffer.from(text.replaceAll('€', '\x80'), 'latin1')],
])('a file in %s is saved as UTF-8, with its line ends', (_name, encode) => {
  for (const end of ['\n', '\r\n']) {
    const fileWith = (footer) => ['# €', 'title: Café', `footer: ${footer}`, ''].join(end);
    const form = withPart(formDraftOf('title: Café'), ['footer'], 'Łódź');
    expect(rewriteFile(encode(fileWith('A')), form)).toEqual(Buffer.from(fileWith('Łódź')));
  }
});
