import type { Problem } from '../../../shared/content';
import {
  exampleOf,
  type ListSetting,
  type Path,
  type SectionSetting,
  type Setting,
  type ValueSetting,
} from '../../../shared/settings/setting';
import { matchKeys, nameOf } from './keys';
import { Mistake } from './mistake';
import { relate } from './cross-checks';
import { isBlank, itemsIn, type Tree } from './tree';
import { parseValue, type Value } from './values';

/** Where a value is in the file, and what has been learned of the file so far. */
export interface Position {
  path: Path;
  /** The line of its key or, when it is left out, of the section that lacks it. */
  line?: number;
  problems: Problem[];
  /** The line of each key that was read, by its path, such as "look.logo" or "towns.0.name". */
  lines: Map<string, number>;
}

/** What a part of the file means, going by its description. Mistakes are added to the position. */
export function validateNode(
  setting: Setting,
  tree: Tree | undefined,
  position: Position,
): unknown {
  if (tree?.kind === 'unreadable') return undefined;
  if (setting.kind === 'section') return readSection(setting, tree, position);
  if (setting.kind === 'list') return readList(setting, tree, position);
  return readValue(setting, tree, position);
}

/** With a `field`, the form can mend it there. */
function report({ path, line, problems }: Position, mistake: Mistake, field?: Path): undefined {
  problems.push({
    line,
    cause: `${nameOf(path) || 'The file'} ${mistake.cause}`,
    fix: mistake.fix,
    field: field && { key: field.join('.'), message: mistake.inForm },
  });
}

function readValue(
  setting: ValueSetting,
  tree: Tree | undefined,
  position: Position,
): Value | undefined {
  const { path } = position;
  const sample = `"${nameOf(path).split('.').at(-1)}: ${exampleOf(setting)}"`;
  if (tree && tree.kind !== 'words') {
    const cause = `takes one value, but holds ${tree.kind === 'list' ? 'a list' : 'other settings'}.`;
    const fix = `Write it on one line, as in ${sample}. Put text that is in brackets in "quotes".`;
    return report(position, new Mistake(cause, fix));
  }
  const fallback =
    setting.default === undefined ? undefined : { text: setting.default, bare: false };
  const words = isBlank(tree) ? fallback : tree;
  if (!words && !setting.isRequired) return undefined;
  const value = words
    ? parseValue(setting, words)
    : new Mistake('is missing.', `Add it, as in ${sample}.`, 'Fill this in.');
  return value instanceof Mistake ? report(position, value, path) : value;
}

function readList(
  { most, item }: ListSetting,
  tree: Tree | undefined,
  position: Position,
): unknown {
  const items = itemsIn(tree);
  if (items.length > most) {
    const cause = `has ${items.length} entries, and the screen has room for ${most}.`;
    return report(position, new Mistake(cause, `Remove ${items.length - most}.`), position.path);
  }
  return items.map((each, index) =>
    validateNode(item, each, { ...position, path: [...position.path, index], line: each.line }),
  );
}

function readSection(setting: SectionSetting, tree: Tree | undefined, position: Position): unknown {
  const { path, problems, lines } = position;
  if (tree?.kind !== 'section' && !isBlank(tree)) {
    const names = Object.keys(setting.settings).join(', ');
    const fix = `Put each on its own line below it, two spaces further in: ${names}.`;
    return report(position, new Mistake('takes settings, not a value or a list.', fix));
  }
  const problemsBefore = problems.length;
  const entries = matchKeys(tree?.kind === 'section' ? tree.entries : [], setting, path, problems);
  const given = new Set([...entries.keys()].filter((name) => !isBlank(entries.get(name)?.value)));
  if (setting.isOptional && given.size === 0) return undefined;

  const values: Record<string, unknown> = {};
  for (const [name, each] of Object.entries(setting.settings)) {
    const entry = entries.get(name);
    if (entry) lines.set([...path, name].join('.'), entry.line);
    const inside = { ...position, path: [...path, name], line: entry?.line ?? position.line };
    const value = validateNode(each, entry?.value, inside);
    if (value !== undefined) values[name] = value;
  }
  const isWhole = problems.length === problemsBefore && [...given].every((name) => name in values);
  const [name, mistake] = (isWhole && relate(setting, values, given)) || [];
  return name && mistake ? report(position, mistake, [...path, name]) : values;
}
