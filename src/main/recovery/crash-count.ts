import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const STABLE_AFTER_SECONDS = 600;
const LONGEST_WAIT_MS = 300_000;

/** Records a crash, and returns how many have come in a row. */
export function countCrash(folder: string, uptimeSeconds: number): number {
  const file = join(folder, 'crashes');
  const wasStable = uptimeSeconds > STABLE_AFTER_SECONDS;
  try {
    const before = wasStable || !existsSync(file) ? 0 : Number(readFileSync(file, 'utf8')) || 0;
    mkdirSync(folder, { recursive: true });
    writeFileSync(file, String(before + 1));
    return before + 1;
  } catch {
    // With no way to count, an early crash may well be one of a loop.
    return wasStable ? 1 : Infinity;
  }
}

/** None after the first crash, then 2 s, 4 s, 8 s and so on. */
export function waitAfterCrashes(count: number): number {
  return count <= 1 ? 0 : Math.min(1000 * 2 ** (count - 1), LONGEST_WAIT_MS);
}
