import { ArrowDown } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { logoAttributes } from '../../../shared/art/logo';
import { datesText } from '../../../shared/wording/dates';
import type { EventFacts } from '../../../shared/wording/event-facts';
import { isShown, VIEW_SCHEDULE } from '../../../shared/wording/sections';
import { useSnapshot } from '../../input/connection';
import { Unbroken } from '../../ui/unbroken';
import { useScaled } from '../../ui/use-scaled';
import { SceneScreenful } from '../loop/screenful';
import { LoopContext } from '../loop/use-loop';
import { Button } from '../../ui/button';
import { Countdown } from './countdown';
import { SceneTitle } from './scene-title';

export function Hero({
  facts,
  headline,
}: {
  facts: EventFacts;
  headline: string | null;
}): ReactNode {
  const { content, date, slots } = facts;
  const { title, subtitle } = content;
  const dates = datesText(date, slots);
  const { imageUrls } = useSnapshot();
  const loop = use(LoopContext);
  const plates = (
    <div className="flex flex-wrap items-start gap-5 portrait:py-6 landscape:pb-foot landscape:flex-col">
      <Countdown slots={slots} headline={headline} />
      {isShown(content, 'schedule') && (
        <Button
          tone="primary"
          className="px-10 tracking-wider"
          onClick={() => loop?.jumpTo('schedule')}
        >
          {VIEW_SCHEDULE} <ArrowDown />
        </Button>
      )}
    </div>
  );

  return (
    <SceneScreenful photo={imageUrls.heroPhoto} plates={plates}>
      <Logo />
      <SceneTitle as="h1" text={title} />
      <p className="text-fact text-ice">
        <Unbroken text={subtitle} />
      </p>
      <p
        className={`display text-balance text-accent ${dates.length > 30 ? 'text-[max(2.5rem,4.25rem*var(--fit))]' : 'text-heading'}`}
      >
        {dates}
      </p>
    </SceneScreenful>
  );
}

function Logo(): ReactNode {
  const url = useSnapshot().imageUrls.logo;
  const logo = useScaled(url, 0.1);
  return logo && <img src={url} alt="" {...logoAttributes(logo.aspect, logo)} />;
}
