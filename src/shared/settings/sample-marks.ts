import { allSettings } from './description';
import { draftAt, isSameDraft, itemsOf, partOf, textOf, type Draft } from './draft';
import { isValue, type Setting } from './setting';

// Which settings would still put something of the sample in public. "*" is each item of a list.

/** Made up, so it has to be replaced or removed. */
const invented = [
  'title',
  'subtitle',
  'footer',
  'venue.name',
  'venue.location',
  'contact.email',
  'contact.phone',
  'towns.*.name',
  'towns.*.description',
];

/** May be true of the organizer's tournament too, who can then keep it. */
const presumed = [
  'timeZone',
  'playersASide',
  'divisions.*.name',
  'divisions.*.description',
  'payment.due',
  'payment.app',
  'payment.terms',
  'cancellation.oneYearWithinMonths',
  'cancellation.twoYearsWithinWeeks',
  'schedule',
  'towns.*.location',
  'towns.*.population',
  'towns.*.highlights.*',
];

export interface SampleValue {
  /** Such as "towns.0.name". */
  key: string;
  canBeKept: boolean;
}

export function sampleMarks(draft: Draft, sample: Draft): SampleValue[] {
  const namesIn = (list: string): string[] =>
    itemsOf(draftAt(draft, [list])).map(({ value }) => textOf(value));
  const hidesTowns = namesIn('hide').includes('towns');
  const isKept = (pattern: string): boolean =>
    namesIn('keptFromSample').includes(pattern.split('.')[0] ?? '');

  return [...invented, ...presumed.filter((pattern) => !isKept(pattern))]
    .filter((pattern) => !(hidesTowns && pattern.startsWith('towns')))
    .flatMap((pattern) => {
      const ofSample = valuesAt(pattern.split('.'), allSettings, sample);
      return valuesAt(pattern.split('.'), allSettings, draft)
        .filter(({ value }) => ofSample.some((other) => isSameDraft(value, other.value)))
        .map(({ path }) => ({ key: path.join('.'), canBeKept: presumed.includes(pattern) }));
    });
}

/** An empty setting counts as its default, which is what the public sees. */
function valuesAt(
  [step, ...rest]: string[],
  setting: Setting | undefined,
  draft: Draft | undefined,
  path: string[] = [],
): { path: string[]; value: Draft | undefined }[] {
  if (!setting) return [];
  if (isValue(setting)) return [{ path, value: textOf(draft).trim() || setting.default }];
  if (step === undefined) return [{ path, value: draft }];
  if (setting.kind === 'section')
    return valuesAt(rest, setting.settings[step], partOf(draft, step), [...path, step]);
  return itemsOf(draft).flatMap(({ value }, index) =>
    valuesAt(rest, setting.item, value, [...path, String(index)]),
  );
}
