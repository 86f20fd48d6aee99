import { lstat, readdir, readFile, realpath, rm, stat } from 'node:fs/promises';
import { isAbsolute, join, relative, sep } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { LATEST } from '../../documents/website/freshness';
import { HOME } from '../../documents/website/page';
import { Refused } from '../../tournament/refused';
import { causeOf, codeOf } from '../files/disk-errors';
import { isAsset, isTemporaryFile, isOurs, mayBeLeftOver } from './ownership';

/** Windows cannot replace a file while a web server, a sync tool or a virus scanner reads it. */
const LOCK_WAIT_MS = process.platform === 'win32' ? 30_000 : 0;

/** The site's files by name within the folder. A page comes after the files that it refers to. */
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
      await writeFile(join(folder, name), Readable.from([data]), { timeout: LOCK_WAIT_MS });
    }
    await removeLeftOvers(folder, files);
  } catch (error) {
    if (error instanceof Refused) throw error;
    const isLocked = LOCK_WAIT_MS > 0 && codeOf(error) === 'EPERM';
    const cause = isLocked
      ? 'another program keeps a file there open, or this user has no permission'
      : causeOf(error);
    throw new Refused(`The web site could not be written to ${folder}: ${cause}.`);
  }
}

/** Whether every file is still there, with the size that it was written with. */
export async function isIntact(folder: string, files: SiteFiles): Promise<boolean> {
  for (const [name, data] of files) {
    const stats = await stat(join(folder, name)).catch(() => undefined);
    if (stats?.size !== Buffer.byteLength(data)) return false;
  }
  return true;
}

export async function requireFolder(folder: string): Promise<void> {
  if (await exists(folder)) return;
  throw new Refused(`There is no folder ${folder}. Make it, or plug its drive in.`);
}

function exists(path: string): Promise<boolean> {
  return stat(path).then(Boolean, () => false);
}

/** Whether `inner` is `outer` or lies within it, by whatever links either is reached. */
export async function contains(outer: string, inner: string): Promise<boolean> {
  const resolved = (path: string): Promise<string> => realpath(path).catch(() => path);
  const way = relative(await resolved(outer), await resolved(inner));
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/**
 * New files come first, so that no link is ever broken, and then the page that most people read.
 * LATEST comes last, since open pages reload when it changes.
 * Refuses before anything is written if a name is taken by someone else's file.
 */
async function filesToWrite(folder: string, files: SiteFiles): Promise<SiteFiles> {
  const added: [string, string | Uint8Array][] = [];
  const changed: typeof added = [];
  const foreign: string[] = [];
  for (const [name, data] of files) {
    const present = await bytesOf(join(folder, name));
    if (!present) added.push([name, data]);
    else if (present.length > 0 && !isAsset(name) && !isOurs(name, present)) foreign.unshift(name);
    else if (!present.equals(Buffer.from(data)))
      changed[name === HOME ? 'unshift' : 'push']([name, data]);
  }
  const isLatest = ([name]: [string, unknown]): number => Number(name === LATEST);
  const inOrder = [...added, ...changed].sort((a, b) => isLatest(a) - isLatest(b));
  if (foreign.length === 0) return new Map(inOrder);
  throw new Refused(
    `${folder} holds ${foreign.join(' and ')}, which the kiosk did not write. Nothing was changed. Choose an empty folder for the web site.`,
  );
}

async function removeLeftOvers(folder: string, files: SiteFiles): Promise<void> {
  const assets = (await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`);
  for (const name of [...(await readdir(folder)), ...assets]) {
    const path = join(folder, name);
    const old = !files.has(name) && mayBeLeftOver(name) && (await bytesOf(path));
    if ((old && isOurs(name, old)) || isTemporaryFile(name, files)) await rm(path, { force: true });
  }
}

/** Undefined if nothing has that name. A link, a folder or a pipe is not read, and is never ours. */
async function bytesOf(path: string): Promise<Buffer | undefined> {
  try {
    return (await lstat(path)).isFile() ? await readFile(path) : Buffer.from('not a file');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}
