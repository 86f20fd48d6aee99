import { isValue, type Path, type Setting } from './setting';

/** Settings as a form holds them: every value is text, and empty where the file is silent. */
export type Draft = string | DraftItem[] | DraftSection;

interface DraftSection {
  [name: string]: Draft;
}

/** The id is the item's index in the file as it was opened, so that its notes can follow it. */
export interface DraftItem {
  id: number;
  value: Draft;
}

/** New items get ids far above that of any item that came from the file. */
let nextItemId = 1_000_000;

export function newItem(value: Draft): DraftItem {
  return { id: nextItemId++, value };
}

export function textOf(draft: Draft | undefined): string {
  return typeof draft === 'string' ? draft : '';
}

export function itemsOf(draft: Draft | undefined): DraftItem[] {
  return Array.isArray(draft) ? draft : [];
}

export function partOf(draft: Draft | undefined, step: Path[number]): Draft | undefined {
  if (Array.isArray(draft)) return draft[Number(step)]?.value;
  return typeof draft === 'object' ? draft[step] : undefined;
}

export function draftAt(draft: Draft, path: Path): Draft | undefined {
  return path.reduce<Draft | undefined>(partOf, draft);
}

export function textAt(draft: Draft | undefined, path: Path): string {
  return textOf(draft && draftAt(draft, path));
}

export function withPart(draft: Draft | undefined, [step, ...rest]: Path, part: Draft): Draft {
  if (step === undefined) return part;
  const inner = withPart(partOf(draft, step), rest, part);
  if (!Array.isArray(draft)) return { ...(typeof draft === 'object' && draft), [step]: inner };
  return draft.map((item, index) => (index === step ? { ...item, value: inner } : item));
}

export function emptyDraft(setting: Setting): Draft {
  if (isValue(setting)) return '';
  if (setting.kind === 'list') return [];
  const entries = Object.entries(setting.settings);
  return Object.fromEntries(entries.map(([name, each]) => [name, emptyDraft(each)]));
}

export function isEmpty(draft: Draft | undefined): boolean {
  if (typeof draft !== 'object') return !draft?.trim();
  return Array.isArray(draft) ? draft.length === 0 : Object.values(draft).every(isEmpty);
}

/** Whether two drafts say the same, wherever their items came from. */
export function isSameDraft(one: Draft | undefined, other: Draft | undefined): boolean {
  if (typeof one !== 'object' || typeof other !== 'object') return one === other;
  const steps = Object.keys(one);
  if (steps.length !== Object.keys(other).length) return false;
  return steps.every((step) => isSameDraft(partOf(one, step), partOf(other, step)));
}

export interface ChangedSetting {
  path: Path;
  label: string;
}

/** The values and whole lists that differ. */
export function changedSettings(setting: Setting, one?: Draft, other?: Draft): ChangedSetting[] {
  if (isSameDraft(one, other)) return [];
  if (setting.kind !== 'section') return [{ path: [], label: setting.label }];
  return Object.entries(setting.settings).flatMap(([name, each]) =>
    changedSettings(each, partOf(one, name), partOf(other, name)).map(({ path, label }) => ({
      path: [name, ...path],
      label,
    })),
  );
}

/** My changes to `base`, made to `theirs` instead. Where both changed a setting, theirs is kept. */
export function rebased(
  setting: Setting,
  base: Draft,
  mine: Draft,
  theirs: Draft,
): { draft: Draft; dropped: string[] } {
  let draft = theirs;
  const dropped: string[] = [];
  for (const { path, label } of changedSettings(setting, base, mine)) {
    const [old, my = '', their] = [base, mine, theirs].map((each) => draftAt(each, path));
    if (isSameDraft(old, their)) draft = withPart(draft, path, my);
    else if (!isSameDraft(my, their)) dropped.push(label);
  }
  return { draft, dropped };
}
