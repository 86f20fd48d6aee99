import { useEffect, useState } from 'react';
import type { Scaled } from './scale-image';

/**
 * One of the organizer's images, scaled to this share of the screen's longer side.
 * Undefined while it loads, and null if there is none or it will not decode.
 */
export function useScaled(url: string | undefined, share: number): Scaled | null | undefined {
  const [loaded, setLoaded] = useState<{ url: string; scaled: Scaled | null }>();
  useEffect(() => {
    if (!url) return;
    const stop = new AbortController();
    const side = Math.max(innerWidth, innerHeight) * devicePixelRatio * share;
    void import('./scale-image')
      .then(({ scaleImage }) => scaleImage(url, side, stop.signal))
      .catch(() => null)
      .then((scaled) => stop.signal.aborted || setLoaded({ url, scaled }));
    return () => stop.abort();
  }, [url, share]);
  if (!url) return null;
  return loaded?.url === url ? loaded.scaled : undefined;
}
