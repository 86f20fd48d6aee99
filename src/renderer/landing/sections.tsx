import { lazy, Suspense, type ReactNode } from 'react';
import type { RegistrationCounts } from '../../shared/content';
import { slidesOn } from '../../shared/wording/own-pages';
import { sectionIds, sectionLabels, type SectionId } from '../../shared/wording/sections';
import type { Slot } from '../../tournament/timetable';
import { useRinkTime } from '../kiosk/clock';
import { useContent } from '../kiosk/connection';
import type { Section } from '../loop/loop-page';
import { Contact } from './contact';
import { Details } from './details';
import { Hero } from './hero';
import { Policy } from './policy';
import { Schedule } from './schedule';
import { Towns } from './towns';

// Loaded only for a rink that has some.
const Slides = lazy(() => import('./own-pages/slides'));
const Sponsors = lazy(() => import('./own-pages/sponsors'));

export function useInvitationSections(
  day: Slot[],
  counts: RegistrationCounts,
  schedule: ReactNode = <Schedule day={day} />,
): Section[] {
  const content = useContent();
  const { today, date } = useRinkTime();
  const bodies: Record<SectionId, ReactNode> = {
    hero: <Hero day={day} />,
    details: <Details day={day} />,
    schedule,
    contact: <Contact counts={counts} />,
    towns: <Towns />,
    policy: <Policy />,
    slides: slidesOn(content, today.date, date).length > 0 && (
      <Suspense>
        <Slides />
      </Suspense>
    ),
    sponsors: content.sponsors.length > 0 && (
      <Suspense>
        <Sponsors />
      </Suspense>
    ),
  };
  return sectionIds.flatMap((id) =>
    bodies[id] ? { id, label: sectionLabels[id], body: bodies[id] } : [],
  );
}

export { useInvitationSections as invitationSections };
