import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Refused } from '../../tournament/refused';
import { causeOf } from '../files/disk-errors';
import { syncFolder } from '../files/sync-folder';
import { unusedPath } from '../files/unused-path';
import { filesOf, readingOf } from './backup-contents';
import { BACKUP_VERSION, checkBackup, listedFile, MANIFEST_NAME, oneByOne } from './manifest';
import { manifestText, type Manifest } from './manifest';

interface Job {
  dataDir: string;
  /** The folder in which the backup gets a folder of its own. */
  parent: string;
  madeAt: string;
  /** Files to take besides the tournament's own. */
  also?: string[];
  /** On this PC, where contacts are for this user alone. A drive must open on any other PC. */
  isPrivate?: boolean;
}

/** Returns its folder once it is flushed and has been read back. A failure leaves nothing behind. */
export async function writeBackup(job: Job): Promise<string> {
  const { dataDir, parent, madeAt, also = [], isPrivate } = job;
  const stem = join(parent, madeAt.replace('T', '-').replace(':', ''));
  await mkdir(parent, { recursive: true, mode: isPrivate ? 0o700 : undefined });
  const folder = unusedPath((copy) => (copy === 1 ? stem : `${stem}-${copy}`));
  await mkdir(folder);
  try {
    const title = readingOf(dataDir).shown?.content?.title ?? '';
    const manifest: Manifest = { version: BACKUP_VERSION, madeAt, title, files: [] };
    await oneByOne([...new Set([...filesOf(dataDir), ...also])], async (path) => {
      const bytes = await readFile(join(dataDir, path)).catch((error: unknown) => {
        throw new Refused(`${path} cannot be read: ${causeOf(error)}.`);
      });
      await writeFlushed(join(folder, path), bytes);
      manifest.files.push(listedFile(path, bytes));
    });
    await writeFlushed(join(folder, MANIFEST_NAME), manifestText(manifest));
    const folders = manifest.files.flatMap(({ path }) => foldersAbove(folder, path));
    for (const each of new Set([...folders, folder, parent, dirname(parent)])) syncFolder(each);
    await checkBackup(folder);
    return folder;
  } catch (error) {
    await rm(folder, { recursive: true, force: true }).catch(() => undefined);
    throw error;
  }
}

export async function writeFlushed(
  path: string,
  data: Buffer | string,
  mode?: number,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, data, { flush: true, mode });
}

/** Those between `root` and a file of a manifest. */
export function foldersAbove(root: string, path: string): string[] {
  const names = path.split('/');
  return names.map((_, depth) => join(root, ...names.slice(0, depth)));
}
