import { lazy, Suspense, type ReactNode } from 'react';
import type { RegistrationCounts } from '../../../shared/content';
import { slidesOn } from '../../../shared/wording/own-pages';
import type { Progress } from '../../../shared/wording/progress';
import {
  invitingSections,
  sectionIds,
  sectionLabels,
  type SectionId,
} from '../../../shared/wording/sections';
import type { GameDay } from '../../../tournament/game-day';
import type { Slot } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';
import type { LoopSection } from '../loop/loop-page';
import { Contact } from './contact';
import { Details } from './details';
import { Hero } from './hero';
import { Policy } from './policy';
import { Schedule } from './schedule';
import { Towns } from './towns';

// Loaded only for a rink that has some.
const Slides = lazy(() => import('./own-pages/slides'));
const Sponsors = lazy(() => import('./own-pages/sponsors'));

interface Tournament {
  day: Slot[];
  progress: Progress;
  counts: RegistrationCounts;
  /** Once a draw is published: its day, and the schedule with names. */
  drawn?: GameDay | null;
  schedule?: ReactNode;
}

export function useInvitationSections(tournament: Tournament): LoopSection[] {
  const { day, progress, counts, drawn, schedule } = tournament;
  const content = useContent();
  const { today, date } = useRinkTime();
  const bodies: Record<SectionId, ReactNode> = {
    hero: <Hero day={day} headline={progress.headline} />,
    details: <Details day={day} drawn={drawn} />,
    schedule: schedule ?? (
      <Schedule day={day} progress={progress} isPlayed={() => progress.isOver} />
    ),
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
  return sectionIds
    .filter((id) => bodies[id] && !(progress.isOver && invitingSections.includes(id)))
    .map((id) => ({ id, label: sectionLabels[id], body: bodies[id] }));
}
