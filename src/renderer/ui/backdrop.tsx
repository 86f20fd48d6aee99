import type { ReactNode } from 'react';
import pond from '../../shared/art/pond.svg';
import { OwnImage } from './own-image';

// A little larger than the screen, so that drifting bares no edge.
const cover = 'drifting -m-[0.5rem] size-[calc(100%+1rem)] max-w-none object-cover';

// Where words can stand, even a white photo is left dark enough for a contrast of 4.5 to 1.
const shade =
  'landscape:[mask:linear-gradient(to_right,#0003,#0005_69%,#000e)] portrait:[mask:linear-gradient(to_top,#000e,#0005_44rem,#0003)]';

// Under the strip the same view of the square drawing is smaller, and fades out to the left.
const underStrip =
  'under-strip:landscape:float-right under-strip:landscape:aspect-video under-strip:landscape:w-auto under-strip:landscape:[mask:linear-gradient(to_right,#0000,#000_30%)]';

/** The pond at night, or the rink's own photo, behind its positioned parent. */
export function Backdrop({ photo }: { photo?: string }): ReactNode {
  return (
    <div className="absolute inset-0 -z-10 overflow-clip under-strip:top-[calc(var(--spacing-head)-1rem)]">
      <OwnImage
        url={photo}
        className={`${cover} ${shade}`}
        fallback={
          <img src={pond} alt="" className={`${cover} object-bottom-right ${underStrip}`} />
        }
      />
    </div>
  );
}
