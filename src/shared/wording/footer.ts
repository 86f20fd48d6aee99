import type { Content } from '../content';
import { datesText } from './dates';
import type { EventFacts } from './event-facts';

export interface FooterWords {
  farewell: string;
  whenAndWhere: string;
  contacts: string;
}

export function footerWords(
  { content: { venue, contact }, date, slots }: Pick<EventFacts, 'content' | 'date' | 'slots'>,
  isOver = false,
): FooterWords {
  return {
    farewell: isOver ? 'See you next winter' : 'See you on the ice',
    whenAndWhere: [datesText(date, slots), venue.name].filter(Boolean).join(' · '),
    contacts: [contact.email, contact.phone].filter(Boolean).join(' · '),
  };
}

/** "Lantern Pond, Alder Gulch, Colorado" */
export function placeText({ venue }: Pick<Content, 'venue'>): string {
  return [venue.name, venue.location].filter(Boolean).join(', ');
}
