import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import type { ImageName } from '../../shared/content';
import type { PublicSiteData } from '../../documents/public-site-data';
import { pictureOf, pictureShapes, type PictureShape } from '../../documents/print/picture';
import type { Images } from '../settings/images';
import { causeOf } from '../files/disk-errors';
import { profileFolder } from '../files/profile';
import type { Canvas } from '../host';
import type { DrawnImage, ImageToDraw } from '../../shared/drawn-image';
import { asDataUrl, pageAssets, type DrawnImages } from '../../documents/page-assets';
import { ImageCache } from './image-cache';

/** The longest side in pixels, by the first word of an image's name. */
const sizes: Record<string, number> = { heroPhoto: 1600, slide: 1200, logo: 480, sponsor: 480 };

/** Scales the organizer's photos and draws the tournament's picture, each again only if it changed. */
export class ImageRenderer {
  private readonly cache: ImageCache;

  constructor(
    private readonly canvas: Canvas,
    dataDir: string,
  ) {
    this.cache = new ImageCache(join(profileFolder(dataDir), 'site-images'));
  }

  /** Draws each image anew, so that a photo's location and an SVG's scripts are not published. */
  async photos(
    images: Images,
    only?: ImageName[],
  ): Promise<{ pictures: DrawnImages; warnings: string[] }> {
    const pictures: DrawnImages = {};
    const warnings: string[] = [];
    for (const name of Object.keys(images) as ImageName[]) {
      if (only && !only.includes(name)) continue;
      const { path = '', version } = images[name] ?? {};
      const longestSide = sizes[name.replace(/-\d+$/, '')] ?? 0;
      try {
        pictures[name] = await this.draw(`${path} ${version} ${longestSide}`, async () => ({
          bytes: await readFile(path),
          isSvg: extname(path).toLowerCase() === '.svg',
          longestSide,
          format: 'webp',
        }));
      } catch (error) {
        warnings.push(`${basename(path)} was left out: ${causeOf(error)}.`);
      }
    }
    return { pictures, warnings };
  }

  picture(
    data: PublicSiteData,
    { logo, heroPhoto }: DrawnImages,
    shape: PictureShape,
  ): Promise<DrawnImage> {
    const svg = pictureOf({ data, assets: pageAssets(asDataUrl, { logo, heroPhoto }) }, shape);
    return this.draw(svg, async () => ({
      bytes: Buffer.from(svg),
      isSvg: true,
      longestSide: pictureShapes[shape].width,
      // Messaging apps skip a link preview of more than a few hundred KB.
      format: shape === 'wide' ? 'jpeg' : 'png',
    }));
  }

  /** Call after drawing all that the site needs. */
  removeUnused(): Promise<void> {
    return this.cache.removeUnused();
  }

  private draw(source: string, read: () => Promise<ImageToDraw>): Promise<DrawnImage> {
    return this.cache.get(source, async () => this.canvas.drawImage(await read()));
  }
}
