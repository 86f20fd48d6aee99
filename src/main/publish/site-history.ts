import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { siteHistorySchema, type SiteHistory } from '../../documents/website/files';
import { retryMs } from '../files/replace-file';

// The history is kept apart from the season, because it describes what phones already have. Undoing
// a save or restoring a backup must not take it back.

const NAME = 'published.json';
const VERSION = 1;

/** A missing or damaged file gives an empty history, so that every page and entry counts as changed. */
export function readSiteHistory(dataDir: string): Promise<SiteHistory> {
  return readFile(join(dataDir, NAME), 'utf8')
    .then((text) => siteHistorySchema.parse(JSON.parse(text)))
    .catch(() => ({ calendars: {}, pages: {} }));
}

export function writeSiteHistory(dataDir: string, history: SiteHistory): Promise<void> {
  const text = JSON.stringify({ version: VERSION, ...history });
  // As a stream: given a string, the library would not notice a full disk cutting it short.
  return writeFile(join(dataDir, NAME), Readable.from([text]), { timeout: retryMs() });
}
