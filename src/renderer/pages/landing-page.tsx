import type { ReactNode } from 'react';
import { typedCounts } from '../../shared/registration-counts';
import { plannedProgress } from '../../shared/wording/progress';
import { LiveLanding } from '../lobby/game-day/live-landing';
import { useRinkTime } from '../input/clock';
import { useContent, useSnapshot } from '../input/connection';
import { LoopPage } from '../lobby/loop/loop-page';
import { usePlaceholderDay } from '../lobby/landing/use-placeholder-day';
import { Footer } from '../lobby/landing/footer';
import { useInvitationSections } from '../lobby/landing/sections';

export function LandingPage(): ReactNode {
  const { desk } = useSnapshot();
  return desk ? <LiveLanding desk={desk} /> : <FixedLanding />;
}

function FixedLanding(): ReactNode {
  const day = usePlaceholderDay();
  const { time, date } = useRinkTime();
  const progress = plannedProgress(day, time, date);
  const sections = useInvitationSections({ day, progress, counts: typedCounts(useContent()) });
  return <LoopPage sections={sections} footer={<Footer slots={day} isOver={progress.isOver} />} />;
}
