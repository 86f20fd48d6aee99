import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { windowsDrives } from './drives-windows';

const removableOnWindows = windowsDrives();

/** Where USB sticks and memory cards are mounted just now. */
export async function removableDrives(
  platform = process.platform,
  readTable = mountTable,
): Promise<string[]> {
  if (platform === 'win32') return removableOnWindows();
  const table = await readTable(platform).catch(() => '');
  return platform === 'darwin' ? localVolumes(table) : removableMounts(table);
}

async function mountTable(platform: NodeJS.Platform): Promise<string> {
  if (platform !== 'darwin') return readFile('/proc/self/mounts', 'utf8');
  return (await promisify(execFile)('/sbin/mount', { timeout: 15_000 })).stdout;
}

/**
 * Reads macOS's lines of "source on path (type, flags)". The flags decide, since a stick's source
 * is not always under /dev: a share is not "local", and the system's own volumes are "nobrowse".
 */
function localVolumes(table: string): string[] {
  return [...table.matchAll(/^.+? on (\/Volumes\/.+) \((.+)\)$/gm)].flatMap(
    ([, path = '', list = '']) => {
      const flags = list.split(', ');
      // An installer's disk image. A read-only NTFS stick stays, since it can be imported from.
      if (flags.includes('read-only') && ['hfs', 'apfs'].includes(flags[0] ?? '')) return [];
      return flags.includes('local') && !flags.includes('nobrowse') ? [path] : [];
    },
  );
}

/** Reads Linux's table of mounts, in which a space is written \040. */
export function removableMounts(table: string): string[] {
  return [...table.matchAll(/^\/dev\/\S+ (\/(?:media|run\/media|mnt)(?:\/\S+)?) /gm)].map(
    ([, path = '']) =>
      path.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8))),
  );
}
