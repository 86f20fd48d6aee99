import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ignoringErrors, messageOf } from '../../shared/outcome';
import type { Log } from '../host';
import { removeStaleLock } from '../settings/write-lock';
import { abandonedStagingFolders, newStagingFolder, removeStagingFolder } from './staging';
import { finishSwap, isSwapPending } from './swap';

const POLL_MS = 5000;
/** In a staging folder in the data folder. It holds the path at which a backup is being written. */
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
