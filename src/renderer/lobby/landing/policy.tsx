import type { ReactNode } from 'react';
import { fittedSize } from '../../../shared/art/fitted-size';
import type { EventFacts } from '../../../shared/wording/event-facts';
import {
  CANCELLATION,
  policyWords,
  type CancellationStep,
  type PolicyWords,
  type Statement,
} from '../../../shared/wording/policy';
import { Heading, SceneScreenful, Screenful } from '../loop/screenful';

/** Up to this many characters, terms with no time line stand over the pond. */
const BRIEF = 220;
/** With more characters than this, payment and cancellation get a screenful each. */
const WORDY = 450;

export function Policy({ facts }: { facts: EventFacts }): ReactNode {
  const words = policyWords(facts);
  const { eyebrow, heading, headline, terms, paymentTerms, steps, cancellationTerms } = words;
  const { length } = [...terms.map(({ fact }) => fact), paymentTerms, cancellationTerms].join('');

  if (steps.length === 0 && length <= BRIEF) {
    return (
      <SceneScreenful>
        <p className="eyebrow text-accent">{eyebrow}</p>
        <h2 className="display mb-4 text-heading text-balance">{heading}</h2>
        <Headline {...headline} width={1100} />
        <Terms {...words} className="text-ice" />
        {cancellationTerms && <p className="text-fact text-ice">{cancellationTerms}</p>}
      </SceneScreenful>
    );
  }

  const payment = (
    <div
      key="payment"
      className="flex flex-1 justify-center gap-x-14 gap-y-8 rounded-4xl bg-dusk px-12 py-8 landscape:items-center portrait:flex-col"
    >
      <Headline {...headline} width={paymentTerms.length > BRIEF ? 600 : 840} />
      <Terms
        {...words}
        className="landscape:flex-1 landscape:border-l-[0.25rem] landscape:border-ridge landscape:pl-14"
      />
    </div>
  );
  const isSplit = length > WORDY && cancellationTerms;
  const cancellation = (
    <Cancellation key="cancellation" {...words} className={isSplit ? 'flex-1' : ''} />
  );
  const pages = isSplit ? [payment, cancellation] : [[payment, cancellation]];
  return pages.map((page, index) => (
    <Screenful key={index}>
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      {page}
    </Screenful>
  ));
}

function Terms({ terms, paymentTerms, className }: PolicyWords & { className: string }): ReactNode {
  if (terms.length === 0 && !paymentTerms) return null;
  return (
    <ul className={`flex flex-col gap-3 text-fact whitespace-pre-line ${className}`}>
      {terms.map(({ lead, fact }) => (
        <li key={lead}>
          {lead} <b>{fact}</b>
        </li>
      ))}
      {paymentTerms && <li>{paymentTerms}</li>}
    </ul>
  );
}

function Cancellation({
  steps,
  cancellationTerms,
  className,
}: PolicyWords & { className: string }): ReactNode {
  return (
    <>
      {steps.length > 0 && (
        <ol className="grid gap-x-3 gap-y-6 py-4 landscape:auto-cols-fr landscape:grid-flow-col">
          {steps.map((step) => (
            <CancellationArrow key={step.kind} {...step} />
          ))}
        </ol>
      )}
      {cancellationTerms && (
        <div className={`content-center rounded-4xl bg-dusk px-12 py-8 ${className}`}>
          <h3 className="eyebrow mb-2 text-accent">{CANCELLATION}</h3>
          <p className="text-fact whitespace-pre-line">{cancellationTerms}</p>
        </div>
      )}
    </>
  );
}

/** `width` is the room for the headline, in pixels at 1080p. */
function Headline({ lead, fact, width }: Statement & { width: number }): ReactNode {
  const rem = fittedSize(fact, { width, height: 210, most: 176 }) / 16;
  return (
    <p className="shrink-0 text-lead font-bold" style={{ maxWidth: `min(100%, ${width / 16}rem)` }}>
      {lead}{' '}
      <span
        className="display block py-[0.08em] text-balance text-accent"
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
