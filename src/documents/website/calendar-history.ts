import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod/mini';
import type { Instant } from '../../tournament/calendar';

// A phone keeps an entry until a file replaces or cancels it, under the same UID and with a higher
// SEQUENCE. So each calendar file is written with knowledge of the one that was published before.

const entrySchema = z.object({
  uid: z.string(),
  /** The id of the game that it stands for, in a team's calendar. */
  game: z.string(),
  summary: z.string(),
  description: z.string(),
  location: z.string(),
  url: z.string(),
  status: z.enum(['CONFIRMED', 'TENTATIVE', 'CANCELLED']),
  start: z.number(),
  end: z.number(),
});

export const publishedEntrySchema = z.object({
  entry: entrySchema,
  sequence: z.number(),
  changedAt: z.number(),
});

export type CalendarEntry = z.infer<typeof entrySchema>;
export type PublishedEntry = z.infer<typeof publishedEntrySchema>;

/** The calendar to publish now. An entry that is no longer among the current ones is canceled. */
export function revisedCalendar(
  current: CalendarEntry[],
  earlier: PublishedEntry[],
  now: Instant,
): PublishedEntry[] {
  const revised = earlier.map((published) => {
    const { entry: old, sequence } = published;
    const entry = current.find(({ uid }) => uid === old.uid) ?? canceled(old);
    if (isDeepStrictEqual(entry, old)) return published;
    return { entry, sequence: Math.max(sequence + 1, minutesOf(now)), changedAt: now };
  });
  const added = current.filter(({ uid }) => earlier.every(({ entry }) => entry.uid !== uid));
  return [
    ...revised,
    ...added.map((entry) => ({ entry, sequence: minutesOf(now), changedAt: now })),
  ];
}

function canceled(entry: CalendarEntry): CalendarEntry {
  return { ...entry, status: 'CANCELLED' };
}

/** SEQUENCE follows the clock, so that it also rises on a PC that has no record of earlier files. */
function minutesOf(now: Instant): number {
  return Math.floor(now / 60_000);
}

/**
 * Gives each of a team's games a UID. A game keeps the one that it was published under. A new game
 * takes that of a game that has just gone, so that a redraw moves a phone's entries, or else a number.
 */
export function uidsOfGames(
  games: string[],
  prefix: string,
  earlier: PublishedEntry[],
  storedEndings: Record<string, string> = {},
): string[] {
  const published = earlier.map(({ entry }) => entry).filter(({ uid }) => uid.startsWith(prefix));
  const kept = games.map((game) => {
    const ending = storedEndings[game];
    return published.find((entry) => entry.game === game)?.uid ?? (ending && prefix + ending);
  });
  const vacated = published.filter(
    ({ uid, status }) => status !== 'CANCELLED' && !kept.includes(uid),
  );
  const taken = new Set([...kept, ...published.map(({ uid }) => uid)]);
  let number = 0;
  const unused = (): string => {
    do number += 1;
    while (taken.has(prefix + number));
    return prefix + number;
  };
  return kept.map((uid) => uid ?? vacated.shift()?.uid ?? unused());
}
