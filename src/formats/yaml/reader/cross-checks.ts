import type { Content } from '../../../shared/content';
import type { SectionSetting } from '../../../shared/settings/setting';
import { nameKey } from '../../../tournament/names';
import { Mistake } from './mistake';

// What must hold between the settings of a section, and the defaults that follow from others.

type Numbers = Record<string, number>;

/** Pairs of which the first may not be above the second. */
const ordered = [
  ['minTeams', 'maxTeams'],
  ['minSeconds', 'maxSeconds'],
  ['tie', 'win'],
  ['loss', 'tie'],
] as const;

/** A bound that is left out gives way to the one that is set. */
const yielding = new Set(['minTeams', 'minSeconds', 'maxSeconds']);

/**
 * Completes a section that was read without a problem. `given` has the names that the file sets.
 * Returns the mistake, if any, and the name at which a form shows it.
 */
export function relate(
  section: SectionSetting,
  read: object,
  given: Set<string>,
): [string, Mistake] | undefined {
  const values = read as Numbers;
  const givesWay = (name: string): boolean => yielding.has(name) && !given.has(name);
  for (const [lower, upper] of ordered) {
    const [low = 0, high = 0] = [values[lower], values[upper]];
    if (low <= high) continue;
    if (givesWay(lower)) values[lower] = high;
    else if (givesWay(upper)) values[upper] = low;
    else {
      const [cause, fix] = [
        `has a ${lower} above its ${upper}.`,
        `Lower ${lower} or raise ${upper}.`,
      ];
      return [
        lower,
        new Mistake(cause, fix, `This cannot be above “${section.settings[upper]?.label}”.`),
      ];
    }
  }
  if ('open' in values && values.open === values.close) {
    const cause = 'opens and closes at the same time.';
    const inForm = 'This is also when it opens. To stay on all day, leave both empty.';
    return ['close', new Mistake(cause, 'To stay on all day, remove openingHours.', inForm)];
  }
  return undefined;
}

export function fillInDerived(content: Content): void {
  const { loop, schedule } = content;
  loop.loginSeconds ??= loop.idleSeconds;
  schedule.start = schedule.days[0]?.start ?? schedule.start;
  for (const division of content.divisions) division.id ??= nameKey(division.name);
}
