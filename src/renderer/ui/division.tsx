import type { ReactNode } from 'react';
import { divisionMarks } from '../../shared/art/division-marks';
import type { Division } from '../../tournament/format';

export const divisionColor: Record<Division, string> = {
  tomcat: 'text-tomcat',
  tugboat: 'text-tugboat',
};

/** A cat or a tug in its division's color, so that color is never the only sign. */
export function DivisionMark(props: { division: Division; className?: string }): ReactNode {
  const { division, className = 'size-[1.1em]' } = props;
  return (
    <svg
      aria-hidden
      viewBox="0 0 64 64"
      className={`shrink-0 ${divisionColor[division]} ${className}`}
    >
      <path d={divisionMarks[division]} fill="currentColor" fillRule="evenodd" />
    </svg>
  );
}
