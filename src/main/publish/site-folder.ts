import { lstat, readdir, readFile, realpath, rm, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { retryMs } from '../files/replace-file';
import { isAsset, isOurs, mayBeLeftOver } from './ownership';

/** By name within the folder. Written in this order, so a page comes after what it refers to. */
export type SiteFiles = Map<string, string | Uint8Array>;

/**
 * Replaces the kiosk's own files, each in one step, and removes those that it no longer needs.
 * One file at a time and never synchronously: a folder that hangs must hold up nothing else.
 */
export async function writeSite(
  folder: string,
  files: SiteFiles,
  { dataDir, mustExist }: { dataDir: string; mustExist?: boolean },
): Promise<void> {
  try {
    if (await contains(folder, dataDir)) {
      throw new Refused(
        `${folder} holds the kiosk's data, with captains' contacts and the login, which must not be published. Choose a folder of its own for the web site.`,
      );
    }
    for (const [name, data] of await filesToWrite(folder, files)) {
      if (mustExist) await requireFolder(folder);
      // As a stream: given bytes, the library would not notice a full disk cutting them short.
      await writeFile(join(folder, name), Readable.from([data]), { timeout: retryMs() });
    }
    await removeLeftOvers(folder, files);
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new Refused(`The web site could not be written to ${folder}: ${causeOf(error)}.`);
  }
}

export async function requireFolder(folder: string): Promise<void> {
  if (await exists(folder)) return;
  throw new Refused(`There is no folder ${folder}. Make it, or plug its drive in.`);
}

export function exists(path: string): Promise<boolean> {
  return stat(path).then(Boolean, () => false);
}

/** Whether `inner` is `outer` or lies within it, by whatever links either is reached. */
export async function contains(outer: string, inner: string): Promise<boolean> {
  const resolved = (path: string): Promise<string> => realpath(path).catch(() => path);
  const way = relative(await resolved(outer), await resolved(inner));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Refuses before anything is written if a name is taken by someone else's file. */
async function filesToWrite(folder: string, files: SiteFiles): Promise<SiteFiles> {
  const changed: SiteFiles = new Map();
  const foreign: string[] = [];
  for (const [name, data] of files) {
    const present = await bytesOf(join(folder, name));
    if (present && !isAsset(name) && !isOurs(name, present)) foreign.unshift(name);
    if (!present?.equals(Buffer.from(data))) changed.set(name, data);
  }
  if (foreign.length === 0) return changed;
  throw new Refused(
    `${folder} holds ${foreign.join(' and ')}, which the kiosk did not write. Nothing was changed. Choose an empty folder for the web site.`,
  );
}

async function removeLeftOvers(folder: string, files: SiteFiles): Promise<void> {
  const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
  for (const name of [...(await readdir(folder)), ...assets]) {
    if (files.has(name) || !mayBeLeftOver(name)) continue;
    const present = await bytesOf(join(folder, name));
    if (present && isOurs(name, present)) await rm(join(folder, name), { force: true });
  }
}

/** Undefined if nothing has that name, and empty for a link, a folder or a pipe. */
async function bytesOf(path: string): Promise<Buffer | undefined> {
  try {
    return (await lstat(path)).isFile() ? await readFile(path) : Buffer.alloc(0);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
    throw error;
  }
}
