import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { lock } from 'proper-lockfile';
import { z } from 'zod/mini';
import { Refused } from '../../tournament/refused';
import { causeOf, codeOf } from '../files/disk-errors';
import { makeFolder } from '../files/make-folder';
import { profileFolder } from '../files/profile';
import type { KnownFiles } from './mirror';
import type { StoredHost } from './stored-host';

/**
 * What earlier uploads have learned. The kiosk, Setup and --publish share it. It is kept in the
 * cache folder: if it is lost, the next upload compares the host's files instead.
 */
export interface UploadRecord {
  known: KnownFiles;
  /** Set once the host has refused the stored password, which is then not sent again. */
  isPasswordRefused: boolean;
  /** When the oldest change was made that the host still lacks. */
  behindSince: number | null;
}

const recordSchema = z.object({
  hostId: z.string(),
  known: z.array(z.tuple([z.string(), z.object({ size: z.number(), hash: z.string() })])),
  isPasswordRefused: z.boolean(),
  behindSince: z.nullable(z.number()),
});

/** A holder renews its lock, so one that is this old was left by a process that was killed. */
const STALE_MS = 10_000;
const TWO_MINUTES_OF_TRIES = { retries: 600, factor: 1, minTimeout: 200 };

const recordFile = (dataDir: string): string => join(profileFolder(dataDir), 'uploads.json');

export async function readRecord(dataDir: string, host: StoredHost): Promise<UploadRecord> {
  const stored = await readFile(recordFile(dataDir), 'utf8')
    .then((text) => recordSchema.parse(JSON.parse(text)))
    .catch(() => undefined);
  return stored?.hostId === host.id
    ? { ...stored, known: new Map(stored.known) }
    : { known: new Map(), isPasswordRefused: false, behindSince: null };
}

export async function writeRecord(
  dataDir: string,
  host: StoredHost,
  record: UploadRecord,
): Promise<void> {
  const text = JSON.stringify({ ...record, hostId: host.id, known: [...record.known] });
  await writeFile(recordFile(dataDir), Readable.from([text])).catch(cannotWrite(dataDir));
}

/** Runs `upload` while no other process uploads from this data folder. */
export async function withUploadLock<Value>(
  dataDir: string,
  upload: () => Promise<Value>,
): Promise<Value> {
  const release = await acquire(recordFile(dataDir)).catch((error: unknown) => {
    if (codeOf(error) !== 'ELOCKED') return cannotWrite(dataDir)(error);
    throw new Refused('Another upload from this PC is still running.');
  });
  try {
    return await upload();
  } finally {
    await release().catch(() => undefined);
  }
}

async function acquire(file: string): Promise<() => Promise<void>> {
  const lockfilePath = `${file}.lock`;
  makeFolder(join(file, '..'));
  // After the clock is set back, a dead process's lock would not grow stale.
  const renewedAt = (await stat(lockfilePath).catch(() => undefined))?.mtimeMs ?? 0;
  if (renewedAt > Date.now() + STALE_MS) await rm(lockfilePath, { recursive: true, force: true });
  return lock(file, {
    lockfilePath,
    realpath: false,
    stale: STALE_MS,
    retries: TWO_MINUTES_OF_TRIES,
    onCompromised: () => undefined,
  });
}

function cannotWrite(dataDir: string): (error: unknown) => never {
  return (error) => {
    throw new Refused(`${recordFile(dataDir)} cannot be written: ${causeOf(error)}.`);
  };
}
