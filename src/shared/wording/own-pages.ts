import type { IsoDate } from '../../tournament/format';
import type { Content, ImageName, Slide, Sponsor } from '../content';
import type { HeadingWords } from './heading';

/** With the name under which its image is served. */
export type Pictured<Entry> = Entry & { imageName: ImageName };

export const slideWords = { eyebrow: 'Good to know', scan: 'Scan to open' };

/** The slides to show today, if the tournament is on `date`. */
export function slidesOn(
  { slides }: Pick<Content, 'slides'>,
  today: IsoDate,
  date: IsoDate,
): Pictured<Slide>[] {
  const isShown = { always: true, 'before the day': today < date, 'on the day': today === date };
  return slides
    .map((slide, at): Pictured<Slide> => ({ ...slide, imageName: `slide-${at}` }))
    .filter(({ show }) => isShown[show]);
}

export interface SponsorsWords extends HeadingWords {
  sponsors: Pictured<Sponsor>[];
}

export function sponsorsWords({ sponsors }: Pick<Content, 'sponsors'>): SponsorsWords {
  return {
    eyebrow: 'Sponsors',
    heading: 'Thank you for backing the tournament',
    sponsors: sponsors.map((sponsor, at) => ({ ...sponsor, imageName: `sponsor-${at}` })),
  };
}
