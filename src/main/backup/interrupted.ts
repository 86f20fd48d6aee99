import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors, messageOf } from '../../shared/outcome';
import type { Log } from '../host';
import { LOCK_NAME, removeStaleLock } from '../settings/write-lock';
import { abandonedStagingFolders, hasRestoreStagingFolder } from './staging';
import { newStagingFolder, removeStagingFolder } from './staging';
import { finishSwap, isSwapPending } from './swap';

const POLL_MS = 5000;
/** A file in a staging folder of the data folder, with the path at which a backup is being written. */
const POINTER_NAME = 'target';

/**
 * Finishes a restore that was killed once it was decided, and removes what any other killed restore
 * or backup left. It is synchronous, so that a command with no display can call it. Never throws.
 */
export function recoverInterrupted(dataDir: string, log: Pick<Log, 'warn'>): void {
  finishPendingRestore(dataDir, log);
  for (const staging of abandonedStagingFolders(dataDir)) {
    const target = ignoringErrors(() => readFileSync(join(staging, POINTER_NAME), 'utf8'));
    // This one first, so that a drive that hangs cannot hold up every start.
    removeStagingFolder(staging);
    if (target) for (const onDrive of abandonedStagingFolders(target)) removeStagingFolder(onDrive);
    log.warn('A backup or restore was interrupted. Its unfinished files are removed.');
  }
}

/** Setup can be killed beside a running kiosk, which must not go on with half of a restore. */
export function watchForInterrupted(dataDir: string, log: Log): void {
  setInterval(finishPendingRestore, POLL_MS, dataDir, log).unref();
}

/** Whether a restore by any process is about to replace the season, so that a save would be lost. */
export function isBeingRestored(dataDir: string): boolean {
  // The swap is checked last, since a restore renames its staging folder to begin it.
  if (hasRestoreStagingFolder(dataDir)) {
    // A killed restore leaves its folder until the next start, but stops renewing the lock.
    removeStaleLock(dataDir);
    if (existsSync(join(dataDir, LOCK_NAME))) return true;
  }
  return isSwapPending(dataDir);
}

/** Runs `write` with a note in the data folder of where to clean up if this process is killed. */
export async function withPointerTo<Value>(
  target: string,
  dataDir: string,
  write: () => Promise<Value>,
): Promise<Value> {
  // A full or read-only data folder must not prevent a backup.
  const staging = ignoringErrors(() => newStagingFolder(dataDir, 'backing-up'));
  if (!staging) return write();
  ignoringErrors(() => writeFileSync(join(staging, POINTER_NAME), target, { flush: true }));
  return write().finally(() => removeStagingFolder(staging));
}

function finishPendingRestore(dataDir: string, log: Pick<Log, 'warn'>): void {
  removeStaleLock(dataDir);
  if (!isSwapPending(dataDir)) return;
  try {
    finishSwap(dataDir);
    log.warn('A restore was interrupted, and is now finished.');
  } catch (error) {
    log.warn(messageOf(error));
  }
}
