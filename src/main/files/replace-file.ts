import { renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { codeOf } from './disk-errors';
import { makeFolder } from './make-folder';
import { syncFolder } from './sync-folder';

const MAY_BE_A_LOCK = new Set(['EPERM', 'EBUSY', 'EACCES']);

/** Windows refuses a rename while a virus scanner or a sync tool reads the file. No other does. */
export function retryMs(platform = process.platform): number {
  return platform === 'win32' ? 1000 : 0;
}

/** Leaves the old file or the whole new one, which is on the disk before this returns. */
export function replaceFile(
  path: string,
  data: string | Uint8Array,
  mode?: number,
  platform = process.platform,
): void {
  const firstMade = makeFolder(dirname(path));
  // The library writes with one call and ignores its count, so a disk that fills up would cut
  // the file short in silence. It is left to flush and rename.
  const fill = (temporary: string): void => writeFileSync(temporary, data);
  writeAtomically(path, undefined, { mode, timeout: retryMs(platform), tmpCreated: fill });
  syncFolder(dirname(path));
  if (firstMade) syncFolder(dirname(firstMade));
}

/** A rename that outlasts a passing lock, as the one in `replaceFile` does. */
export function moveFile(from: string, to: string, platform = process.platform): void {
  const deadline = performance.now() + retryMs(platform);
  for (;;) {
    try {
      return renameSync(from, to);
    } catch (error) {
      const code = codeOf(error);
      if (!MAY_BE_A_LOCK.has(code) || performance.now() >= deadline) throw error;
    }
  }
}
