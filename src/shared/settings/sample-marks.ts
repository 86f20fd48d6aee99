import { allSettings } from './description';
import { draftAt, itemsOf, partOf, textAt, textOf, type Draft } from './draft';
import { isValue, isWithin, type Path, type Setting } from './setting';

// Which settings would still put a value of the sample in public.

/** These values are made up, so they must be replaced. Any other may be true, and can be kept. */
const invented = [
  'title',
  'subtitle',
  'footer',
  'venue.name',
  'venue.location',
  'contact.email',
  'contact.phone',
  'towns.name',
  'towns.description',
];

export interface SampleValue {
  /** Such as "towns.0.name". */
  key: string;
  label: string;
  canBeKept: boolean;
}

interface FoundValue {
  path: Path;
  /** The path without its indexes, such as "towns.name". */
  name: string;
  label: string;
  text: string;
  isStated: boolean;
}

/** Each public value of the draft that the sample states for the same setting. */
export function sampleMarks(draft: Draft, sample: Draft): SampleValue[] {
  const pairOf = ({ name, text }: FoundValue): string => `${name}: ${text}`;
  const ofSample = new Set(
    valuesIn(sample)
      .filter(({ isStated }) => isStated)
      .map(pairOf),
  );
  const unseen = unseenSettings(draft);
  const kept = namesIn(draft, 'keptFromSample');
  return valuesIn(draft).flatMap((found) => {
    const { path, name, label } = found;
    const canBeKept = !invented.includes(name);
    const isExempt = [...unseen, ...(canBeKept ? kept : [])].some((outer) => isWithin(name, outer));
    return ofSample.has(pairOf(found)) && !isExempt
      ? { key: path.join('.'), label, canBeKept }
      : [];
  });
}

/** The settings that tell the public nothing, as the draft stands. */
function unseenSettings(draft: Draft): string[] {
  return [
    'loop',
    'desk',
    textAt(draft, ['desk']) !== 'on' && 'rules',
    namesIn(draft, 'hide').includes('towns') && 'towns',
    itemsOf(draftAt(draft, ['schedule', 'days'])).length > 0 && 'schedule.start',
  ].filter((name) => name !== false);
}

function namesIn(draft: Draft, list: string): string[] {
  return itemsOf(partOf(draft, list)).map(({ value }) => textOf(value));
}

/** An empty setting counts as its default, which is what the public sees. */
function valuesIn(draft?: Draft, setting: Setting = allSettings, path: Path = []): FoundValue[] {
  if (setting.isHidden) return [];
  if (isValue(setting)) {
    const typed = textOf(draft).trim();
    const name = path.filter((step) => typeof step === 'string').join('.');
    const text = typed || (setting.default ?? '');
    return [{ path, name, label: setting.label, text, isStated: typed !== '' }];
  }
  if (setting.kind === 'list')
    return itemsOf(draft).flatMap(({ value }, at) => valuesIn(value, setting.item, [...path, at]));
  return Object.entries(setting.settings).flatMap(([name, each]) =>
    valuesIn(partOf(draft, name), each, [...path, name]),
  );
}
