import type { Problem } from '../../../shared/problem';
import { allSettings } from '../../../shared/settings/description';
import type { Path, SectionSetting, Setting } from '../../../shared/settings/setting';
import { quoted } from '../../quoting';
import { fold, nearest } from '../../spelling';
import { NOWHERE, type KeyEntry } from './tree';

/** Reading stops here: a file with more problems is probably not a tournament.yaml at all. */
export const MAX_PROBLEMS = 100;

/** A setting as messages name it, such as "towns.distance". */
export function settingName(path: Path): string {
  return path.filter((step) => typeof step === 'string').join('.');
}

export function suggestedNames({ settings }: SectionSetting): string[] {
  return Object.keys(settings).filter((name) => !settings[name]?.isHidden);
}

/** The entry for each name that the section has. Any other key is added to `problems`. */
export function matchKeys(
  entries: KeyEntry[],
  section: SectionSetting,
  path: Path,
  problems: Problem[],
  fixForUnknown = `Remove it, or use one of: ${suggestedNames(section).join(', ')}.`,
): Map<string, KeyEntry> {
  const names = Object.keys(section.settings);
  const given = new Map<string, KeyEntry>();
  const misspelled = new Map<string, KeyEntry>();
  for (const entry of entries) {
    if (problems.length >= MAX_PROBLEMS) break;
    const { key, line } = entry;
    const name = names.find((known) => fold(known) === fold(key));
    const earlier = name && given.get(name);
    const meant = name ? undefined : nearest(key, names);
    // Beside "days", a "day" is misspelled. It is not a division's setting in the wrong place.
    const isPlural = fold(meant ?? '') === `${fold(key)}s`;
    const home = name || isPlural ? undefined : properPathOf(key);
    if (earlier) {
      const isItem = typeof path.at(-1) === 'number';
      const dash = isItem
        ? ` A new ${section.label.toLowerCase()} starts with "- ${names[0]}:".`
        : '';
      const cause = `${name} is repeated: it is also on line ${earlier.line}.`;
      problems.push({ line, cause, fix: `Keep one of the two.${dash}` });
    } else if (name) {
      given.set(name, entry);
    } else if (home) {
      problems.push({ line, cause: `${quoted(key)} is in the wrong place.`, fix: moveTo(home) });
    } else {
      if (meant)
        misspelled.set(meant, { ...entry, value: { kind: 'unreadable', line, span: NOWHERE } });
      const where = path.length > 0 ? ` under ${settingName(path)}` : '';
      problems.push({
        line,
        cause: `There is no setting ${quoted(key)}${where}.`,
        fix: meant ? `Did you mean "${meant}"?` : fixForUnknown,
      });
    }
  }
  // A misspelled key is not also reported as missing.
  return new Map([...misspelled, ...given]);
}

/** The one path that ends in this key. "logo" is taken to be the rink's, not a sponsor's. */
function properPathOf(key: string): Path | undefined {
  const homes = pathsIn(allSettings).filter((path) => fold(String(path.at(-1))) === fold(key));
  const likely = homes.length > 1 ? homes.filter((path) => !path.includes(0)) : homes;
  return likely.length === 1 ? likely[0] : undefined;
}

function pathsIn(setting: Setting): Path[] {
  if (setting.kind === 'list') return pathsIn(setting.item).map((path) => [0, ...path]);
  if (setting.kind !== 'section') return [];
  return Object.entries(setting.settings).flatMap(([name, each]) => [
    [name],
    ...pathsIn(each).map((path) => [name, ...path]),
  ]);
}

function moveTo(path: Path): string {
  const parent = settingName(path).split('.').at(-2);
  if (!parent) return 'Start it at the left edge, with no spaces before it.';
  return `Put it under "${parent}:", further in than that line, which must not start with #.`;
}
