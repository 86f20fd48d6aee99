import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { writeFileSync as writeAtomically } from 'atomically';
import { syncFolder } from './sync-folder';

// Windows refuses a rename while a virus scanner reads the new file. Elsewhere no refusal passes.
const RETRY_MS = process.platform === 'win32' ? 1000 : 0;

/** Leaves the old file or the whole new one, which is on the disk before this returns. */
export function replaceFile(path: string, data: string | Uint8Array, mode?: number): void {
  const firstMade = mkdirSync(dirname(path), { recursive: true });
  // The library writes with one call and ignores its count, so a disk that fills up would cut
  // the file short in silence. It is left to flush and rename.
  const fill = (draft: string): void => writeFileSync(draft, data);
  writeAtomically(path, undefined, { mode, timeout: RETRY_MS, tmpCreated: fill });
  syncFolder(dirname(path));
  if (firstMade) syncFolder(dirname(firstMade));
}
