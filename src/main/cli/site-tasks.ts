import { resolve } from 'node:path';
import { app } from 'electron';
import { HOME } from '../../documents/website/page';
import { Refused } from '../../tournament/refused';
import { createDemo } from '../desk/demo';
import { exportProfileFolder, removeWithProfile } from '../files/profile';
import { registerScheme } from '../protocol';
import { writeSite, type SiteFiles } from '../publish/site-folder';
import { siteOnDisk } from '../publish/site-on-disk';
import { tuneChromium } from '../windows/chromium-tuning';
import { drawImage } from '../windows/draw-image';
import { lockDown } from '../windows/lockdown';
import { publish, setHost } from './host-tasks';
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

/** Runs --set-host, --export-site and --publish, in that order. They work beside a running kiosk. */
export async function runSiteFlags(options: CliOptions): Promise<string> {
  if (options.demo && (options['set-host'] || options.publish)) {
    throw new Refused('A demo never uploads. Leave out --demo.');
  }
  app.setPath('userData', exportProfileFolder());
  app.disableHardwareAcceleration();
  registerScheme();
  lockDown();
  tuneChromium();
  const { dataDir, now } = options.demo ? await createDemo() : options;
  if (options.demo) process.once('exit', () => removeWithProfile(dataDir));
  await app.whenReady();

  const lines: string[] = [];
  const build = async (): Promise<SiteFiles> => {
    const { files, warnings } = await siteOnDisk(dataDir, { drawImage }, options.now ?? now);
    lines.push(...warnings.map((warning) => `Warning: ${warning}`));
    return files;
  };
  if (options['set-host']) lines.push(await setHost(dataDir, options['set-host']));
  if (options['export-site']) {
    const folder = resolve(options['export-site']);
    await writeSite(folder, await build(), { dataDir });
    lines.push(`Wrote the web site. Its first page is ${resolve(folder, HOME)}`);
  }
  if (options.publish) lines.push(await publish(dataDir, build));
  return [...new Set(lines)].join('\n');
}
