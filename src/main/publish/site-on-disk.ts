import type { RehearsalStart } from '../clock';
import type { Canvas } from '../host';
import { buildSite } from './build-site';
import { ImageRenderer } from './image-renderer';
import { sourceOnDisk } from './load-site-data';
import type { SiteFiles } from './site-folder';

/** The site of a data folder, for a process that is not its kiosk. */
export async function siteOnDisk(
  dataDir: string,
  canvas: Canvas,
  now?: RehearsalStart,
): Promise<{ files: SiteFiles; warnings: string[] }> {
  const { data, images, warnings } = sourceOnDisk(dataDir, now);
  const site = await buildSite(data, images, new ImageRenderer(canvas, dataDir), dataDir);
  return { files: site.files, warnings: [...warnings, ...site.warnings] };
}
