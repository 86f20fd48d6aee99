import { useEffect, useRef, type ReactNode } from 'react';
import type { Scaled } from '../../ui/scale-image';

interface Props {
  /** Undefined while it loads. */
  image: Scaled | undefined;
  /** Sizes the room in which the picture is as large as fits. */
  className: string;
  pictureStyle?: string;
}

export function Picture({ image, className, pictureStyle = '' }: Props): ReactNode {
  const { file, aspect = 1 } = image ?? {};
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(
    () => (file && canvas.current ? drawWhileNear(canvas.current, file) : undefined),
    [file],
  );
  const size = {
    width: `min(100cqw, ${100 * aspect}cqh)`,
    height: `min(100cqh, ${100 / aspect}cqw)`,
  };
  return (
    <div className={`relative ${className}`}>
      <div className="absolute inset-0 grid place-items-center [container-type:size]">
        {file && <canvas ref={canvas} className={pictureStyle} style={size} />}
      </div>
    </div>
  );
}

/**
 * Holds pixels only on the screen and just below it. An <img> would leave them in Chromium's cache,
 * so memory would grow with each picture.
 */
function drawWhileNear(canvas: HTMLCanvasElement, file: Blob): () => void {
  const context = canvas.getContext('bitmaprenderer');
  let isNear = false;
  async function follow(near: boolean): Promise<void> {
    isNear = near;
    const bitmap = near ? await createImageBitmap(file) : null;
    if (isNear === near) context?.transferFromImageBitmap(bitmap);
    else bitmap?.close();
  }
  const observer = new IntersectionObserver(
    (entries) => void follow(entries.at(-1)?.isIntersecting ?? false),
    { root: document, rootMargin: '0px 0px 100%' },
  );
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    void follow(false);
  };
}
