import { readFile } from 'node:fs/promises';
import { stampOf } from '../files/read-file';
import type { ImagePath } from '../protocol';
import { isSvgPath } from '../settings/images';
import { drawImage } from './draw-image';

// The settings are where an SVG that is slow to draw gets replaced, so it must not freeze them.
// The functions here draw it in a hidden page, which has a time limit.

const THUMBNAIL_SIDE = 360;
const PREVIEW_SIDE = 1920;

/** Draws the thumbnail of an SVG, or of an image that `needsCorrection`. */
export function drawThumbnail(bytes: Buffer, path: string): Promise<Uint8Array> {
  return draw(bytes, path, THUMBNAIL_SIDE);
}

/** For Setup's preview: serves an SVG only once it has been drawn in time. */
export function withoutSlowSvgs(imagePath: ImagePath): ImagePath {
  const trials = new Map<string, Promise<boolean>>();
  return async (name) => {
    const path = await imagePath(name);
    if (!path || !isSvgPath(path)) return path;
    const key = `${path} ${stampOf(path)}`;
    const trial =
      trials.get(key) ??
      readFile(path)
        .then((bytes) => draw(bytes, path, PREVIEW_SIDE))
        .then(Boolean, () => false);
    trials.set(key, trial);
    return (await trial) ? path : undefined;
  };
}

async function draw(bytes: Buffer, path: string, longestSide: number): Promise<Uint8Array> {
  return (await drawImage({ bytes, isSvg: isSvgPath(path), longestSide, format: 'webp' })).bytes;
}
