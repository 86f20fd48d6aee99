import { join } from 'node:path';
import { decodeText } from '../../formats/decode-text';
import { replaceFile } from '../files/replace-file';
import { readUpTo } from '../files/read-file';
import { MAX_FILE_KB } from '../../formats/yaml/reader/parse';

// The copy is the operator's own text, so it has no format of its own and can be put back by hand.

export const LAST_GOOD_NAME = 'tournament.last-good.yaml';

export function lastGoodPath(dataDir: string): string {
  return join(dataDir, LAST_GOOD_NAME);
}

export function readLastGood(dataDir: string): string | undefined {
  // As UTF-8, a text can take three times the bytes that it took as Windows-1252.
  const file = readUpTo(3 * MAX_FILE_KB * 1024, lastGoodPath(dataDir));
  return 'bytes' in file ? decodeText(file.bytes) : undefined;
}

export function keepLastGood(dataDir: string, text: string): void {
  if (readLastGood(dataDir) !== text) replaceFile(lastGoodPath(dataDir), text);
}
