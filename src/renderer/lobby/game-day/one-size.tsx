import type { ReactNode } from 'react';
import { emWidth } from '../../ui/fonts';

interface Props {
  names: string[];
  /** Room on each name's line for a "vs" or a score. */
  spareEm?: number;
  /** Gives the full size. */
  className?: string;
  children: ReactNode;
}

/** Sets names in one size: the largest at which the longest fits its line. Below a floor they wrap. */
export function OneSize({ names, spareEm = 0, className = '', children }: Props): ReactNode {
  // Not quite all of the width, since small letters are rounded to whole pixels.
  const fitting = `${97 / (Math.max(...names.map(emWidth)) + spareEm)}cqi`;
  return (
    <div className={`@container min-w-0 ${className}`}>
      <div
        className="display leading-[1.1]"
        style={{ fontSize: `clamp(max(1.75rem, 0.8em), ${fitting}, 1em)` }}
      >
        {children}
      </div>
    </div>
  );
}
