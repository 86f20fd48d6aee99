import { join } from 'node:path';
import { refuse, type Outcome } from '../../shared/outcome';
import type { Saved, Shareable, WebsiteAction, WebsiteChoices } from '../../shared/website';
import { handouts } from '../../documents/print/handouts';
import { poster } from '../../documents/print/poster';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { removableDrives } from '../os/drives';
import { FileLocations, writeOutput } from '../files/locations';
import type { Canvas, Host, Log } from '../host';
import { buildSite } from './build-site';
import { asDataUrl, pageAssets } from '../../documents/page-assets';
import { writeSite } from './site-folder';
import type { SiteSource } from './load-site-data';
import { ImageRenderer } from './image-renderer';

export interface Surroundings {
  dataDir: string;
  log: Log;
  host: Canvas & Pick<Host, 'renderPdf'>;
}

const names: Record<Shareable, string> = {
  site: 'website',
  poster: 'poster.pdf',
  picture: 'social-picture.png',
  handouts: 'captains-handouts.pdf',
};

export async function runWebsiteAction(
  action: WebsiteAction,
  read: () => SiteSource,
  around: Surroundings,
): Promise<Outcome<WebsiteChoices | Saved>> {
  const locations = new FileLocations(around.dataDir, removableDrives);
  try {
    const source = read();
    if (action.type === 'list-choices') {
      const places = (await locations.list()).map(({ path, name }) => ({ path, name }));
      return { ok: true, value: { places, hasDraw: source.data.day !== null } };
    }
    const path = join(await locations.outputFolder(action.place), names[action.item]);
    const warnings = await save(action.item, path, source, around);
    return { ok: true, value: { path, warnings: [...source.warnings, ...warnings] } };
  } catch (error) {
    if (error instanceof Refused) return refuse(error.message);
    around.log.error(`Saving for the web site failed: ${String(error)}`);
    return refuse(`That did not work: ${causeOf(error)}.`);
  }
}

/** Returns a warning for each picture that was left out. */
async function save(
  item: Shareable,
  path: string,
  { data, images }: SiteSource,
  { dataDir, host }: Surroundings,
): Promise<string[]> {
  const imageRenderer = new ImageRenderer(host, dataDir);
  if (item === 'site') {
    const { files, warnings } = await buildSite(data, images, imageRenderer);
    await writeSite(path, files, { dataDir });
    return warnings;
  }
  if (item === 'handouts') {
    if (!data.day) throw new Refused('The handouts need a published draw.');
    writeOutput(path, await host.renderPdf(handouts({ data, assets: pageAssets(asDataUrl, {}) })));
    return [];
  }
  const { pictures, warnings } = await imageRenderer.photos(images, ['logo', 'heroPhoto']);
  const bytes =
    item === 'poster'
      ? await host.renderPdf(poster({ data, assets: pageAssets(asDataUrl, pictures) }))
      : (await imageRenderer.picture(data, pictures, 'square')).bytes;
  writeOutput(path, bytes);
  return warnings;
}
