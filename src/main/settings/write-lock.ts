import { rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ignoringErrors } from '../../shared/outcome';
import { Refused } from '../../tournament/refused';
import { codeOf } from '../files/disk-errors';
import { makeFolder } from '../files/make-folder';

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

/** Also removes a lock from the future, which would not grow stale after the clock is set back. */
export function removeStaleLock(dataDir: string): void {
  const path = join(dataDir, LOCK_NAME);
  const renewedAt = ignoringErrors(() => statSync(path, { throwIfNoEntry: false })?.mtimeMs);
  if (renewedAt === undefined || Math.abs(Date.now() - renewedAt) <= STALE_MS) return;
  ignoringErrors(() => rmSync(path, { recursive: true }));
}

async function acquire(dataDir: string): Promise<() => Promise<void>> {
  const lockfilePath = join(dataDir, LOCK_NAME);
  makeFolder(dataDir);
  removeStaleLock(dataDir);
  // The library is loaded on demand, since every start loads this file.
  const { lock } = await import('proper-lockfile');

  // The library's own retries would also wait out a full or read-only disk.
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < deadline) {
    try {
      return await lock(dataDir, { lockfilePath, stale: STALE_MS, onCompromised: () => undefined });
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      await sleep(RETRY_MS);
    }
  }
  throw new Refused('Another save or a restore is still running. Try again in a moment.');
}
