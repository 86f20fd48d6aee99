import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { isDeepStrictEqual } from 'node:util';
import { writeFile } from 'atomically';
import { siteHistorySchema, type SiteHistory } from '../../documents/website/files';
import { SITE_HISTORY_NAME } from '../backup/backup-files';
import { retryMs } from '../files/replace-file';

// The history is kept apart from the season, because it describes what phones already have. Undoing
// a save or restoring a backup must not take it back.

const VERSION = 1;

/** A missing or damaged file gives an empty history, so that every page and entry counts as changed. */
export function readSiteHistory(dataDir: string): Promise<SiteHistory> {
  return readFile(join(dataDir, SITE_HISTORY_NAME), 'utf8')
    .then((text) => siteHistorySchema.parse(JSON.parse(text)))
    .catch(() => ({ calendars: {}, pages: {} }));
}

export function writeSiteHistory(dataDir: string, history: SiteHistory): Promise<void> {
  const text = JSON.stringify({ version: VERSION, ...history });
  // As a stream: given a string, the library would not notice a full disk cutting it short.
  return writeFile(join(dataDir, SITE_HISTORY_NAME), Readable.from([text]), { timeout: retryMs() });
}

/** Adds this PC's history to that of a backup that is being restored. The higher SEQUENCE stays. */
export async function joinSiteHistories(dataDir: string, restored: string): Promise<void> {
  const [own, other] = await Promise.all([readSiteHistory(dataDir), readSiteHistory(restored)]);
  const calendars = { ...other.calendars };
  for (const [file, entries] of Object.entries(own.calendars)) {
    const byUid = new Map(calendars[file]?.map((published) => [published.entry.uid, published]));
    for (const published of entries) {
      const { entry, sequence } = published;
      const rival = byUid.get(entry.uid);
      if (rival && rival.sequence > sequence) continue;
      // Two entries under one number: a higher number replaces whichever a phone has.
      const isTied = rival?.sequence === sequence && !isDeepStrictEqual(rival.entry, entry);
      byUid.set(entry.uid, isTied ? { ...published, sequence: sequence + 1 } : published);
    }
    calendars[file] = [...byUid.values()];
  }
  await writeSiteHistory(restored, { calendars, pages: { ...other.pages, ...own.pages } });
}
