import type { CSSProperties, ReactNode } from 'react';
import { badgeOf } from '../../shared/art/division-badge';
import { useSnapshot } from '../input/connection';

type Divisions = Parameters<typeof badgeOf>[0];

function useDivisions(): Divisions {
  const { desk, content } = useSnapshot();
  return desk?.divisions ?? content?.divisions ?? [];
}

/** Gives the `style` that colors a division's text and borders. The only division has the accent. */
export function useDivisionColor(): (division: string, divisions?: Divisions) => CSSProperties {
  const current = useDivisions();
  return (division, divisions = current) => ({
    color: badgeOf(divisions, division)?.color ?? 'var(--color-accent)',
  });
}

interface Props {
  division: string;
  /** The divisions of a past season. The default is this season's. */
  divisions?: Divisions;
  className?: string;
}

/** A division's emblem in its color, or nothing if it is the only division. */
export function DivisionMark(props: Props): ReactNode {
  const current = useDivisions();
  const { division, divisions = current, className = 'size-[1.1em]' } = props;
  const badge = badgeOf(divisions, division);
  if (!badge) return null;
  return (
    <svg aria-hidden viewBox="0 0 64 64" className={`shrink-0 ${className}`}>
      <path d={badge.emblem} fill={badge.color} fillRule="evenodd" />
    </svg>
  );
}
