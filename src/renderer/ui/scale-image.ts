import { groundOf, type Ground } from '../../shared/art/ground';
import { oneAtATime } from '../../shared/one-at-a-time';

/** A copy of an image with no more pixels than the screen can show of it. */
export interface Scaled extends Ground {
  file: Blob;
  /** Width to height. */
  aspect: number;
}

const SAMPLE_SIDE = 96;

const inTurn = oneAtATime();

/** One at a time, since a large image takes tens of megabytes while it is unpacked. */
export function scaleImage(url: string, side: number, signal: AbortSignal): Promise<Scaled> {
  return inTurn(() => {
    signal.throwIfAborted();
    return scaleNow(url, side);
  });
}

async function scaleNow(url: string, side: number): Promise<Scaled> {
  const bitmap = await decode(url, side).catch(() => render(url, side));
  const aspect = bitmap.width / bitmap.height;
  const sample = draw(await resize(bitmap, SAMPLE_SIDE, SAMPLE_SIDE), SAMPLE_SIDE, SAMPLE_SIDE);
  const ground = groundOf(sample.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE));
  return { ...ground, aspect, file: await encode(bitmap) };
}

/** Whatever an <img> unpacks or drawImage scales stays in Chromium's cache, so photos avoid both. */
async function decode(url: string, side: number): Promise<ImageBitmap> {
  const response = await fetch(url);
  const data = await response.arrayBuffer();
  const type = response.headers.get('Content-Type') ?? '';
  // A JPEG is then unpacked at a fraction of its size.
  const desired = { desiredWidth: side, desiredHeight: side };
  const decoder = new ImageDecoder({ type, data, transfer: [data], ...desired });
  try {
    const { image } = await decoder.decode();
    const { displayWidth: width, displayHeight: height } = image;
    const size = sizeWithin(Math.min(side, Math.max(width, height)), width / height);
    return await resize(image, ...size).finally(() => image.close());
  } finally {
    decoder.close();
  }
}

/** For an SVG, or a file whose name has another format's ending. */
async function render(url: string, side: number): Promise<ImageBitmap> {
  const image = new Image();
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src: url }));
  const size = sizeWithin(side, image.naturalWidth / image.naturalHeight || 1);
  return draw(image, ...size).canvas.transferToImageBitmap();
}

async function encode(bitmap: ImageBitmap): Promise<Blob> {
  // Drawing also turns a phone's photo upright.
  const { canvas } = draw(bitmap, bitmap.width, bitmap.height);
  bitmap.close();
  const file = await canvas.convertToBlob({ type: 'image/webp', quality: 0.92 });
  // Frees the pixels now, and not at some later garbage collection.
  canvas.width = 0;
  return file;
}

function sizeWithin(side: number, aspect: number): [width: number, height: number] {
  return [Math.ceil(side * Math.min(aspect, 1)), Math.ceil(side / Math.max(aspect, 1))];
}

function resize(source: ImageBitmapSource, width: number, height: number): Promise<ImageBitmap> {
  return createImageBitmap(source, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
  });
}

function draw(
  source: CanvasImageSource,
  width: number,
  height: number,
): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no memory for a canvas.');
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, width, height);
  return context;
}
