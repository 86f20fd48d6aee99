import { readdir, readFile } from 'node:fs/promises';
import { windowsDrives } from './drives-windows';

const removableOnWindows = windowsDrives();

/** Where USB sticks and memory cards are mounted just now. */
export async function removableDrives(): Promise<string[]> {
  if (process.platform === 'win32') return removableOnWindows();
  if (process.platform === 'darwin') {
    // The start-up disk is there too, but as a link.
    const volumes = await readdir('/Volumes', { withFileTypes: true });
    return volumes.filter((entry) => entry.isDirectory()).map(({ name }) => `/Volumes/${name}`);
  }
  return removableMounts(await readFile('/proc/self/mounts', 'utf8').catch(() => ''));
}

/** Reads Linux's table of mounts, in which a space is written \040. */
export function removableMounts(table: string): string[] {
  return [...table.matchAll(/^\/dev\/\S+ (\/(?:media|run\/media|mnt)(?:\/\S+)?) /gm)].map(
    ([, path = '']) =>
      path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8))),
  );
}
