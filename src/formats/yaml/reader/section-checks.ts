import type { SectionSetting } from '../../../shared/settings/setting';
import { Mistake } from './mistake';

// What must hold between the settings of one section.

type Numbers = Record<string, number>;

/** Pairs of which the first may not be above the second. */
const ordered = [
  ['minTeams', 'maxTeams'],
  ['minSeconds', 'maxSeconds'],
  ['tie', 'win'],
  ['loss', 'tie'],
] as const;

/** When one of these settings is left out, its default moves so that its pair stays in order. */
const adjustable = new Set(['minTeams', 'minSeconds', 'maxSeconds']);

/**
 * Adjusts the defaults of a section whose values are each valid. `given` has the names that the
 * file sets. Returns the mistake between them, if any, and the name at which a form shows it.
 */
export function reconcileSection(
  section: SectionSetting,
  read: object,
  given: Set<string>,
): [string, Mistake] | undefined {
  const values = read as Numbers;
  const mayAdjust = (name: string): boolean => adjustable.has(name) && !given.has(name);
  for (const [lower, upper] of ordered) {
    const [low = 0, high = 0] = [values[lower], values[upper]];
    if (low <= high) continue;
    if (mayAdjust(lower)) values[lower] = high;
    else if (mayAdjust(upper)) values[upper] = low;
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
  // An end at midnight is read as 0.
  if (values.end && values.end <= (values.start ?? 0)) {
    const inForm = 'This has to be after the first game, and by midnight.';
    return [
      'end',
      new Mistake(
        'has a day that ends before it starts.',
        'Give it a later end, by midnight.',
        inForm,
      ),
    ];
  }
  return undefined;
}
