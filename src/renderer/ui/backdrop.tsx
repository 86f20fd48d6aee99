import type { ReactNode } from 'react';
import pond from '../../shared/art/pond.svg';
import { OwnImage } from './own-image';

// A little larger than the screen, so that drifting bares no edge.
const cover = 'drifting -m-[0.5rem] size-[calc(100%+1rem)] max-w-none object-cover';

/** The pond at night, or the rink's own photo, behind its positioned parent. */
export function Backdrop({ photo }: { photo?: string }): ReactNode {
  return (
    <div className="absolute inset-0 -z-10 overflow-clip">
      <OwnImage
        url={photo}
        className={`${cover} opacity-40`}
        fallback={<img src={pond} alt="" className={`${cover} object-bottom-right`} />}
      />
    </div>
  );
}
