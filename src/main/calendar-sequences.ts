import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOURNAMENT_ENTRY, type CalendarSequences } from '../shared/calendar-ids';
import type { Content } from '../shared/content';
import { ignoringErrors } from '../shared/outcome';
import type { Instant } from '../tournament/calendar';
import { replaceFile } from './files/replace-file';

// Without a web site, a QR code holds a calendar entry itself. A phone replaces its entry only if the
// SEQUENCE has risen, so the last one is stored outside the season, where no undo can take it back.

export const SEQUENCES_NAME = 'calendar-codes.json';
const VERSION = 1;

/** By entry, the values that decide what it says. */
export type EntryFacts = Record<string, unknown>;
type StoredEntries = Record<string, { digest: string; sequence: number }>;

/**
 * Raises and stores the SEQUENCE of each entry that has changed. Returns those of all entries.
 * @param deskFacts What the desk's season says of the entries.
 */
export function updateSequences(
  dataDir: string,
  { title, venue, timeZone, date, schedule, divisions, website }: Content,
  now: Instant,
  deskFacts: () => EntryFacts | undefined,
): CalendarSequences {
  if (website.url) return {};
  const stored = readEntries(dataDir);
  const changed: StoredEntries = {};
  const facts = { [TOURNAMENT_ENTRY]: [title, date, schedule, divisions], ...deskFacts() };
  for (const [name, own] of Object.entries(facts)) {
    const text = JSON.stringify([venue.name || venue.location, timeZone, own]);
    const digest = createHash('sha256').update(text).digest('hex').slice(0, 16);
    if (digest === stored[name]?.digest) continue;
    // The clock's minutes are the least, as on the site, so that a lost file lowers nothing.
    const sequence = Math.max((stored[name]?.sequence ?? 0) + 1, Math.floor(now / 60_000));
    changed[name] = { digest, sequence };
  }
  const entries = { ...stored, ...changed };
  // The lobby must also run from a folder that cannot be written.
  if (Object.keys(changed).length > 0) ignoringErrors(() => writeEntries(dataDir, entries));
  return sequencesOf(entries);
}

export function storedSequences(dataDir: string): CalendarSequences {
  return sequencesOf(readEntries(dataDir));
}

/** Adds this PC's entries to those of a backup that is being restored. The higher SEQUENCE stays. */
export function keepHigherSequences(dataDir: string, restored: string): void {
  if (!existsSync(join(restored, SEQUENCES_NAME))) return;
  const entries = readEntries(restored);
  for (const [name, own] of Object.entries(readEntries(dataDir))) {
    const other = entries[name];
    if (!other || own.sequence > other.sequence) entries[name] = own;
    // Phones may hold either entry under this number, so the next one must count as changed.
    else if (own.sequence === other.sequence && own.digest !== other.digest) other.digest = '';
  }
  writeEntries(restored, entries);
}

function sequencesOf(entries: StoredEntries): CalendarSequences {
  return Object.fromEntries(Object.entries(entries).map(([name, one]) => [name, one.sequence]));
}

/** A missing or damaged file has no entries. */
function readEntries(folder: string): StoredEntries {
  const entries = ignoringErrors(() => {
    const text = readFileSync(join(folder, SEQUENCES_NAME), 'utf8');
    const { entries: all } = JSON.parse(text) as { entries: StoredEntries };
    return Object.entries(all).filter(([, { sequence }]) => Number.isInteger(sequence));
  });
  return Object.fromEntries(entries ?? []);
}

function writeEntries(folder: string, entries: StoredEntries): void {
  replaceFile(join(folder, SEQUENCES_NAME), JSON.stringify({ version: VERSION, entries }));
}
