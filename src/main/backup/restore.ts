import { lstatSync, mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RestorePreview } from '../../shared/backup';
import { Refused } from '../../tournament/refused';
import { keepLastGood } from '../settings/last-good';
import { CHOICES_NAME } from '../desk/remembered-choices';
import { writeLoneSave } from '../desk/storage/daily-backups';
import { readTail } from '../desk/storage/log-file';
import { LOG_NAME, NOTHING_SAVED } from '../desk/storage/log-status';
import { setAsideFolder } from '../desk/storage/set-aside';
import { causeOf } from '../files/disk-errors';
import { moveFile } from '../files/replace-file';
import { syncFolder } from '../files/sync-folder';
import { LOGIN_NAME, readLogin } from '../login/credentials';
import { filesOf, backupContentsOf, isFile, readingOf } from './backup-contents';
import { checkBackup, fromNewerVersion, oneByOne, readChecked, type Manifest } from './manifest';
import { HISTORY_FOLDERS, isSafeName } from './own-files';
import { newWorkingCopy, removeWorkingCopy } from './working-copy';
import { foldersAbove, writeBackup, writeFlushed } from './write-backup';

const HOLDS_CONTACTS_OR_LOGIN = /\.(log|csv|json)$/;

/** Checks the whole backup, and changes nothing. */
export async function previewRestore(dataDir: string, backup: string): Promise<RestorePreview> {
  return compare(dataDir, backup, await checkBackup(backup));
}

/**
 * All that is slow or likely to fail comes first: the backup is copied beside the present data, and
 * that data is backed up in turn. Then the files change places at once, so a kiosk that is running
 * on the folder sees one change.
 */
export async function restore(
  dataDir: string,
  backup: string,
  now: string,
): Promise<RestorePreview> {
  const manifest = await checkBackup(backup);
  const copy = await newWorkingCopy(dataDir);
  try {
    await oneByOne(manifest.files, async (file) => {
      const mode = HOLDS_CONTACTS_OR_LOGIN.test(file.path) ? 0o600 : undefined;
      await writeFlushed(join(copy, file.path), await readChecked(backup, file), mode);
    });
    const preview = compare(dataDir, copy, manifest);
    const incoming = prepare(dataDir, copy, manifest, preview);
    const also = incoming.filter((path) => isFile(join(dataDir, path)));
    await writeBackup({
      dataDir,
      parent: setAsideFolder(dataDir),
      madeAt: now,
      also,
      isPrivate: true,
    });
    moveIn(dataDir, copy, incoming);
    return preview;
  } finally {
    await removeWorkingCopy(copy);
  }
}

function compare(dataDir: string, backup: string, { madeAt }: Manifest): RestorePreview {
  if (readTail(join(backup, LOG_NAME)).flaws.has('newer')) throw fromNewerVersion();
  // People know today's password, and may have forgotten the one in the backup.
  const newLogin = readLogin(dataDir) ? null : (readLogin(backup)?.email ?? null);
  return { madeAt, backup: backupContentsOf(backup), present: backupContentsOf(dataDir), newLogin };
}

/** Makes the copy what the data folder is to hold, and returns its files. */
function prepare(
  dataDir: string,
  copy: string,
  { files }: Manifest,
  { newLogin, madeAt }: RestorePreview,
): string[] {
  if (!newLogin) rmSync(join(copy, LOGIN_NAME), { force: true });
  // A running kiosk takes a missing log for an accident, and would write its teams back.
  if (!isFile(join(copy, LOG_NAME)) && isFile(join(dataDir, LOG_NAME))) {
    writeLoneSave(join(copy, LOG_NAME), { ...NOTHING_SAVED, at: madeAt });
  }
  // Beside a longer last good copy, the restored settings would pass for a save that was cut short.
  const { shown } = readingOf(copy);
  if (shown) keepLastGood(copy, shown.text);
  const paths = new Set([...files.map(({ path }) => path), ...filesOf(copy)]);
  return [...paths].filter((path) => isFile(join(copy, path)));
}

function moveIn(dataDir: string, copy: string, incoming: string[]): void {
  try {
    for (const name of [...HISTORY_FOLDERS, CHOICES_NAME]) removeSetAside(join(dataDir, name));
    for (const path of incoming) {
      mkdirSync(dirname(join(dataDir, path)), { recursive: true });
      moveFile(join(copy, path), join(dataDir, path));
    }
  } catch (error) {
    throw new HalfRestored(
      `The restore stopped part way: ${causeOf(error)}. Fix that and restore again. The data from before is whole, under “Set aside”.`,
    );
  }
  for (const folder of new Set(incoming.flatMap((path) => foldersAbove(dataDir, path))))
    syncFolder(folder);
}

/** Spares the names that no backup can hold, since they have not been set aside. Follows no link. */
function removeSetAside(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory())
    return rmSync(path, { recursive: true, force: true });
  for (const name of readdirSync(path).filter(isSafeName)) removeSetAside(join(path, name));
  if (readdirSync(path).length === 0) rmdirSync(path);
}

/** The one failure of a restore that has changed the data folder. */
export class HalfRestored extends Refused {}
