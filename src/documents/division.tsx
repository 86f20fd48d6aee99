import type { CSSProperties, ReactNode } from 'react';
import { badgeOf } from '../shared/art/division-badge';

interface Props {
  divisions: Parameters<typeof badgeOf>[0];
  division: string;
}

/** The `style` that sets --tint to a division's color, or to its ink in a light `color-scheme`. */
export function divisionTint(divisions: Props['divisions'], division: string): CSSProperties {
  const badge = badgeOf(divisions, division);
  return badge ? ({ '--tint': `light-dark(${badge.ink},${badge.color})` } as CSSProperties) : {};
}

/** A division's emblem in its color, or nothing if it is the only division. */
export function DivisionMark({ divisions, division }: Props): ReactNode {
  const badge = badgeOf(divisions, division);
  if (!badge) return null;
  return (
    <svg
      aria-hidden
      viewBox="0 0 64 64"
      className="tinted"
      style={divisionTint(divisions, division)}
    >
      <path d={badge.emblem} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
