import { addDays } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import type { Content, ImageName, Slide, Sponsor } from '../content';
import type { HeadingWords } from './heading';

/** A slide or sponsor, with the name under which its image is served. */
export type Pictured<Entry> = Entry & { imageName: ImageName };

export const slideWords = { eyebrow: 'Good to know', scan: 'Scan to open' };

/** The slides to show today, if the tournament starts on `date`. */
export function slidesOn(
  { slides, schedule }: Pick<Content, 'slides' | 'schedule'>,
  today: IsoDate,
  date: IsoDate,
): Pictured<Slide>[] {
  const lastDay = addDays(date, Math.max(schedule.days.length - 1, 0));
  const isShown = {
    always: true,
    'before the day': today < date,
    'on the day': date <= today && today <= lastDay,
  };
  return slides
    .map((slide, at): Pictured<Slide> => ({ ...slide, imageName: `slide-${at}` }))
    .filter(({ show }) => isShown[show]);
}

interface SponsorsWords extends HeadingWords {
  sponsors: Pictured<Sponsor>[];
}

export function sponsorsWords({ sponsors }: Pick<Content, 'sponsors'>): SponsorsWords {
  return {
    eyebrow: 'Sponsors',
    heading: 'Thank you for backing the tournament',
    sponsors: sponsors.map((sponsor, at) => ({ ...sponsor, imageName: `sponsor-${at}` })),
  };
}
