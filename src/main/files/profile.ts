import { createHash } from 'node:crypto';
import { realpathSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { makeFolder } from './make-folder';

/** The same short name for every spelling of one data folder's path. */
export function folderKey(dataDir: string): string {
  return createHash('sha256').update(truePath(dataDir)).digest('hex').slice(0, 12);
}

/** Chromium's own files are a cache, and do not belong among those the operator edits. */
export function profileFolder(dataDir: string): string {
  return join(cacheFolder(), 'pond-hockey-kiosk', folderKey(dataDir));
}

/** The profile of --export-site, which must not share that of a running kiosk. */
export function exportProfileFolder(): string {
  return join(cacheFolder(), 'pond-hockey-kiosk', 'export-site');
}

export function removeWithProfile(dataDir: string): void {
  for (const folder of [profileFolder(dataDir), dataDir]) {
    try {
      rmSync(folder, { recursive: true, force: true });
    } catch {
      // Windows keeps files that are still open. They are in its temporary and cache folders.
    }
  }
}

function cacheFolder(): string {
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  const named = process.platform === 'win32' ? 'LOCALAPPDATA' : 'XDG_CACHE_HOME';
  return process.env[named] || join(homedir(), '.cache');
}

function truePath(folder: string): string {
  try {
    makeFolder(folder);
    return realpathSync.native(folder);
  } catch {
    return folder;
  }
}
