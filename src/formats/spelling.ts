import { distance } from 'fastest-levenshtein';
import type { SectionSetting, Setting } from '../shared/settings/setting';

/** "Time zone", "time_zone" and "timeZone" are one name. */
export function fold(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

export function settingIn(section: SectionSetting | undefined, key = ''): Setting | undefined {
  const folded = fold(key);
  return Object.entries(section?.settings ?? {}).find(
    ([name]) => name.toLowerCase() === folded,
  )?.[1];
}

/** The name that was most likely meant, if any is near enough. */
export function nearest(typed: string, names: string[]): string | undefined {
  const folded = fold(typed).slice(0, 60);
  const [best] = names
    .map((name) => ({ name, edits: distance(folded, fold(name)) }))
    .filter(({ name, edits }) => edits <= Math.min(Math.ceil(name.length / 3), 3))
    .sort((a, b) => a.edits - b.edits);
  if (best || folded.length < 3) return best?.name;
  return names.find((name) => fold(name).includes(folded) || folded.includes(fold(name)));
}
