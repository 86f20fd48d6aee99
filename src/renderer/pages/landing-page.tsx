import { lazy, type ReactNode } from 'react';
import { plannedProgress } from '../../shared/wording/progress';
import { useRinkTime } from '../kiosk/clock';
import { useContent, useSnapshot } from '../kiosk/connection';
import { LoopPage } from '../loop/loop-page';
import { usePlaceholderDay } from '../landing/day';
import { Footer } from '../landing/footer';
import { useInvitationSections } from '../landing/sections';

// With no Suspense around it, the screen keeps what it has until this is loaded.
const LiveLanding = lazy(() => import('../game-day/live-landing'));

export function LandingPage(): ReactNode {
  const { desk } = useSnapshot();
  return desk ? <LiveLanding desk={desk} /> : <FixedLanding />;
}

function FixedLanding(): ReactNode {
  const day = usePlaceholderDay();
  const progress = plannedProgress(day, useRinkTime().time);
  const sections = useInvitationSections({ day, progress, counts: useContent().registration });
  return <LoopPage sections={sections} footer={<Footer isOver={progress.isOver} />} />;
}
