import { useCallback, type ReactNode } from 'react';
import type { Scaled } from '../../../ui/scale-image';

interface Props {
  /** Undefined while it loads. */
  image: Scaled | undefined;
  /** Sizes the box. The image is as large as fits in it. */
  className: string;
  pictureStyle?: string;
}

/**
 * A picture that holds pixels only while it is on the screen or just below it. An <img> would leave them in
 * Chromium's cache, so memory would grow with each picture.
 */
export function CanvasImage({ image, className, pictureStyle = '' }: Props): ReactNode {
  const { file, aspect = 1 } = image ?? {};
  const paint = useCallback(
    (canvas: HTMLCanvasElement) => file && paintWhileNear(canvas, file),
    [file],
  );
  const size = {
    width: `min(100cqw, ${100 * aspect}cqh)`,
    height: `min(100cqh, ${100 / aspect}cqw)`,
  };
  return (
    <div className={`relative ${className}`}>
      <div className="absolute inset-0 grid place-items-center [container-type:size]">
        {file && <canvas ref={paint} className={pictureStyle} style={size} />}
      </div>
    </div>
  );
}

function paintWhileNear(canvas: HTMLCanvasElement, file: Blob): () => void {
  let isNear = false;
  async function follow(near: boolean): Promise<void> {
    isNear = near;
    canvas.width = 0;
    if (!near) return;
    const bitmap = await createImageBitmap(file);
    if (isNear) {
      Object.assign(canvas, { width: bitmap.width, height: bitmap.height });
      canvas.getContext('2d')?.drawImage(bitmap, 0, 0);
    }
    bitmap.close();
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
