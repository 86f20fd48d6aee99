import { groundOf, type Ground } from './ground';

/** A copy of an image with no more pixels than the screen can show of it. */
export interface Scaled extends Ground {
  file: Blob;
  /** Width to height. */
  aspect: number;
}

const SAMPLE_SIDE = 96;

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, since a phone's photo takes 50 MB while it is unpacked. */
export function scaleImage(url: string, side: number, signal: AbortSignal): Promise<Scaled> {
  const scaled = queue.then(() => {
    signal.throwIfAborted();
    return scaleNow(url, side);
  });
  queue = scaled.catch(() => undefined);
  return scaled;
}

async function scaleNow(url: string, side: number): Promise<Scaled> {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  const aspect = image.naturalWidth / image.naturalHeight || 1;
  const copy = draw(image, aspect, side);
  const sample = draw(copy.canvas, 1, SAMPLE_SIDE);
  const ground = groundOf(sample.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE));
  const file = await copy.canvas.convertToBlob({ type: 'image/webp', quality: 0.95 });
  // Frees the pixels now, and not at some later garbage collection.
  copy.canvas.width = 0;
  return { ...ground, file, aspect };
}

function draw(
  source: CanvasImageSource,
  aspect: number,
  side: number,
): OffscreenCanvasRenderingContext2D {
  const width = Math.ceil(side * Math.min(aspect, 1));
  const height = Math.ceil(side / Math.max(aspect, 1));
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no memory for a canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}
