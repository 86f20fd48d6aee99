import { formatDate } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import type { Content } from '../content';

export interface FooterWords {
  farewell: string;
  whenAndWhere: string;
  contacts: string;
}

export function footerWords(
  { venue, contact }: Content,
  date: IsoDate,
  isOver = false,
): FooterWords {
  return {
    farewell: isOver ? 'See you next winter' : 'See you on the ice',
    whenAndWhere: [formatDate(date), venue.name].filter(Boolean).join(' · '),
    contacts: [contact.email, contact.phone].filter(Boolean).join(' · '),
  };
}
