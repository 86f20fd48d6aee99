import type { IsoDate } from '../../tournament/format';
import type { Content, HideableSection } from '../content';
import type { EventFacts } from './event-facts';
import { slidesOn } from './own-pages';
import { hasPolicy } from './policy';

/** The landing page's sections, in order. */
const sectionLabels = {
  hero: 'Home',
  details: 'Details',
  schedule: 'Schedule',
  contact: 'Register',
  towns: 'Towns',
  policy: 'Policy',
  slides: 'Info',
  sponsors: 'Sponsors',
} as const;

export type SectionId = keyof typeof sectionLabels;

/** These sections ask people to come or to sign up, so they go once the tournament is over. */
export const invitingSections: string[] = ['details', 'contact', 'policy'] satisfies SectionId[];

export function isShown({ hide }: Pick<Content, 'hide'>, section: HideableSection): boolean {
  return !hide.includes(section);
}

/** The sections that are not hidden, empty or outdated. `contact` holds `register` and `counters`. */
export function shownSections(
  { content, date, isInviting }: Pick<EventFacts, 'content' | 'date' | 'isInviting'>,
  { today, isOver }: { today: IsoDate; isOver: boolean },
): { id: SectionId; label: string }[] {
  const shown: Record<SectionId, boolean> = {
    hero: true,
    details: isShown(content, 'details'),
    schedule: isShown(content, 'schedule'),
    contact: isShown(content, 'register') || isShown(content, 'counters'),
    towns: isShown(content, 'towns') && content.towns.length > 0,
    policy: isShown(content, 'policy') && hasPolicy(content),
    slides: slidesOn(content, today, date).length > 0,
    sponsors: content.sponsors.length > 0,
  };
  const labels = {
    ...sectionLabels,
    ...(!isInviting && { contact: 'Contact' }),
    ...(!isShown(content, 'register') && { contact: 'Sign-ups' }),
  };
  return (Object.keys(sectionLabels) as SectionId[])
    .filter((id) => shown[id] && !(isOver && invitingSections.includes(id)))
    .map((id) => ({ id, label: labels[id] }));
}

export const VIEW_SCHEDULE = 'VIEW SCHEDULE';

export const notFoundWords = {
  heading: '404',
  message: 'Oops! Page not found',
  back: 'Back to the tournament',
};
