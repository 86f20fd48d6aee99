import { ArrowDown } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { VIEW_SCHEDULE } from '../../../shared/wording/sections';
import { formatDate } from '../../../tournament/calendar';
import type { Slot } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { useContent, useSnapshot } from '../../input/connection';
import { SceneScreenful } from '../loop/screenful';
import { LoopContext } from '../loop/use-loop';
import { Button } from '../../ui/button';
import { Countdown } from './countdown';
import { Logo } from './logo';
import { SceneTitle } from './scene-title';

export function Hero({ day, headline }: { day: Slot[]; headline: string | null }): ReactNode {
  const { title, subtitle } = useContent();
  const { imageUrls } = useSnapshot();
  const { date } = useRinkTime();
  const loop = use(LoopContext);
  const plates = (
    <div className="flex flex-wrap items-start gap-5 portrait:py-6 landscape:pb-foot landscape:not-under-strip:flex-col under-strip:items-stretch">
      <Countdown day={day} headline={headline} />
      <Button
        tone="primary"
        className="px-10 tracking-wider"
        onClick={() => loop?.jumpTo('schedule')}
      >
        {VIEW_SCHEDULE} <ArrowDown />
      </Button>
    </div>
  );

  return (
    <SceneScreenful photo={imageUrls.heroPhoto} plates={plates}>
      <Logo />
      <SceneTitle as="h1" text={title} />
      <p className="text-fact text-ice">{subtitle}</p>
      <p className="display text-heading text-balance text-accent">{formatDate(date)}</p>
    </SceneScreenful>
  );
}
