import { join } from 'node:path';
import type { Results } from '../../shared/commands';
import type { Outcome } from '../../shared/outcome';
import type { PublishedItem, WebsiteAction } from '../../shared/website';
import { handouts } from '../../documents/print/handouts';
import { poster } from '../../documents/print/poster';
import { dispatch, refusalFor, type Handlers } from '../actions';
import { removableDrives } from '../os/drives';
import { FileLocations, writeOutput } from '../files/locations';
import type { Canvas, Host, Log } from '../host';
import { buildSite } from './build-site';
import { asDataUrl, pageAssets } from '../../documents/page-assets';
import { sampleWarnings } from './sample-warnings';
import { writeSite } from './site-folder';
import type { SiteSource } from './load-site-data';
import { ImageRenderer } from './image-renderer';
import { logoNames } from './printouts';

interface SaveOptions {
  dataDir: string;
  log: Log;
  host: Canvas & Pick<Host, 'renderPdf'>;
}

const names: Record<PublishedItem, string> = {
  site: 'website',
  poster: 'poster.pdf',
  picture: 'social-picture.png',
  handouts: 'captains-handouts.pdf',
};

export async function runWebsiteAction(
  action: WebsiteAction,
  read: () => SiteSource,
  options: SaveOptions,
): Promise<Outcome> {
  const locations = new FileLocations(options.dataDir, removableDrives);
  const handlers: Handlers<WebsiteAction, Results['website']> = {
    'list-choices': async () => {
      const hasDraw = read().data.day !== null;
      return {
        places: (await locations.list()).map(({ path, name }) => ({ path, name })),
        hasDraw,
      };
    },
    save: async ({ item, place }) => {
      const source = read();
      const path = join(await locations.outputFolder(place), names[item]);
      const warnings = await saveItem(item, path, source, options);
      return {
        path,
        warnings: [...source.warnings, ...sampleWarnings(item, source.data.content), ...warnings],
      };
    },
  };
  try {
    return { ok: true, value: await dispatch(handlers, action) };
  } catch (error) {
    return refusalFor(error, 'Saving for the web site', options.log);
  }
}

/** Returns a warning for each picture that was left out. */
async function saveItem(
  item: PublishedItem,
  path: string,
  { data, images }: SiteSource,
  { dataDir, host }: SaveOptions,
): Promise<string[]> {
  const imageRenderer = new ImageRenderer(host, dataDir);
  if (item === 'site') {
    const { files, warnings } = await buildSite(data, images, imageRenderer, dataDir);
    await writeSite(path, files, { dataDir });
    return warnings;
  }
  if (item === 'handouts') {
    const { pictures, warnings } = await imageRenderer.photos(images, logoNames(data.content));
    const pages = await handouts({ data, assets: pageAssets(asDataUrl, pictures) });
    writeOutput(path, await host.renderPdf(pages));
    return warnings;
  }
  const { pictures, warnings } = await imageRenderer.photos(images, [
    'heroPhoto',
    ...logoNames(data.content),
  ]);
  const bytes =
    item === 'poster'
      ? await host.renderPdf(poster({ data, assets: pageAssets(asDataUrl, pictures) }))
      : (await imageRenderer.picture(data, pictures, 'square')).bytes;
  writeOutput(path, bytes);
  return warnings;
}
