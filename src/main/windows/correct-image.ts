import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app } from 'electron';
import { isTurnedWebp, uprightWebp } from '../../formats/webp-orientation';
import { settingsText } from '../../formats/yaml/file-text';
import { replaceFile } from '../files/replace-file';
import type { ImagePath } from '../protocol';
import type { Images } from '../settings/images';
import { runInHiddenPage } from './hidden-page';

/** For an image that `needsCorrection`: an SVG that Chromium shows upright and whole. */
export async function correctImage(bytes: Buffer): Promise<string> {
  if (isTurnedWebp(bytes)) return uprightWebp(bytes);
  const text = settingsText(bytes);
  return (await runInHiddenPage(sizeToDrawing, [text])) ?? text;
}

/** Each image's own file, or a corrected copy in the profile. Failing that, the image as it is. */
export function correctedImagePaths(images: () => Images): ImagePath {
  const copies = new Map<string, { version: string; path: Promise<string> }>();

  async function writeCopy(name: string, original: string): Promise<string> {
    const path = join(app.getPath('userData'), 'corrected-images', `${name}.svg`);
    replaceFile(path, await correctImage(await readFile(original)));
    return path;
  }

  return async (name) => {
    const image = new Map(Object.entries(images())).get(name);
    if (!image?.needsCorrection) return image?.path;
    const { path, version } = image;
    if (copies.get(name)?.version !== version)
      copies.set(name, { version, path: writeCopy(name, path).catch(() => path) });
    return copies.get(name)?.path;
  };
}

/** Runs in the page. Gives an SVG the size of what it draws. */
function sizeToDrawing(text: string): string | null {
  // The SVG's scripts and event handlers cannot run in this frame.
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-same-origin');
  const { body } = document.body.appendChild(frame).contentDocument ?? {};
  const svg = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
  if (!body || !(svg instanceof SVGSVGElement) || svg.querySelector('parsererror')) return null;
  body.append(svg);

  // The box leaves out strokes, half of which lies outside their shapes.
  const box = svg.getBBox();
  let margin = 0;
  for (const shape of svg.querySelectorAll<SVGGraphicsElement>('*')) {
    const { stroke, strokeWidth } = getComputedStyle(shape);
    const { a = 0, b = 0 } = (stroke !== 'none' && shape.getCTM?.()) || {};
    margin = Math.max(margin, (Number.parseFloat(strokeWidth) * Math.hypot(a, b)) / 2 || 0);
  }
  const [width, height] = [box.width + 2 * margin, box.height + 2 * margin];
  if (!width || !height) return null;
  svg.setAttribute('viewBox', [box.x - margin, box.y - margin, width, height].join(' '));
  svg.setAttribute('width', String(width));
  svg.setAttribute('height', String(height));
  return new XMLSerializer().serializeToString(svg);
}
