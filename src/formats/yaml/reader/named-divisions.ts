import type { Problem } from '../../../shared/content';
import { section } from '../../../shared/settings/builders';
import { defaultDivisions } from '../../../shared/settings/default-divisions';
import { division } from '../../../shared/settings/format-settings';
import { fold, settingIn } from '../../spelling';
import { matchKeys } from './keys';
import { entryIn, isBlank, NOWHERE, type KeyEntry, type YamlNode } from './tree';

// A file may leave the divisions out, or set the two default ones under their names in place of a
// list. Its counts for the first two may be under "registration", by letter.

export const letteredCounts = [
  { key: 'aDivisionRegistered', index: 0, count: 'registered' },
  { key: 'aDivisionWaitlist', index: 0, count: 'waitlisted' },
  { key: 'bDivisionRegistered', index: 1, count: 'registered' },
  { key: 'bDivisionWaitlist', index: 1, count: 'waitlisted' },
] as const;

const divisionsByName = section(
  'Divisions',
  Object.fromEntries(defaultDivisions.map(({ name }) => [fold(name), division])),
);
const AS_A_LIST =
  'For divisions of your own, write each as "- name: Elk", with its settings below that. Setup does this for you.';
/** What is filled in here is on no line of the file. */
const NO_LINE = 0;

export function namedDivisionOf(key: string): (typeof defaultDivisions)[number] | undefined {
  return defaultDivisions.find(({ name }) => fold(name) === fold(key));
}

/** The file as if it listed its divisions. Keys that name no division are added to `problems`. */
export function withDivisionList(file: YamlNode, problems: Problem[] = []): YamlNode {
  if (file.kind !== 'section') return file;
  const entry = entryIn(file, 'divisions');
  const typed = entry?.value.kind === 'section' ? entry.value.entries : [];
  const isOneItem =
    typed.some(({ key }) => settingIn(division, key)) &&
    !typed.some(({ key }) => namedDivisionOf(key));
  if (isOneItem || (entry?.value.kind !== 'section' && !isBlank(entry?.value))) return file;

  const given = matchKeys(typed, divisionsByName, ['divisions'], problems, AS_A_LIST);
  const items = defaultDivisions.map((defaults) =>
    withDefaults(given.get(fold(defaults.name)), defaults),
  );
  const line = entry?.line ?? NO_LINE;
  const list: KeyEntry = {
    line,
    from: 0,
    key: 'divisions',
    value: { kind: 'list', line, span: NOWHERE, items },
  };
  return {
    ...file,
    entries: entry
      ? file.entries.map((each) => (each === entry ? list : each))
      : [...file.entries, list],
  };
}

function withDefaults(entry: KeyEntry | undefined, defaults: Record<string, string>): YamlNode {
  const own = entry?.value;
  if (own && own.kind !== 'section' && !isBlank(own)) return own;
  const missing = Object.entries(defaults).filter(([name]) => isBlank(entryIn(own, name)?.value));
  const filledIn = missing.map(([key, text]): KeyEntry => {
    const value = { kind: 'scalar', line: NO_LINE, span: NOWHERE, text, bare: false } as const;
    return { line: NO_LINE, from: 0, key, value };
  });
  const typed = (own?.kind === 'section' ? own.entries : []).filter(({ key }) =>
    missing.every(([name]) => fold(name) !== fold(key)),
  );
  return {
    kind: 'section',
    line: entry?.line ?? NO_LINE,
    span: NOWHERE,
    entries: [...filledIn, ...typed],
  };
}
