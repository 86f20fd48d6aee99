import type { Problem } from '../../shared/problem';
import { section } from '../../shared/settings/builders';
import { defaultDivisions } from '../../shared/settings/default-divisions';
import { division } from '../../shared/settings/format-settings';
import { fold, settingIn } from '../spelling';
import { matchKeys } from './reader/keys';
import { readOutline } from './reader/outline';
import {
  entryIn,
  isBlank,
  itemsIn,
  NOWHERE,
  type KeyEntry,
  type SectionNode,
  type YamlNode,
} from './reader/tree';
import { erase, marginAt, rowsAround, splice } from './writer/splices';

// Stored files may set the two default divisions under "tomcat:" and "tugboat:", and count their
// teams under "registration", by letter. No other module knows those keys.

const letteredCounts = [
  { key: 'aDivisionRegistered', index: 0, count: 'registered' },
  { key: 'aDivisionWaitlist', index: 0, count: 'waitlisted' },
  { key: 'bDivisionRegistered', index: 1, count: 'registered' },
  { key: 'bDivisionWaitlist', index: 1, count: 'waitlisted' },
];

const divisionsByName = section(
  'Divisions',
  Object.fromEntries(defaultDivisions.map(({ name }) => [fold(name), division])),
);
const AS_A_LIST =
  'For divisions of your own, write each as "- name: Elk", with its settings below that. Setup does this for you.';
/** The line of a default, which is nowhere in the file. */
const NO_LINE = 0;

/** For reading: the file as if it listed its divisions, each with its own counts. */
export function withDivisionList(file: YamlNode, problems: Problem[] = []): YamlNode {
  if (file.kind !== 'section') return file;
  const listed = structuredClone(file);
  listDivisions(listed, problems);
  moveCounts(listed, problems);
  return listed;
}

/** For saving: the text with none of those keys, and all its notes. The save adds the counts. */
export function withoutOlderKeys(text: string): string {
  return withNamesAsItems(letteredCounts.reduce((rest, { key }) => withoutCount(rest, key), text));
}

function defaultNameOf(key: string): string | undefined {
  return defaultDivisions.find(({ name }) => fold(name) === fold(key))?.name;
}

/** A file with no divisions at all gets both default ones in the same way. */
function listDivisions(file: SectionNode, problems: Problem[]): void {
  const entry = entryIn(file, 'divisions');
  const typed = entry?.value.kind === 'section' ? entry.value.entries : [];
  const isOneItem =
    typed.some(({ key }) => settingIn(division, key)) &&
    !typed.some(({ key }) => defaultNameOf(key));
  if (isOneItem || (entry?.value.kind !== 'section' && !isBlank(entry?.value))) return;

  const given = matchKeys(typed, divisionsByName, ['divisions'], problems, AS_A_LIST);
  const items = defaultDivisions.map((each) => withDefaults(given.get(fold(each.name)), each));
  const value: YamlNode = { kind: 'list', line: entry?.line ?? NO_LINE, span: NOWHERE, items };
  if (entry) entry.value = value;
  else file.entries.push({ line: NO_LINE, from: 0, key: 'divisions', value });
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
  const line = entry?.line ?? NO_LINE;
  return { kind: 'section', line, span: NOWHERE, entries: [...filledIn, ...typed] };
}

function moveCounts(file: SectionNode, problems: Problem[]): void {
  const registration = entryIn(file, 'registration')?.value;
  if (registration?.kind !== 'section') return;
  for (const { key, index, count } of letteredCounts) {
    const entry = entryIn(registration, key);
    registration.entries = registration.entries.filter((each) => each !== entry);
    if (!entry || isBlank(entry.value) || countIn(entry) === 0) continue;
    const item = itemsIn(entryIn(file, 'divisions')?.value)[index];
    const own = entryIn(item, count);
    if (item?.kind === 'section' && isBlank(own?.value)) {
      item.entries = [...item.entries.filter((each) => each !== own), { ...entry, key: count }];
    } else if (countIn(own) !== countIn(entry)) {
      const reason = own ? `the division has its own "${count}"` : 'there is no second division';
      const cause = `registration.${key} is not used, since ${reason}.`;
      problems.push({ line: entry.line, cause, fix: 'Remove it.', isWarning: true });
    }
  }
}

function countIn(entry: KeyEntry | undefined): number {
  return entry?.value.kind === 'scalar' ? Number(entry.value.text) : Number.NaN;
}

function withoutCount(text: string, key: string): string {
  const registration = entryIn(readOutline(text, []), 'registration')?.value;
  const entry = entryIn(registration, key);
  if (!entry || registration?.kind !== 'section') return text;
  const { from } = entry;
  const to = from + text.slice(from, entry.value.span.to).replace(/\s*#.*/, '').length;
  if (!registration.isBraced) return erase(text, { from, to });
  const [before, after] = [text.slice(0, from), text.slice(to)];
  return /^\s*,/.test(after)
    ? before + after.replace(/^\s*,\s*/, '')
    : before.replace(/,\s*$/, '') + after;
}

/** Turns "tomcat:" and "tugboat:" into the items of a list, each where it stands. */
function withNamesAsItems(text: string): string {
  const divisions = entryIn(readOutline(text, []), 'divisions')?.value;
  if (divisions?.kind !== 'section') return text;
  const { entries, span, isBraced } = divisions;
  if (!entries.every(({ key }) => defaultNameOf(key))) return text;
  if (!isBraced) return entries.reduceRight(asDashedItem, text);

  const closed = splice(text, { from: span.to - 1, to: span.to }, ']');
  const unkeyed = entries.reduceRight(asBracedItem, closed);
  return splice(unkeyed, { from: span.from, to: span.from + 1 }, '[');
}

function asBracedItem(text: string, { key, from, value }: KeyEntry): string {
  const name = entryIn(value, 'name') ? [] : `"name": "${defaultNameOf(key)}"`;
  const hasKeys = value.kind === 'section' && value.entries.length > 0;
  const others = hasKeys ? text.slice(value.span.from + 1, value.span.to - 1).trimStart() : [];
  return splice(text, { from, to: value.span.to }, `{ ${[name, others].flat().join(', ')}}`);
}

function asDashedItem(text: string, entry: KeyEntry): string {
  const { key, from, value } = entry;
  if (value.kind === 'section' && value.isBraced)
    return splice(asBracedItem(text, entry), { from, to: from }, '- ');

  const keyRow = { from, to: rowsAround(text, { from, to: from }).to };
  const note = /#+\s*(.*)/.exec(text.slice(keyRow.from, keyRow.to))?.[1];
  const start = entryIn(value, 'name') ? '-' : `- name: ${defaultNameOf(key)}`;
  const firstRow = note ? `${start}  # ${note}` : start;
  if (isBlank(value)) return splice(text, keyRow, firstRow);

  // Standard YAML wants the other keys lined up with "name".
  const body = { from: keyRow.to, to: value.span.to };
  const [oldMargin, newMargin] = [marginAt(text, value.span.from), `${marginAt(text, from)}  `];
  const rows = text.slice(body.from, body.to).replaceAll(`\n${oldMargin}`, `\n${newMargin}`);
  return splice(text, { from, to: body.to }, firstRow + rows);
}
