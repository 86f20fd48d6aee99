import { expect, test } from 'vitest';
import sampleText from '../../../resources/tournament.yaml?raw';
import { formDraftOf } from '../../../src/formats/yaml/writer/form-draft';
import { sampleMarks } from '../../../src/shared/settings/sample-marks';
import secondSample from '../../fixtures/release-2/sample.yaml?raw';

const sample = formDraftOf(sampleText);
const marksOf = (text) => sampleMarks(formDraftOf(text), sample).map(({ key }) => key);

test('the sample of the last release has the same marks as the present one', () => {
  expect(marksOf(secondSample)).toEqual(marksOf(sampleText));
  expect(marksOf(sampleText)).toEqual(expect.arrayContaining(['subtitle', 'timeZone', 'schedule']));
});

test('a renamed town keeps the marks of its other words, and the other towns theirs', () => {
  const marks = marksOf(sampleText.replace('- name: Alder Gulch\n', '- name: Edina\n'));
  expect(marks).not.toContain('towns.0.name');
  expect(marks).toEqual(
    expect.arrayContaining(['towns.0.description', 'towns.0.highlights.1', 'towns.5.name']),
  );
  expect(marksOf(`${sampleText}hide: towns`).join()).not.toContain('towns');
});

test('a setting that is left out is marked while its default says what the sample does', () => {
  expect(
    marksOf('title: Cup\npayment:\n  app: none\ncancellation:\n  twoYearsWithinWeeks: 0'),
  ).toEqual([
    'timeZone',
    'playersASide',
    'divisions.0.name',
    'divisions.1.name',
    'payment.due',
    'payment.terms',
    'cancellation.oneYearWithinMonths',
  ]);
});

test('what may be true can be kept, and what is invented cannot', () => {
  const kept =
    'keptFromSample: [title, timeZone, playersASide, divisions, payment, cancellation, schedule, towns]';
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
