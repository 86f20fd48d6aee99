import type { ReactNode } from 'react';
import { Scene } from './scene';

/** The pond behind its positioned parent, whose text must be on plates. */
export function Backdrop(): ReactNode {
  return (
    <div className="absolute inset-0 -z-10 flex overflow-clip">
      <Scene />
    </div>
  );
}
