import type { Content } from '../content';
import { datesText } from './dates';
import type { EventFacts } from './event-facts';
import { TO_BE_ANNOUNCED } from './heading';

interface FooterWords {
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
    whenAndWhere: [datesText(date, slots), knownName(venue)].filter(Boolean).join(' · '),
    contacts: [contact.email, contact.phone].filter(Boolean).join(' · '),
  };
}

/** "Lantern Pond, Alder Gulch, Colorado" */
export function venueText({ venue }: Pick<Content, 'venue'>): string {
  return [knownName(venue) || `Rink ${TO_BE_ANNOUNCED}`, venue.location].filter(Boolean).join(', ');
}

/** Away from the heading "Where", "To be announced" would not say what is. */
function knownName({ name }: Content['venue']): string {
  return name.toLowerCase() === TO_BE_ANNOUNCED ? '' : name;
}
