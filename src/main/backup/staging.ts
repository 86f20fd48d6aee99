import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors } from '../../shared/outcome';
import { codeOf } from '../files/disk-errors';

// A backup or restore is put together in a hidden staging folder, which one rename then makes real.
// The folder holds only copies. It is named for its process, since Setup and the kiosk can both make one.

type StagingKind = 'backing-up' | 'restoring';

const STAGING_NAME = /^\.(?:backing-up|restoring)-(?:(\d+)-)?[a-z\d]{6}$/i;

export function newStagingFolder(parent: string, kind: StagingKind): string {
  return mkdtempSync(join(parent, `.${kind}-${process.pid}-`));
}

export function removeStagingFolder(staging: string): void {
  ignoringErrors(() => rmSync(staging, { recursive: true, force: true }));
}

export function hasRestoreStagingFolder(parent: string): boolean {
  const names = ignoringErrors(() => readdirSync(parent)) ?? [];
  return names.some((name) => name.startsWith('.restoring-'));
}

/** The staging folders that killed processes left. Ask only while this process has none there. */
export function abandonedStagingFolders(parent: string): string[] {
  const names = ignoringErrors(() => readdirSync(parent)) ?? [];
  return names.filter(isAbandoned).map((name) => join(parent, name));
}

function isAbandoned(name: string): boolean {
  const [isStaging, owner] = STAGING_NAME.exec(name) ?? [];
  if (!isStaging) return false;
  // After a restart, a process may get the id that its predecessor had.
  return !owner || Number(owner) === process.pid || hasExited(Number(owner));
}

function hasExited(pid: number): boolean {
  try {
    // Signal 0 only checks that the process exists.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
