import { rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { RestorePreview } from '../../shared/backup';
import { keepHigherSequences } from '../calendar-sequences';
import { CHOICES_NAME } from '../desk/remembered-choices';
import { writeLoneSave } from '../desk/storage/daily-backups';
import { readTail } from '../desk/storage/log-file';
import { LOG_NAME, NOTHING_SAVED } from '../desk/storage/log-status';
import { setAsideFolder } from '../desk/storage/set-aside';
import { makeFolder } from '../files/make-folder';
import { LOGIN_NAME, readLogin } from '../login/credentials';
import { prepareRestoredSettings } from '../settings/upgrade';
import { withWriteLock } from '../settings/write-lock';
import { backupContentsOf, listNames } from './backup-contents';
import { belongsInBackup, filesToBackUp, HISTORY_FOLDERS, isFile } from './backup-files';
import { SITE_HISTORY_NAME } from './backup-files';
import { newStagingFolder, removeStagingFolder } from './staging';
import { checkBackup, fromNewerVersion, oneByOne, readListedFile } from './manifest';
import { readManifest, type Manifest } from './manifest';
import { isValidOnWindows, substituteName } from './portable-names';
import { beginSwap, stagingParts, entriesIn, finishSwap, isSwapPending } from './swap';
import { newBackupPath, syncFolders, writeBackup, writeFlushed } from './write-backup';

const HOLDS_CONTACTS_OR_LOGIN = /\.(log|csv|json)$/;

/** Checks the whole backup, and changes nothing. */
export async function previewRestore(dataDir: string, backup: string): Promise<RestorePreview> {
  return compare(dataDir, backup, await checkBackup(backup));
}

/**
 * All that is slow or likely to fail is done in a staging folder: the backup is copied into it, and
 * so is the present data. The swap then only renames and removes.
 */
export async function restore(
  dataDir: string,
  backup: string,
  now: string,
): Promise<RestorePreview> {
  const manifest = readManifest(backup);
  // The lock and the staging folder together stop a running kiosk from saving meanwhile.
  return withWriteLock(dataDir, async () => {
    // The lock's last holder may have been killed.
    if (isSwapPending(dataDir)) finishSwap(dataDir);
    const staging = newStagingFolder(dataDir, 'restoring');
    try {
      const copy = join(staging, stagingParts.files);
      const renamed = await copyFiles(backup, manifest, copy);
      const preview = compare(dataDir, copy, manifest);
      adaptToThisPc(dataDir, copy, preview);
      await keepWhatPhonesHave(dataDir, copy);
      await planSwap(dataDir, staging, now);
      beginSwap(dataDir, staging);
      finishSwap(dataDir);
      const warning = `This PC cannot hold every name, so these have another: ${listNames(renamed)}.`;
      if (renamed.length > 0) preview.backup.warnings.push(warning);
      return preview;
    } finally {
      removeStagingFolder(staging);
    }
  });
}

/** Returns each file that had to take another name, as "old (now new)". */
async function copyFiles(backup: string, { files }: Manifest, copy: string): Promise<string[]> {
  const renamed: string[] = [];
  await oneByOne(files, async (file, index) => {
    const mode = HOLDS_CONTACTS_OR_LOGIN.test(file.path) ? 0o600 : undefined;
    const write = (path: string): Promise<void> =>
      writeFlushed(join(copy, path), readListedFile(backup, file), mode);
    const writeRenamed = (): Promise<void> => {
      // The next backup or restore accepts a file only from such a folder.
      const folder = HISTORY_FOLDERS.find((name) => file.path.startsWith(`${name}/`)) ?? 'images';
      const path = `${folder}/${substituteName(file.path, index)}`;
      renamed.push(`${file.path} (now ${path})`);
      return write(path);
    };
    // Windows would take a colon or a backslash for something else, and report no error.
    if (process.platform === 'win32' && !isValidOnWindows(file.path)) return writeRenamed();
    return write(file.path).catch((error: NodeJS.ErrnoException) => {
      if (['EEXIST', 'EINVAL', 'ENOENT'].includes(error.code ?? '')) return writeRenamed();
      throw error;
    });
  });
  return renamed;
}

function compare(dataDir: string, backup: string, manifest: Manifest): RestorePreview {
  if (readTail(join(backup, LOG_NAME)).flaws.has('newer')) throw fromNewerVersion();
  // People know today's password, and may have forgotten the one in the backup.
  const newLogin = readLogin(dataDir) ? null : (readLogin(backup)?.email ?? null);
  return {
    madeAt: manifest.madeAt,
    backup: backupContentsOf(backup, manifest),
    present: backupContentsOf(dataDir),
    newLogin,
  };
}

/** Makes the copy what the data folder is to hold. */
function adaptToThisPc(dataDir: string, copy: string, { newLogin, madeAt }: RestorePreview): void {
  prepareRestoredSettings(copy);
  if (!newLogin) rmSync(join(copy, LOGIN_NAME), { force: true });
  // A running kiosk takes a missing log for an accident, and would write its teams back.
  if (!isFile(join(copy, LOG_NAME)) && isFile(join(dataDir, LOG_NAME))) {
    writeLoneSave(join(copy, LOG_NAME), { ...NOTHING_SAVED, at: madeAt });
  }
}

/** Phones may hold calendar entries from both PCs, so the two records are joined. */
async function keepWhatPhonesHave(dataDir: string, copy: string): Promise<void> {
  keepHigherSequences(dataDir, copy);
  if (![dataDir, copy].every((folder) => isFile(join(folder, SITE_HISTORY_NAME)))) return;
  const { joinSiteHistories } = await import('../publish/site-history');
  await joinSiteHistories(dataDir, copy);
}

/** Stages a backup of all that the swap replaces or removes, and the list of the latter. */
async function planSwap(dataDir: string, staging: string, now: string): Promise<void> {
  const incoming = new Map(
    entriesIn(join(staging, stagingParts.files)).map(({ path, isFolder }) => [path, isFolder]),
  );
  const replaced = [...incoming.keys()].filter(
    (path) => belongsInBackup(path) && isFile(join(dataDir, path)),
  );
  // Contacts on this PC are for this user alone.
  makeFolder(setAsideFolder(dataDir), 0o700);
  const name = basename(newBackupPath(setAsideFolder(dataDir), now));
  const present = [...new Set([...filesToBackUp(dataDir), ...replaced])];
  await writeBackup(dataDir, join(staging, stagingParts.setAside, name), present, now);

  const toRemove = [...HISTORY_FOLDERS, CHOICES_NAME]
    .flatMap((top) => entriesIn(dataDir, top))
    .flatMap(({ path, isFolder }) => (incoming.get(path) === isFolder ? [] : path));
  await writeFlushed(join(staging, stagingParts.toRemove), JSON.stringify(toRemove));
  syncFolders(staging);
}
