import { expect, test } from 'vitest';
import { parse } from 'yaml';
import sampleText from '../../../resources/tournament.yaml?raw';
import { upgradedText } from '../../../src/formats/yaml/earlier-defaults';
import { formDraftOf } from '../../../src/formats/yaml/writer/form-draft';
import { sampleDraft, sampleValuesIn } from '../../../src/main/settings/sample-values';
import { sampleMarks } from '../../../src/shared/settings/sample-marks';
import secondSample from '../../fixtures/release-2/sample.yaml?raw';
import { contentOf } from '../main/settings/support';

const marksOf = (text) => sampleMarks(formDraftOf(text), sampleDraft).map(({ key }) => key);
const keysIn = (value, path = []) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([name, each]) => keysIn(each, [...path, name]))
    : [path.join('.')];

test('every value that the sample states is marked, apart from the loop’s timing', () => {
  const { loop: _timing, desk: _off, ...stated } = parse(sampleText);
  const withDesk = sampleText.replace('desk: off', 'desk: on');
  expect(marksOf(withDesk).toSorted()).toEqual(keysIn(stated).toSorted());
  expect(sampleValuesIn(contentOf(withDesk)).map(({ key }) => key)).toEqual(marksOf(withDesk));
});

test('the sample of an earlier release has the same marks as the present one', () => {
  expect(marksOf(upgradedText(secondSample))).toEqual(marksOf(sampleText));
});

test('a renamed town keeps the marks of its other words, and the other towns theirs', () => {
  const marks = marksOf(sampleText.replace('- name: Alder Gulch\n', '- name: Edina\n'));
  expect(marks).not.toContain('towns.0.name');
  expect(marks).toEqual(
    expect.arrayContaining(['towns.0.distance', 'towns.0.highlights.1', 'towns.5.name']),
  );
});

test('what the public cannot see is not marked', () => {
  expect(marksOf(`${sampleText}hide: towns`).join()).not.toMatch(/towns|rules/);
  const days = 'title: Cup\nschedule:\n  days: [{ start: 9 AM, end: 9 PM }]';
  expect(marksOf(days)).not.toContain('schedule.start');
});

test('a setting that is left out is marked only if its default says what the sample does', () => {
  const sections = marksOf('title: Cup').map((key) => key.split('.')[0]);
  expect([...new Set(sections)]).toEqual(['playersASide', 'divisions', 'schedule']);
});

test('what may be true can be kept, and what is invented cannot', () => {
  const kept = `keptFromSample: [${Object.keys(parse(sampleText)).join(', ')}]`;
  expect(
    marksOf(sampleText + kept).filter((key) => !/^towns.\d.(name|description)$/.test(key)),
  ).toEqual([
    'title',
    'subtitle',
    'footer',
    'venue.name',
    'venue.location',
    'contact.email',
    'contact.phone',
  ]);
});
