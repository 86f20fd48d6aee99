import type { ReactNode } from 'react';
import { Temporal } from 'temporal-polyfill';
import { eventDays, spanOf } from '../../shared/wording/dates';
import { instantAt } from '../../tournament/calendar';
import type { TournamentTime } from '../../tournament/format';
import type { PageProps } from '../public-site-data';
import { addressOf } from './page';

/** The tournament in schema.org's terms, from which search engines make an event listing. */
export function StructuredData({ data, assets }: PageProps): ReactNode {
  const { content, date, slots } = data;
  const { title, subtitle, venue, contact, website, timeZone } = content;
  const { start, end } = spanOf(eventDays(date, slots));
  const moment = (time: TournamentTime): string =>
    Temporal.Instant.fromEpochMilliseconds(instantAt({ date, time }, timeZone)).toString({
      timeZone,
    });
  const event = {
    '@context': 'https://schema.org',
    '@type': 'SportsEvent',
    name: title,
    description: subtitle,
    sport: 'Ice hockey',
    startDate: moment(start),
    endDate: moment(end),
    eventAttendanceMode: 'https://schema.org/OfflineEventAttendanceMode',
    location: {
      '@type': 'Place',
      name: venue.name,
      address: venue.location || undefined,
      hasMap: venue.mapLink,
    },
    organizer: {
      '@type': 'Organization',
      name: title,
      email: contact.email,
      telephone: contact.phone,
    },
    url: website.url,
    // schema.org takes only whole addresses.
    image: website.url && assets.images.preview && addressOf(content, assets.images.preview.src),
  };
  // A "<" in someone's text could otherwise end the element.
  const json = JSON.stringify(event).replaceAll('<', '\\u003c');
  return <script type="application/ld+json">{json}</script>;
}
