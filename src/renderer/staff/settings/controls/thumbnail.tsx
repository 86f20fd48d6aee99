import { ImageIcon, ImageOff } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { scaleImage } from '../../../ui/scale-image';
import { askMain } from '../../../input/ask-main';

const SIDE = 360;

/** One at a time, so that a drive full of phone photos is never in memory at once. */
let queue: Promise<unknown> = Promise.resolve();

async function smallCopy(path: string, signal: AbortSignal): Promise<Blob | null> {
  signal.throwIfAborted();
  const answer = await askMain({ type: 'settings', action: { type: 'read-image', path } });
  if (!answer.ok) return null;
  // Main sends no SVG, and a browser tells any other format by its bytes.
  const url = URL.createObjectURL(new Blob([answer.value]));
  try {
    return (await scaleImage(url, SIDE, signal)).file;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** The thumbnail lies on a middle gray, which shows both a white logo and a black one. */
export function Thumbnail({ path, className }: { path: string; className: string }): ReactNode {
  const [loaded, setLoaded] = useState<{ path: string; url: string | null }>();
  useEffect(() => {
    if (!path) return;
    const stop = new AbortController();
    queue = queue
      .then(() => smallCopy(path, stop.signal))
      .catch(() => null)
      .then((file) => {
        if (stop.signal.aborted) return;
        const url = file && URL.createObjectURL(file);
        stop.signal.addEventListener('abort', () => url && URL.revokeObjectURL(url));
        setLoaded({ path, url });
      });
    return () => stop.abort();
  }, [path]);

  const url = loaded?.path === path ? loaded.url : undefined;
  const Icon = url === null ? ImageOff : ImageIcon;
  return (
    <span
      className={`flex shrink-0 items-center justify-center rounded-2xl p-2 ${url ? 'bg-[#8494a8]' : 'bg-night'} ${className}`}
    >
      {url ? (
        <img src={url} alt="" className="size-full object-contain" />
      ) : (
        <Icon className="size-12 text-frost" />
      )}
    </span>
  );
}
