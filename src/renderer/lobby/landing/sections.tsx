import { lazy, Suspense, type ReactNode } from 'react';
import type { RegistrationCounts } from '../../../shared/registration-counts';
import { invitesTeams, type EventFacts } from '../../../shared/wording/event-facts';
import type { Progress } from '../../../shared/wording/progress';
import { shownSections, type SectionId } from '../../../shared/wording/sections';
import type { GameDay } from '../../../tournament/game-day';
import type { Slot } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import type { LoopSection } from '../loop/loop-page';
import { Contact } from './contact';
import { Details } from './details';
import { Hero } from './hero';
import { Policy } from './policy';
import { PlaceholderSchedule } from './schedule';
import { Towns } from './towns';

// Loaded only for a rink that has some.
const Slides = lazy(() => import('./own-pages/slides'));
const Sponsors = lazy(() => import('./own-pages/sponsors'));

interface InvitationInput {
  day: Slot[];
  progress: Progress;
  counts: RegistrationCounts;
  /** Once a draw is published: its day, and the schedule with names. */
  drawn?: GameDay | null;
  schedule?: ReactNode;
}

export function useInvitationSections(tournament: InvitationInput): LoopSection[] {
  const { day: slots, progress, counts, drawn = null, schedule } = tournament;
  const content = useContent();
  const { today, date } = useRinkTime();
  const isInviting = invitesTeams(content, date, today.date, slots, {
    counts,
    isDrawn: drawn !== null,
  });
  const facts: EventFacts = { content, date, slots, day: drawn, isInviting };
  const bodies: Record<SectionId, ReactNode> = {
    hero: <Hero facts={facts} headline={progress.headline} />,
    details: <Details facts={facts} />,
    schedule: schedule ?? <PlaceholderSchedule facts={facts} progress={progress} />,
    contact: <Contact facts={facts} counts={counts} />,
    towns: <Towns />,
    policy: <Policy facts={facts} />,
    slides: (
      <Suspense>
        <Slides />
      </Suspense>
    ),
    sponsors: (
      <Suspense>
        <Sponsors />
      </Suspense>
    ),
  };
  return shownSections(facts, { today: today.date, isOver: progress.isOver }).map((section) => ({
    ...section,
    body: bodies[section.id],
  }));
}
