import { join } from 'node:path';
import { refuse, type Outcome } from '../../shared/outcome';
import type { Saved, Shareable, WebsiteAction, WebsiteChoices } from '../../shared/website';
import { handouts } from '../../site/paper/handouts';
import { poster } from '../../site/paper/poster';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { removableDrives } from '../files/drives';
import { FileLocations, writeOutput } from '../files/locations';
import type { Canvas, Host, Log } from '../ports';
import type { Store } from '../store';
import { buildSite } from './build-site';
import { inPage, lookOf } from './look';
import { writeSite } from './site-folder';
import { sourceInStore, sourceOnDisk, type Source } from './source';
import { Studio } from './studio';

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

export function runInKiosk(action: WebsiteAction, store: Store): Promise<Outcome> {
  return run(action, () => sourceInStore(store), store.options);
}

/** Setup is a process of its own, beside which a kiosk may be running. */
export function runInSetup(action: WebsiteAction, around: Surroundings): Promise<Outcome> {
  return run(action, () => sourceOnDisk(around.dataDir), around);
}

async function run(
  action: WebsiteAction,
  read: () => Source,
  around: Surroundings,
): Promise<Outcome<WebsiteChoices | Saved>> {
  const locations = new FileLocations(around.dataDir, removableDrives);
  try {
    const source = read();
    if (action.type === 'list-choices') {
      const places = (await locations.list()).map(({ path, name }) => ({ path, name }));
      return { ok: true, value: { places, hasDraw: source.edition.day !== null } };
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
  { edition, images }: Source,
  { dataDir, host }: Surroundings,
): Promise<string[]> {
  const studio = new Studio(host);
  if (item === 'site') {
    const { files, warnings } = await buildSite(edition, images, studio);
    await writeSite(path, files, { dataDir });
    return warnings;
  }
  if (item === 'handouts') {
    if (!edition.day) throw new Refused('The handouts need a published draw.');
    writeOutput(path, await host.renderPdf(handouts({ edition, look: lookOf(inPage, {}) })));
    return [];
  }
  const { pictures, warnings } = await studio.photos(images, ['logo', 'heroPhoto']);
  const bytes =
    item === 'poster'
      ? await host.renderPdf(poster({ edition, look: lookOf(inPage, pictures) }))
      : (await studio.picture(edition, pictures, 'square')).bytes;
  writeOutput(path, bytes);
  return warnings;
}
