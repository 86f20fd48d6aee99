import type { Problem } from '../../../shared/problem';
import {
  exampleOf,
  type ListSetting,
  type Path,
  type SectionSetting,
  type Setting,
  type ValueSetting,
} from '../../../shared/settings/setting';
import { quoted } from '../../quoting';
import { matchKeys, settingName, suggestedNames } from './keys';
import { isSameName } from '../../../tournament/names';
import { Mistake } from './mistake';
import { reconcileSection } from './section-checks';
import { isBlank, itemsFor, type YamlNode } from './tree';
import { parseValue, type SettingValue } from './values';

/** Where a node is in the file, and what the whole validation collects. */
interface NodeContext {
  path: Path;
  /** The line of the node's key. For a key that is left out, the line of its section. */
  line?: number;
  problems: Problem[];
  /** The line of each key that was read, by its path, such as "look.logo" or "towns.0.name". */
  lines: Map<string, number>;
}

/** Converts a node to the value that its setting describes. Mistakes are added to the context. */
export function validateNode(
  setting: Setting,
  tree: YamlNode | undefined,
  context: NodeContext,
): unknown {
  if (tree?.kind === 'unreadable') return undefined;
  if (setting.kind === 'section') return readSection(setting, tree, context);
  if (setting.kind === 'list') return readList(setting, tree, context);
  return readValue(setting, tree, context);
}

/** `field` is where the form shows the mistake. Without one, only a text editor can fix it. */
function addProblem(
  { path, line, problems }: NodeContext,
  mistake: Mistake,
  field?: Path,
): undefined {
  problems.push({
    line,
    cause: `${settingName(path) || 'The file'} ${mistake.cause}`,
    fix: mistake.fix,
    field: field && { key: field.join('.'), message: mistake.inForm },
  });
}

function readValue(
  setting: ValueSetting,
  tree: YamlNode | undefined,
  context: NodeContext,
): SettingValue | undefined {
  const { path } = context;
  const sample = `"${settingName(path).split('.').at(-1)}: ${exampleOf(setting)}"`;
  if (tree && tree.kind !== 'scalar') {
    const cause = `takes one value, but holds ${tree.kind === 'list' ? 'a list' : 'other settings'}.`;
    const fix = `Write it on one line, as in ${sample}. Put text that is in brackets in "quotes".`;
    return addProblem(context, new Mistake(cause, fix));
  }
  const fallback =
    setting.default === undefined ? undefined : { text: setting.default, bare: false };
  const scalar = isBlank(tree) ? fallback : tree;
  if (!scalar && !setting.isRequired) return undefined;
  const value = scalar
    ? parseValue(setting, scalar)
    : new Mistake('is missing.', `Add it, as in ${sample}.`, 'Fill this in.');
  return value instanceof Mistake ? addProblem(context, value, path) : value;
}

function readList(setting: ListSetting, tree: YamlNode | undefined, context: NodeContext): unknown {
  const { least = 0, most, item } = setting;
  const { path } = context;
  const items = itemsFor(setting, tree);
  if (items.length < least) {
    const fix = `Add a ${item.label.toLowerCase()}.`;
    return addProblem(context, new Mistake('has no entries.', fix), path);
  }
  if (items.length > most) {
    const cause = `has ${items.length} entries, and the most is ${most}.`;
    return addProblem(context, new Mistake(cause, `Remove ${items.length - most}.`), path);
  }
  const names: string[] = [];
  return items.map((each, index) => {
    const inside = { ...context, path: [...path, index], line: each.line || context.line };
    const value = validateNode(item, each, inside);
    if (!setting.isCommaSeparated || typeof value !== 'string') return value;
    if (names.some((name) => isSameName(name, value)))
      addProblem(
        inside,
        new Mistake(
          `has ${quoted(value)} twice.`,
          'Keep one of the two.',
          'This is in the list twice.',
        ),
        inside.path,
      );
    names.push(value);
    return value;
  });
}

function readSection(
  setting: SectionSetting,
  tree: YamlNode | undefined,
  context: NodeContext,
): unknown {
  const { path, problems, lines } = context;
  if (tree?.kind !== 'section' && !isBlank(tree)) {
    const names = suggestedNames(setting).join(', ');
    const isItem = typeof path.at(-1) === 'number';
    const fix = isItem
      ? `Start each entry with "- ${suggestedNames(setting)[0]}:", and put its other settings on the lines below that.`
      : `Put each on its own line below it, two spaces further in: ${names}.`;
    return addProblem(context, new Mistake('takes settings, not a value or a list.', fix));
  }
  const problemsBefore = problems.length;
  const entries = matchKeys(tree?.kind === 'section' ? tree.entries : [], setting, path, problems);
  const given = new Set([...entries.keys()].filter((name) => !isBlank(entries.get(name)?.value)));
  if (setting.isOptional && given.size === 0) return undefined;

  const values: Record<string, unknown> = {};
  for (const [name, each] of Object.entries(setting.settings)) {
    const entry = entries.get(name);
    if (entry?.line) lines.set([...path, name].join('.'), entry.line);
    const inside = { ...context, path: [...path, name], line: entry?.line || context.line };
    const value = validateNode(each, entry?.value, inside);
    if (value !== undefined) values[name] = value;
  }
  const isValid = problems.length === problemsBefore && [...given].every((name) => name in values);
  const [name, mistake] = (isValid && reconcileSection(setting, values, given)) || [];
  return name && mistake ? addProblem(context, mistake, [...path, name]) : values;
}
