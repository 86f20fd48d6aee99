import type { ReactNode } from 'react';
import { z } from 'zod/mini';
import { teamFile } from '../../shared/site-address';
import type { PageAssets, PageProps } from '../public-site-data';
import { publishedEntrySchema } from './calendar-history';
import { calendarsOf, calendarText } from './calendars';
import { dated, LATEST, latestText, pageStampSchema, stampOf } from './freshness';
import { HomePage } from './home-page';
import { NotFoundPage } from './not-found-page';
import { documentOf, HOME } from './page';
import { TeamPage } from './team-page';

/** What the site last said, and since when, by file name. */
export const siteHistorySchema = z.object({
  calendars: z.record(z.string().check(z.regex(/^[\w-]+\.ics$/)), z.array(publishedEntrySchema)),
  pages: z.record(z.string(), pageStampSchema),
});

export type SiteHistory = z.infer<typeof siteHistorySchema>;

interface SiteParts extends PageProps {
  /** For the 404 page, which can refer to no other file. */
  selfContained: PageAssets;
  /** The mark by which the kiosk knows a file as its own. */
  signatureOf: (name: string) => string;
}

/**
 * Every page and calendar file, each after those that it links to. They come one at a time, so that
 * the caller can do other work between them. `history` is brought up to date as they are made.
 */
export function* textFiles(
  { data, assets, selfContained, signatureOf }: SiteParts,
  history: SiteHistory,
): Generator<[name: string, text: string]> {
  const earlier = { ...history };
  Object.assign(history, { calendars: {}, pages: {} });
  const propsOf = (name: string): PageProps & { signature: string } => ({
    data,
    assets,
    signature: signatureOf(name),
  });
  const page = (name: string, element: ReactNode): [string, string] => {
    const undated = documentOf(element);
    const stamp = (history.pages[name] = stampOf(undated, earlier.pages[name], data.now));
    return [name, dated(undated, stamp, data)];
  };

  for (const [name, entries] of calendarsOf(data, earlier.calendars)) {
    history.calendars[name] = entries;
    yield [name, calendarText(entries, signatureOf(name))];
  }
  for (const team of data.teams) {
    const name = teamFile(team.standing.team, 'html');
    yield page(name, <TeamPage {...propsOf(name)} team={team} />);
  }
  yield ['404.html', documentOf(<NotFoundPage {...propsOf('404.html')} assets={selfContained} />)];
  yield page(HOME, <HomePage {...propsOf(HOME)} />);
  yield [LATEST, latestText(Object.values(history.pages), data, signatureOf(LATEST))];
}
