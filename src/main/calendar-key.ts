import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { titleKey } from '../shared/calendar-ids';
import { ignoringErrors } from '../shared/outcome';
import type { Season } from '../tournament/season';
import { replaceFile } from './files/replace-file';
import { isFromEarlierRelease } from './settings/last-good';

export const CALENDAR_KEY_NAME = 'calendar-key.txt';

/**
 * The key that tells this folder's calendar entries from every other tournament's. It is random, and
 * stored at its first use. Earlier releases made it from the title, and phones still hold those UIDs.
 */
export function folderCalendarKey(dataDir: string, title: string): string {
  const path = join(dataDir, CALENDAR_KEY_NAME);
  const stored = ignoringErrors(() => readFileSync(path, 'utf8').trim());
  if (stored && stored === titleKey(stored)) return stored;
  try {
    const key = isFromEarlierRelease(dataDir) ? titleKey(title) : randomBytes(6).toString('hex');
    replaceFile(
      path,
      `${key}
`,
    );
    return key;
  } catch {
    // A random key that cannot be stored would make a new entry at every start.
    return titleKey(title);
  }
}

/** Copies the key into a season at its first save, so that it goes wherever the season does. */
export function withCalendarKey(season: Season, dataDir: string, title: string): Season {
  if (season.calendarKey !== undefined) return season;
  return { ...season, calendarKey: folderCalendarKey(dataDir, title) };
}
