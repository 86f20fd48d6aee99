import { createHash } from 'node:crypto';
import { accessSync, constants, linkSync, realpathSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MAX_FILE_KB } from '../../formats/yaml/reader/parse';
import { ignoringErrors } from '../../shared/outcome';
import { Refused } from '../../tournament/refused';
import { readUpTo } from '../files/read-file';
import { moveFile, replaceFile } from '../files/replace-file';
import { syncFolder } from '../files/sync-folder';
import { unusedPath } from '../files/unused-path';

// A text editor takes no lock, so a save checks which version of the file it replaces.

const MAX_FILE_BYTES = MAX_FILE_KB * 1024;

interface FileVersion {
  /** Undefined if the file is missing or cannot be read. */
  bytes: Buffer | undefined;
  version: string;
}

export function readVersion(path: string): FileVersion {
  const file = readUpTo(MAX_FILE_BYTES, path);
  const bytes = 'bytes' in file ? file.bytes : undefined;
  return { bytes, version: versionOf(bytes) };
}

export function versionOf(bytes: Buffer | undefined): string {
  return bytes ? createHash('sha256').update(bytes).digest('hex').slice(0, 12) : 'none';
}

/** The file's bytes. Refuses if it is no longer at this version. */
export function expectVersion(path: string, version: string): Buffer | undefined {
  const now = readVersion(path);
  if (now.version === version) return now.bytes;
  throw new Refused('tournament.yaml was changed elsewhere meanwhile.');
}

/**
 * Replaces one version of the file at once, or refuses. An edit that arrives after the last check
 * goes to the old file, which is then kept. Returns the path that it is kept at.
 */
export function replaceVersion(path: string, version: string, bytes: Buffer): string | undefined {
  const target = ignoringErrors(() => realpathSync(path));
  if (!target) {
    replaceFile(path, bytes);
    return undefined;
  }
  // A rename would also replace a file that was made read-only on purpose.
  accessSync(target, constants.W_OK);

  const [next, previous] = [`${target}.next`, `${target}.previous`];
  try {
    rmSync(previous, { force: true });
    replaceFile(next, bytes, statSync(target).mode);
    expectVersion(target, version);
    // FAT has no hard links.
    ignoringErrors(() => linkSync(target, previous));
    moveFile(next, target);
  } catch (error) {
    for (const leftover of [next, previous]) ignoringErrors(() => rmSync(leftover));
    throw error;
  }
  syncFolder(dirname(target));

  if ([version, 'none'].includes(readVersion(previous).version)) {
    ignoringErrors(() => rmSync(previous));
    return undefined;
  }
  const kept = unusedPath((copy) => join(dirname(target), `tournament.replaced-${copy}.yaml`));
  moveFile(previous, kept);
  return kept;
}
