import { groundOf } from '../../shared/art/ground';
import type { DrawnImage, ImageToDraw } from '../../shared/drawn-image';
import { needsCorrection } from '../settings/images';
import { correctImage } from './correct-image';
import { runInHiddenPage } from './hidden-page';

// Unlike `nativeImage`, Chromium's canvas reads every format that the lobby shows, turns a photo
// upright, and works outside the main process.

/** The side of the small copy that `groundOf` judges. */
const SAMPLE_SIDE = 96;

/** Needs no display. */
export async function drawImage(wanted: ImageToDraw): Promise<DrawnImage> {
  const { longestSide, format } = wanted;
  const original = Buffer.from(wanted.bytes.buffer, wanted.bytes.byteOffset, wanted.bytes.length);
  const isCorrected = needsCorrection(original);
  const bytes = isCorrected ? Buffer.from(await correctImage(original)) : original;
  const isSvg = isCorrected || wanted.isSvg;
  // A browser tells the other formats apart by their bytes.
  const file = { type: isSvg ? 'image/svg+xml' : 'image/png', bytes };
  const drawn = await runInHiddenPage(
    drawInPage,
    [{ isSvg, longestSide, format }, SAMPLE_SIDE],
    file,
  );
  if (!drawn) throw new Error('it is damaged or too large');
  const { base64, sample, ...size } = drawn;
  const data = Uint8ClampedArray.from(sample);
  const ground = groundOf({ data, width: SAMPLE_SIDE, height: SAMPLE_SIDE });
  return { ...size, ...ground, format, bytes: Buffer.from(base64, 'base64') };
}

interface PageDrawing extends Pick<DrawnImage, 'width' | 'height'> {
  base64: string;
  sample: Uint8ClampedArray;
}

/** Runs in the page as text, so it can use nothing from this file. */
async function drawInPage(
  { isSvg, longestSide, format }: Omit<ImageToDraw, 'bytes'>,
  sampleSide: number,
): Promise<PageDrawing | null> {
  let url = 'file';
  if (isSvg) {
    // From any other kind of URL, an SVG that holds HTML would make the canvas unreadable.
    const [reader, blob] = [new FileReader(), await (await fetch(url)).blob()];
    await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsDataURL(blob));
    url = reader.result as string;
  }
  const image = new Image();
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = url;
  });
  if (!hasLoaded) return null;

  const fit = longestSide / Math.max(image.naturalWidth, image.naturalHeight);
  const scale = isSvg ? fit : Math.min(fit, 1);
  const width = Math.max(Math.round(image.naturalWidth * scale), 1);
  const height = Math.max(Math.round(image.naturalHeight * scale), 1);
  const draw = (source: CanvasImageSource, w: number, h: number): CanvasRenderingContext2D => {
    const canvas = Object.assign(document.createElement('canvas'), { width: w, height: h });
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('there is no memory to draw it in');
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, w, h);
    return context;
  };
  const { canvas } = draw(image, width, height);
  const [, base64 = ''] = canvas.toDataURL(`image/${format}`, 0.85).split(',');
  const { data } = draw(canvas, sampleSide, sampleSide).getImageData(0, 0, sampleSide, sampleSide);
  return { base64, width, height, sample: data };
}
