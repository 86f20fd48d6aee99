import type { ReactNode } from 'react';
import { plannedProgress } from '../../shared/wording/progress';
import { LiveLanding } from '../game-day/live-landing';
import { useRinkTime } from '../kiosk/clock';
import { useContent, useSnapshot } from '../kiosk/connection';
import { LoopPage } from '../loop/loop-page';
import { usePlaceholderDay } from '../landing/day';
import { Footer } from '../landing/footer';
import { useInvitationSections } from '../landing/sections';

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
