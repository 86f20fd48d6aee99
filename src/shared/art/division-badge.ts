import { nameKey } from '../../tournament/names';
import { cat, flame, hat, peak, pine, skate, snowflake, star, sticks, tug } from './emblems';

/** What tells a division from the others. The emblem does so without the color. */
interface DivisionBadge {
  /** An SVG path in a square of 64, to be filled by the even-odd rule. */
  emblem: string;
  /** The color on the night sky. */
  color: string;
  /** The color on white paper. */
  ink: string;
}

const coral = { color: '#ff8a66', ink: '#b53a14' };
const teal = { color: '#4fd8c4', ink: '#08695e' };

const byName = new Map<string, DivisionBadge>([
  ['tomcat', { emblem: cat, ...coral }],
  ['tugboat', { emblem: tug, ...teal }],
]);

/** The colors that differ most come first. */
const byPlace: DivisionBadge[] = [
  { emblem: peak, color: '#6db9ff', ink: '#0b5cad' },
  { emblem: flame, ...coral },
  { emblem: pine, color: '#a5e05c', ink: '#3f6b00' },
  { emblem: star, color: '#c3a6ff', ink: '#6237c2' },
  { emblem: snowflake, ...teal },
  { emblem: hat, color: '#ff8fc7', ink: '#ad1a68' },
  { emblem: skate, color: '#f7ec6e', ink: '#756200' },
  { emblem: sticks, color: '#dcc3a5', ink: '#6b4a2b' },
];

/** A division's badge. A tournament's only division has none, and nor has an unknown id. */
export function badgeOf(
  divisions: readonly { id: string; name: string }[],
  id: string,
): DivisionBadge | undefined {
  if (divisions.length < 2) return undefined;
  const named = divisions.map(({ name }) => byName.get(nameKey(name)));
  const free = byPlace.filter(({ color }) => named.every((badge) => badge?.color !== color));
  let taken = 0;
  const badges = named.map((badge) => badge ?? free[taken++ % free.length]);
  return badges[divisions.findIndex((division) => division.id === id)];
}
