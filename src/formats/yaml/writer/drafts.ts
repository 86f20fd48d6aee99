import { allSettings } from '../../../shared/settings/description';
import { isEmpty, itemsOf, partOf, textOf, type Draft } from '../../../shared/settings/draft';
import type { Setting, ValueSetting } from '../../../shared/settings/setting';
import { Mistake } from '../reader/mistake';
import {
  entryIn,
  isBlank,
  itemsFor,
  NOWHERE,
  type YamlNode,
  type ScalarNode,
} from '../reader/tree';
import { parseValue, spell, type SettingValue } from '../reader/values';

// Converts between the file's tree and the form's draft, so that one validator checks both.

export function draftOf(tree: YamlNode | undefined, setting: Setting = allSettings): Draft {
  if (setting.kind === 'list') {
    return itemsFor(setting, tree).map((item, id) => ({ id, value: draftOf(item, setting.item) }));
  }
  if (setting.kind !== 'section')
    return tree?.kind === 'scalar' && !isBlank(tree) ? respelled(setting, tree) : '';
  const parts = Object.entries(setting.settings);
  return Object.fromEntries(
    parts.map(([name, each]) => [name, draftOf(entryIn(tree, name)?.value, each)]),
  );
}

/** The draft that states every value of a `Content`, or of the part that `setting` describes. */
export function draftOfContent(content: unknown, setting: Setting = allSettings): Draft {
  if (setting.kind === 'list') {
    return (content as unknown[]).map((item, id) => ({
      id,
      value: draftOfContent(item, setting.item),
    }));
  }
  if (setting.kind !== 'section') return spell(setting, content as SettingValue);
  const values = (content ?? {}) as Record<string, unknown>;
  const parts = Object.entries(setting.settings);
  return Object.fromEntries(
    parts.map(([name, each]) => [name, draftOfContent(values[name], each)]),
  );
}

export function treeOf(draft: Draft): YamlNode {
  const place = { line: 1, span: NOWHERE };
  if (typeof draft === 'string') return { ...place, kind: 'scalar', text: draft, bare: false };
  if (Array.isArray(draft))
    return { ...place, kind: 'list', items: draft.map(({ value }) => treeOf(value)) };
  const entries = Object.entries(draft).map(([key, value]) => ({
    line: 1,
    from: 0,
    key,
    value: treeOf(value),
  }));
  return { ...place, kind: 'section', entries };
}

/** The draft as it would be read back: in the description's shape, and without empty items. */
export function tidyDraft(draft: Draft | undefined, setting: Setting = allSettings): Draft {
  if (setting.kind === 'list') {
    return itemsOf(draft)
      .map(({ id, value }) => ({ id, value: tidyDraft(value, setting.item) }))
      .filter(({ value }) => !isEmpty(value));
  }
  if (setting.kind !== 'section')
    return respelled(setting, { text: textOf(draft), bare: false }).trim();
  const parts = Object.entries(setting.settings);
  return Object.fromEntries(
    parts.map(([name, each]) => [name, tidyDraft(partOf(draft, name), each)]),
  );
}

/** The value in its standard spelling. An invalid one stays as typed, to be fixed in the form. */
export function respelled(
  setting: ValueSetting,
  scalar: Pick<ScalarNode, 'text' | 'bare'>,
): string {
  const value = parseValue(setting, scalar);
  return value instanceof Mistake ? scalar.text : spell(setting, value);
}
