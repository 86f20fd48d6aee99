import { rmdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { ignoringErrors } from '../../shared/outcome';
import { Refused } from '../../tournament/refused';
import { makeFolder } from '../files/make-folder';
import { moveFile } from '../files/replace-file';
import { syncFolder } from '../files/sync-folder';
import { unusedPath } from '../files/unused-path';
import { loadFolderSettings } from '../settings/load';
import { filesToBackUp } from './backup-files';
import { abandonedStagingFolders, newStagingFolder, removeStagingFolder } from './staging';
import { DRIVE_FOLDER } from './find-backups';
import { HashingReader } from './hashing-reader';
import { withPointerTo } from './interrupted';
import { BACKUP_VERSION, checkBackup, MANIFEST_NAME, oneByOne } from './manifest';
import { manifestText, type Manifest } from './manifest';
import { storedNames } from './portable-names';
import { entriesIn } from './swap';

interface BackupJob {
  dataDir: string;
  /** A drive, or a chosen folder. */
  place: string;
  madeAt: string;
  /** Throws unless `place` is still on the drive that was chosen. */
  checkDrive(this: void): Promise<void>;
}

/** Returns the backup's folder once it is whole on the drive. A failure leaves nothing behind. */
export function backUp({ dataDir, place, madeAt, checkDrive }: BackupJob): Promise<string> {
  const parent = basename(place) === DRIVE_FOLDER ? place : join(place, DRIVE_FOLDER);
  return withPointerTo(parent, dataDir, async () => {
    await checkDrive();
    makeFolder(parent);
    let staging: string | undefined;
    try {
      // A killed backup's files are still here if the drive was absent at the next start.
      for (const abandoned of abandonedStagingFolders(parent)) removeStagingFolder(abandoned);
      staging = newStagingFolder(parent, 'backing-up');
      // The backup goes into a subfolder, since only this user can read a staging folder.
      const copy = join(staging, 'backup');
      await writeBackup(dataDir, copy, filesToBackUp(dataDir), madeAt);
      await checkDrive();
      const folder = newBackupPath(parent, madeAt);
      moveFile(copy, folder);
      return folder;
    } catch (error) {
      // A drive that has gone is the cause of whatever else failed.
      await checkDrive();
      throw error;
    } finally {
      if (staging) removeStagingFolder(staging);
      // This removes only an empty folder.
      if (parent !== place) ignoringErrors(() => rmdirSync(parent));
      for (const folder of [parent, dirname(parent)]) syncFolder(folder);
    }
  });
}

export function newBackupPath(parent: string, madeAt: string): string {
  const stem = join(parent, madeAt.replace('T', '-').replace(':', ''));
  return unusedPath((copy) => (copy === 1 ? stem : `${stem}-${copy}`));
}

/** Copies these files and a manifest into a new folder, flushes them, and reads them back. */
export async function writeBackup(
  dataDir: string,
  folder: string,
  paths: string[],
  madeAt: string,
): Promise<void> {
  const title = loadFolderSettings(dataDir).shown?.content?.title ?? '';
  const manifest: Manifest = { version: BACKUP_VERSION, madeAt, title, files: [] };
  const names = storedNames(paths);
  await oneByOne(paths, async (path, index) => {
    const reader = new HashingReader(
      join(dataDir, path),
      (cause) => new Refused(`${path} cannot be read: ${cause}.`),
    );
    const storedAs = names[index] ?? path;
    await writeFlushed(join(folder, storedAs), reader.chunks());
    manifest.files.push({ path, ...(storedAs !== path && { storedAs }), ...reader.digest() });
  });
  await writeFlushed(join(folder, MANIFEST_NAME), manifestText(manifest));
  syncFolders(folder);
  await checkBackup(folder);
}

/** Fails if the file exists, as where two names differ only in case. */
export async function writeFlushed(
  path: string,
  data: AsyncIterable<Buffer> | string,
  mode?: number,
): Promise<void> {
  makeFolder(dirname(path));
  await writeFile(path, data, { flag: 'wx', flush: true, mode });
}

export function syncFolders(root: string): void {
  for (const { path, isFolder } of entriesIn(root)) if (isFolder) syncFolder(join(root, path));
}
