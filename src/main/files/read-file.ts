import { readFileSync, statSync } from 'node:fs';
import { messageOf } from '../../shared/outcome';

export type FileRead =
  | { bytes: Buffer }
  | { failure: 'missing' | 'too large' }
  | { failure: 'unreadable'; reason: string };

/** Checks the size and type first, so that a huge file or a pipe cannot hold up the kiosk. */
export function readUpTo(mostBytes: number, path: string): FileRead {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return { failure: 'missing' };
    if (!stats.isFile()) return { failure: 'unreadable', reason: 'it is not an ordinary file' };
    return stats.size > mostBytes ? { failure: 'too large' } : { bytes: readFileSync(path) };
  } catch (error) {
    return { failure: 'unreadable', reason: messageOf(error) };
  }
}

/** Differs whenever the file has been written, replaced, removed or given other permissions. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join('-') : 'missing';
  } catch {
    return 'unreadable';
  }
}
