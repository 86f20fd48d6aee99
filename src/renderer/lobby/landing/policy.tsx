import type { ReactNode } from 'react';
import { fittedSize } from '../../../shared/art/fitted-size';
import type { EventFacts } from '../../../shared/wording/event-facts';
import {
  CANCELLATION,
  policyWords,
  type CancellationStep,
  type Statement,
} from '../../../shared/wording/policy';
import { Heading, SceneScreenful, Screenful } from '../loop/screenful';

/** Up to this many characters, terms with no time line stand over the pond. */
const BRIEF = 220;

export function Policy({ facts }: { facts: EventFacts }): ReactNode {
  const { eyebrow, heading, headline, terms, paymentTerms, steps, cancellationTerms } =
    policyWords(facts);
  const lines = (
    <>
      {terms.map(({ lead, fact }) => (
        <li key={lead}>
          {lead} <b>{fact}</b>
        </li>
      ))}
      {paymentTerms && <li>{paymentTerms}</li>}
    </>
  );
  const texts = [...terms.map(({ fact }) => fact), paymentTerms, cancellationTerms].join('');
  // A few words alone would be lost in a panel.
  if (steps.length === 0 && texts.length <= BRIEF) {
    return (
      <SceneScreenful>
        <p className="eyebrow text-accent">{eyebrow}</p>
        <h2 className="display text-heading">{heading}</h2>
        <Headline {...headline} width={1100} />
        <ul className="flex flex-col gap-3 text-fact whitespace-pre-line text-ice">
          {lines}
          {cancellationTerms && <li>{cancellationTerms}</li>}
        </ul>
      </SceneScreenful>
    );
  }

  const textSize = texts.length > 350 ? 'text-body' : 'text-fact';
  return (
    <Screenful className={textSize}>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <div className="flex flex-1 justify-center gap-x-14 gap-y-8 rounded-4xl bg-dusk px-12 py-8 landscape:items-center portrait:flex-col">
        <Headline {...headline} width={texts.length > 350 ? 560 : 840} />
        <ul className="flex flex-col gap-3 whitespace-pre-line landscape:flex-1 landscape:border-l-[0.25rem] landscape:border-ridge landscape:pl-14">
          {lines}
        </ul>
      </div>
      {steps.length > 0 && (
        <ol className="grid gap-x-3 gap-y-6 py-4 landscape:auto-cols-fr landscape:grid-flow-col">
          {steps.map((step) => (
            <CancellationArrow key={step.kind} {...step} />
          ))}
        </ol>
      )}
      {cancellationTerms && (
        <div className="rounded-4xl bg-dusk px-12 py-8">
          <h3 className="eyebrow mb-2 text-accent">{CANCELLATION}</h3>
          <p className="whitespace-pre-line">{cancellationTerms}</p>
        </div>
      )}
    </Screenful>
  );
}

/** `width` is the room for it, in pixels at 1080p. */
function Headline({ lead, fact, width }: Statement & { width: number }): ReactNode {
  const rem = fittedSize(fact, { width, height: 210, most: 176 }) / 16;
  return (
    <p className="shrink-0 text-lead font-bold" style={{ maxWidth: `min(100%, ${width / 16}rem)` }}>
      {lead}{' '}
      <span
        className="display block pb-[0.08em] text-balance text-accent"
        style={{ fontSize: `max(1.75rem, ${rem}rem * var(--fit))` }}
      >
        {fact}
      </span>
    </p>
  );
}

const stepColors = { free: 'text-go', oneYear: 'text-caution', twoYears: 'text-stop' };

/** One period before the tournament, drawn as an arrow that points to the next. */
function CancellationArrow({ kind, consequence, when }: CancellationStep): ReactNode {
  return (
    <li className={`flex gap-5 landscape:flex-col portrait:gap-8 ${stepColors[kind]}`}>
      <span className="shrink-0 bg-current landscape:h-10 landscape:[clip-path:polygon(0_0,96%_0,100%_50%,96%_100%,0_100%,4%_50%)] portrait:h-48 portrait:w-12 portrait:[clip-path:polygon(0_0,50%_12%,100%_0,100%_88%,50%_100%,0_88%)]" />
      <p className="text-fact text-snow landscape:pr-6 portrait:self-center">
        <span className={`display mb-2 block text-lead ${stepColors[kind]}`}>{consequence}</span>{' '}
        {when}
      </p>
    </li>
  );
}
