import { closeSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { parseAsEarlierRelease } from '../../formats/yaml/earlier-defaults';
import { settingsText } from '../../formats/yaml/file-text';
import { MAX_FILE_KB } from '../../formats/yaml/reader/parse';
import { ignoringErrors } from '../../shared/outcome';
import { readUpTo } from '../files/read-file';
import { replaceFile } from '../files/replace-file';

// The copy is the organizer's own text under one added note, so it can be put back by hand.

export const LAST_GOOD_NAME = 'tournament.last-good.yaml';
/** The copy's first line. It is here, not in a file of its own, so that every backup has it. */
const FORMAT_NOTE = '# Pond Hockey Kiosk settings, format 2\n';

export function lastGoodPath(dataDir: string): string {
  return join(dataDir, LAST_GOOD_NAME);
}

export function readLastGood(dataDir: string): string | undefined {
  const copy = readCopy(dataDir);
  return copy?.startsWith(FORMAT_NOTE) ? copy.slice(FORMAT_NOTE.length) : copy;
}

/** A folder of an earlier release stays one until its settings are upgraded. */
export function keepLastGood(
  dataDir: string,
  text: string,
  isUpgraded = !isFromEarlierRelease(dataDir),
): void {
  const copy = isUpgraded ? FORMAT_NOTE + text : text;
  if (readCopy(dataDir) !== copy) replaceFile(lastGoodPath(dataDir), copy);
}

/**
 * Whether an earlier release has used this data folder or backup, and its settings still rely on
 * that release's defaults. A folder that holds only a file written by hand was never used.
 */
export function isFromEarlierRelease(dataDir: string): boolean {
  const copy = readCopy(dataDir);
  if (copy?.startsWith(FORMAT_NOTE)) return false;
  const isWhole = copy !== undefined && parseAsEarlierRelease(copy).content !== null;
  return isWhole || ignoringErrors(() => hasEarlierSeasonLog(dataDir)) === true;
}

function readCopy(dataDir: string): string | undefined {
  // As UTF-8, a text can take three times the bytes that it took as Windows-1252.
  const file = readUpTo(3 * MAX_FILE_KB * 1024, lastGoodPath(dataDir));
  return 'bytes' in file ? settingsText(file.bytes) : undefined;
}

/** Earlier releases wrote versions 1 to 3 of the log, and began each line with the version. */
function hasEarlierSeasonLog(dataDir: string): boolean {
  const start = Buffer.alloc(16);
  const file = openSync(join(dataDir, 'season.log'), 'r');
  try {
    readSync(file, start);
  } finally {
    closeSync(file);
  }
  return /^\s*\{"version":[123],/.test(start.toString());
}
