import { once } from 'node:events';
import { WebContentsView } from 'electron';
import type { DrawnImage, ImageToDraw } from '../../shared/drawn-image';
import { lockedPreferences } from './lockdown';

// Unlike `nativeImage`, Chromium's canvas reads every format that the lobby shows, turns a photo
// upright, and works outside the main process.

const CLOSE_AFTER_MS = 1000;

let view: WebContentsView | undefined;
let closing: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Draws in a page that belongs to no window, so it needs no display. */
export function drawImage(drawing: ImageToDraw): Promise<DrawnImage> {
  const picture = queue.then(() => drawInView(drawing));
  queue = picture.catch(() => undefined);
  return picture;
}

async function drawInView(drawing: ImageToDraw): Promise<DrawnImage> {
  clearTimeout(closing);
  const stopListening = new AbortController();
  try {
    if (!view || view.webContents.isCrashed()) {
      closeView();
      view = new WebContentsView({ webPreferences: { ...lockedPreferences, partition: 'canvas' } });
      await view.webContents.loadURL('about:blank');
    }
    const page = view.webContents;
    // A script whose process dies never answers.
    const gone = once(page, 'render-process-gone', stopListening).then(() => null);
    const script = `(${drawInPage.toString()})(${JSON.stringify(drawing)})`;
    const drawn: EncodedImage | null = await Promise.race([page.executeJavaScript(script), gone]);
    if (!drawn) throw new Error('it is damaged or too large');
    const { base64, ...facts } = drawn;
    return { ...facts, format: drawing.format, bytes: Buffer.from(base64, 'base64') };
  } finally {
    stopListening.abort();
    closing = setTimeout(closeView, CLOSE_AFTER_MS);
  }
}

function closeView(): void {
  view?.webContents.close();
  view = undefined;
}

interface EncodedImage extends Omit<DrawnImage, 'bytes' | 'format'> {
  base64: string;
}

/** Runs in the page as text, so it can use nothing from this file. */
async function drawInPage({
  dataUrl,
  longestSide,
  format,
}: ImageToDraw): Promise<EncodedImage | null> {
  const image = new Image();
  const hasLoaded = await new Promise((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
    image.src = dataUrl;
  });
  if (!hasLoaded) return null;

  const fit = longestSide / Math.max(image.naturalWidth, image.naturalHeight);
  const scale = dataUrl.startsWith('data:image/svg') ? fit : Math.min(fit, 1);
  const width = Math.max(Math.round(image.naturalWidth * scale), 1);
  const height = Math.max(Math.round(image.naturalHeight * scale), 1);
  const drawAt = (size: { width: number; height: number }): CanvasRenderingContext2D => {
    const canvas = Object.assign(document.createElement('canvas'), size);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('there is no memory to draw it in');
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, size.width, size.height);
    return context;
  };
  const [, base64 = ''] = drawAt({ width, height })
    .canvas.toDataURL(`image/${format}`, 0.85)
    .split(',');

  // Pale: see-through in places, and nearly white where it is not.
  const { data } = drawAt({ width: 32, height: 32 }).getImageData(0, 0, 32, 32);
  let [cover, darkness] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = data.subarray(at, at + 4);
    cover += alpha / 255;
    darkness += (alpha / 255) * (1 - (red + green + blue) / (3 * 255));
  }
  return { base64, width, height, isPale: cover < 0.95 * 32 * 32 && darkness < cover / 5 };
}
