import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import type { ImageName } from '../../shared/content';
import type { PublicSiteData } from '../../documents/public-site-data';
import { pictureOf, pictureShapes, type PictureShape } from '../../documents/print/picture';
import type { Images } from '../settings/images';
import { causeOf } from '../files/disk-errors';
import type { Canvas } from '../host';
import type { DrawnImage, ImageToDraw } from '../../shared/drawn-image';
import { asDataUrl, pageAssets, type DrawnImages } from '../../documents/page-assets';

/** The longest side in pixels, by the first word of an image's name. */
const sizes: Record<string, number> = { heroPhoto: 1600, slide: 1200, logo: 480, sponsor: 480 };

/** Scales the organizer's photos and draws the tournament's picture, each again only if it changed. */
export class ImageRenderer {
  private readonly drawn = new Map<string, { from: string; picture: DrawnImage }>();

  constructor(private readonly canvas: Canvas) {}

  /** Only new pixels come out, so a photo's location and an SVG's scripts stay behind. */
  async photos(
    images: Images,
    only?: ImageName[],
  ): Promise<{ pictures: DrawnImages; warnings: string[] }> {
    const pictures: DrawnImages = {};
    const warnings: string[] = [];
    for (const name of Object.keys(images) as ImageName[]) {
      if (only && !only.includes(name)) continue;
      const { path = '', version } = images[name] ?? {};
      // A browser tells the other formats apart by their bytes.
      const type = extname(path).toLowerCase() === '.svg' ? 'image/svg+xml' : 'image/png';
      try {
        pictures[name] = await this.draw(name, `${path} ${version}`, async () => ({
          dataUrl: asDataUrl(name, type, await readFile(path)),
          longestSide: sizes[name.replace(/-\d+$/, '')] ?? 0,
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
    return this.draw(shape, svg, async () => ({
      dataUrl: asDataUrl(shape, 'image/svg+xml', Buffer.from(svg)),
      longestSide: pictureShapes[shape].width,
      // Messaging apps skip a link preview of more than a few hundred KB.
      format: shape === 'wide' ? 'jpeg' : 'png',
    }));
  }

  private async draw(
    name: string,
    from: string,
    read: () => Promise<ImageToDraw>,
  ): Promise<DrawnImage> {
    const kept = this.drawn.get(name);
    if (kept?.from === from) return kept.picture;
    const picture = await this.canvas.drawImage(await read());
    this.drawn.set(name, { from, picture });
    return picture;
  }
}
