import { setImmediate } from 'node:timers/promises';
import type { PublicSiteData } from '../../documents/public-site-data';
import { textFiles } from '../../documents/website/files';
import type { Images } from '../settings/images';
import { causeOf } from '../files/disk-errors';
import { fontLicenses, asDataUrl, pageAssets, type AssetStore } from '../../documents/page-assets';
import { assetName, signatureOf } from './ownership';
import type { SiteFiles } from './site-folder';
import type { ImageRenderer } from './image-renderer';

/** The site in memory. A picture that cannot be drawn is left out, with a warning. */
export async function buildSite(
  data: PublicSiteData,
  images: Images,
  imageRenderer: ImageRenderer,
): Promise<{ files: SiteFiles; warnings: string[] }> {
  const { pictures, warnings } = await imageRenderer.photos(images);
  try {
    pictures.preview = await imageRenderer.picture(data, pictures, 'wide');
  } catch (error) {
    warnings.push(`The picture for link previews was left out: ${causeOf(error)}.`);
  }
  await imageRenderer.removeUnused();

  const files: SiteFiles = new Map();
  const asFile: AssetStore = (name, _type, bytes) => {
    const path = assetName(name, bytes);
    files.set(path, bytes);
    return path;
  };
  asFile('font-licenses.txt', 'text/plain', Buffer.from(fontLicenses));
  const assets = pageAssets(asFile, pictures, 'site');
  for (const [name, write] of textFiles({ data, assets }, pageAssets(asDataUrl, {}, 'notFound'))) {
    files.set(name, write(signatureOf(name)));
    // Lets a score that arrives meanwhile be saved first.
    await setImmediate();
  }
  return { files, warnings };
}
