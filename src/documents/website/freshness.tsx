import { createHash } from 'node:crypto';
import type { ReactNode } from 'react';
import { z } from 'zod/mini';
import { formatDate, formatTime, wallClock, type Instant } from '../../tournament/calendar';
import type { PublicSiteData } from '../public-site-data';

// A page is dated by its last change, so that writing it again gives the same bytes and nothing to
// upload. refresh.js reads LATEST to learn that the page still held at a later time, or is outdated.

/** Lists the version of every page. Publish it after the pages. */
export const LATEST = 'latest.json';

/** The `version` is a digest of the page without its date. */
export const pageStampSchema = z.object({ version: z.string(), changedAt: z.number() });

export type PageStamp = z.infer<typeof pageStampSchema>;

/** What `AsOf` renders. React escapes "<" in text, so nobody's words can pass for it. */
const BLANK = '<time data-version=""></time>';

/** Says when a page's facts were true, since it may be read long after. `dated` fills in the time. */
export function AsOf(): ReactNode {
  return (
    <p className="quiet">
      As of <time data-version="" /> at the rink
    </p>
  );
}

export function stampOf(page: string, earlier: PageStamp | undefined, now: Instant): PageStamp {
  const version = createHash('sha256').update(page).digest('hex').slice(0, 10);
  // After a rehearsal with --now, the earlier time may be one that has not come yet.
  const isUnchanged = earlier?.version === version && earlier.changedAt <= now;
  return isUnchanged ? earlier : { version, changedAt: now };
}

export function dated(page: string, stamp: PageStamp, data: PublicSiteData): string {
  const { dateTime, text } = timeWords(stamp.changedAt, data);
  const time = `<time data-version="${stamp.version}" dateTime="${dateTime}">${text}</time>`;
  return page.replaceAll(BLANK, time);
}

/** The text of LATEST. All pages were true when the last of them changed. */
export function latestText(stamps: PageStamp[], data: PublicSiteData, signature: string): string {
  const asOf = timeWords(Math.max(...stamps.map(({ changedAt }) => changedAt)), data);
  const versions = stamps.map(({ version }) => version);
  return `${JSON.stringify({ generator: signature, asOf, versions })}\n`;
}

function timeWords(at: Instant, { content }: PublicSiteData): Record<'dateTime' | 'text', string> {
  const { date, time } = wallClock(at, content.timeZone);
  return {
    dateTime: new Date(at).toISOString(),
    text: `${formatDate(date, { dateStyle: 'medium' })}, ${formatTime(time)}`,
  };
}
