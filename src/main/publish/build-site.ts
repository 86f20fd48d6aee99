import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { PageAssets, PublicSiteData } from '../../documents/public-site-data';
import { textFiles } from '../../documents/website/files';
import type { Images } from '../settings/images';
import { causeOf } from '../files/disk-errors';
import {
  artStyle,
  asDataUrl,
  fontLicenses,
  pageAssets,
  type AssetStore,
} from '../../documents/page-assets';
import refreshScript from '../../documents/website/refresh.js?raw';
import { assetName, signatureOf } from './ownership';
import type { SiteFiles } from './site-folder';
import { readSiteHistory, writeSiteHistory } from './site-history';
import type { ImageRenderer } from './image-renderer';

/**
 * The site in memory. A file whose content is as it was last time has the same bytes. A picture that
 * cannot be drawn is left out, with a warning.
 */
export async function buildSite(
  data: PublicSiteData,
  images: Images,
  imageRenderer: ImageRenderer,
  dataDir: string,
): Promise<{ files: SiteFiles; warnings: string[] }> {
  const { pictures, warnings } = await imageRenderer.photos(images);
  try {
    pictures.preview = await imageRenderer.picture(data, pictures, 'wide');
    if (data.day) {
      pictures.invitation = await imageRenderer.picture(
        { ...data, champions: [] },
        pictures,
        'wide',
      );
    }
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
  const withArt = (store: AssetStore, { css, images }: PageAssets): PageAssets => ({
    css: css + artStyle(store, data.content),
    images,
  });
  const parts = {
    data,
    assets: {
      ...withArt(asFile, pageAssets(asFile, pictures, 'site')),
      script: asFile('refresh.js', 'text/javascript', Buffer.from(refreshScript)),
    },
    selfContained: withArt(asDataUrl, pageAssets(asDataUrl, {}, 'notFound')),
    signatureOf,
  };
  const earlier = await readSiteHistory(dataDir);
  const history = { ...earlier };
  for (const [name, text] of textFiles(parts, history)) {
    files.set(name, text);
    // Lets a score that arrives meanwhile be saved first.
    await setImmediate();
  }
  try {
    if (!isDeepStrictEqual(history, earlier)) await writeSiteHistory(dataDir, history);
  } catch (error) {
    warnings.push(
      `What was published could not be noted in ${dataDir}: ${causeOf(error)}. Calendars may keep a game that is dropped later.`,
    );
  }
  return { files, warnings };
}
