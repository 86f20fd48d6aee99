import { resolve } from 'node:path';
import { app } from 'electron';
import { HOME } from '../../documents/website/page';
import { createDemo } from '../desk/demo';
import { exportProfileFolder, removeWithProfile } from '../files/profile';
import { registerScheme } from '../protocol';
import { buildSite } from '../publish/build-site';
import { drawImage } from '../windows/draw-image';
import { writeSite } from '../publish/site-folder';
import { sourceOnDisk } from '../publish/load-site-data';
import { ImageRenderer } from '../publish/image-renderer';
import { tuneChromium } from '../windows/chromium-tuning';
import { lockDown } from '../windows/lockdown';
import type { CliOptions } from './options';

const HEADLESS = '--ozone-platform=headless';

/**
 * Scaling photos needs Chromium, which on Linux looks for a display unless it was started with
 * this switch. So the process starts over, under the same id for whoever waits on it.
 */
export function doWithoutDisplay(): void {
  if (process.platform !== 'linux' || process.argv.includes(HEADLESS)) return;
  process.execve?.(process.execPath, [...process.argv, HEADLESS], process.env);
}

/** Returns the text to print. It takes no lock, so it works beside a running kiosk. */
export async function exportSite(options: CliOptions, folder: string): Promise<string> {
  app.setPath('userData', exportProfileFolder());
  app.disableHardwareAcceleration();
  registerScheme();
  lockDown();
  tuneChromium();
  const { dataDir, now } = options.demo ? await createDemo() : options;
  if (options.demo) process.once('exit', () => removeWithProfile(dataDir));
  const { data, images, warnings } = sourceOnDisk(dataDir, options.now ?? now);

  await app.whenReady();
  const site = await buildSite(data, images, new ImageRenderer({ drawImage }, dataDir));
  await writeSite(resolve(folder), site.files, { dataDir });
  return [
    ...[...warnings, ...site.warnings].map((warning) => `Warning: ${warning}`),
    `Wrote the web site. Its first page is ${resolve(folder, HOME)}`,
  ].join('\n');
}
