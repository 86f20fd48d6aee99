import { mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { ignoringErrors } from '../../shared/outcome';
import { Refused } from '../../tournament/refused';

export const LOCK_NAME = 'settings.lock';
/** A holder renews its lock, so one that is this old was left by a process that was killed. */
const STALE_MS = 5000;
const MAX_WAIT_MS = 2 * STALE_MS;
const RETRY_MS = 20;

/**
 * Runs `write` while no other kiosk or Setup changes this data folder's settings or login.
 * It is not reentrant. Throws `Refused` if the other writer takes too long.
 */
export async function withWriteLock<Value>(
  dataDir: string,
  write: () => Value | Promise<Value>,
): Promise<Value> {
  const release = await acquire(dataDir);
  try {
    return await write();
  } finally {
    await release().catch(() => undefined);
  }
}

async function acquire(dataDir: string): Promise<() => Promise<void>> {
  const lockfilePath = join(dataDir, LOCK_NAME);
  mkdirSync(dataDir, { recursive: true });
  // After the clock is set back, a lock left by a power cut would not grow stale.
  const renewedAt = ignoringErrors(() => statSync(lockfilePath).mtimeMs) ?? 0;
  if (renewedAt > Date.now() + STALE_MS) rmSync(lockfilePath, { recursive: true, force: true });

  // The library's own retries would also wait out a full or read-only disk.
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < deadline) {
    try {
      return await lock(dataDir, { lockfilePath, stale: STALE_MS, onCompromised: () => undefined });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
      await sleep(RETRY_MS);
    }
  }
  throw new Refused('Another save or a restore is still running. Try again in a moment.');
}
