import { ArrowDown } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { VIEW_SCHEDULE } from '../../../shared/wording/sections';
import { formatDate } from '../../../tournament/calendar';
import type { Slot } from '../../../tournament/timetable';
import { useRinkTime } from '../../input/clock';
import { useContent, useSnapshot } from '../../input/connection';
import { Screenful } from '../loop/screenful';
import { LoopContext } from '../loop/use-loop';
import { Backdrop } from '../../ui/backdrop';
import { Button } from '../../ui/button';
import { Countdown } from './countdown';
import { Logo } from './logo';

export function Hero({ day, headline }: { day: Slot[]; headline: string | null }): ReactNode {
  const { title, subtitle } = useContent();
  const { imageUrls } = useSnapshot();
  const { date } = useRinkTime();
  const loop = use(LoopContext);

  return (
    <Screenful
      backdrop={<Backdrop photo={imageUrls.heroPhoto} />}
      className="items-start under-strip:pt-6 portrait:pb-[30rem]"
    >
      <div className="flex flex-col items-start gap-5 landscape:max-w-[70%]">
        <Logo />
        <h1 className="display text-giant leading-[0.92] text-balance portrait:text-[calc(9.5rem*var(--fit))]">
          {title}
        </h1>
        <p className="text-fact text-ice">{subtitle}</p>
        {/* The accent is sure to be legible only on the night's own color. */}
        <p
          className={`display text-heading text-accent ${imageUrls.heroPhoto ? 'rounded-3xl bg-night px-8 py-4' : ''}`}
        >
          {formatDate(date)}
        </p>
      </div>
      <div className="flex flex-col items-start gap-5 landscape:mt-auto landscape:mb-4">
        <Countdown day={day} headline={headline} />
        <Button
          tone="primary"
          className="px-10 tracking-wider"
          onClick={() => loop?.jumpTo('schedule')}
        >
          {VIEW_SCHEDULE} <ArrowDown />
        </Button>
      </div>
    </Screenful>
  );
}
