import type { ReactNode } from 'react';
import { policyWords, type CancellationStep } from '../../../shared/wording/policy';
import { useContent } from '../../input/connection';
import { Heading, Screenful } from '../loop/screenful';

export function Policy(): ReactNode {
  const { eyebrow, heading, due, terms, steps } = policyWords(useContent());
  return (
    <Screenful className="justify-between">
      <Heading eyebrow={eyebrow}>{heading}</Heading>
      <div className="flex gap-x-14 gap-y-8 rounded-4xl bg-dusk px-12 py-9 landscape:items-center portrait:flex-col">
        <p className="text-lead font-bold landscape:max-w-3/5">
          {due.lead} <span className="display block text-giant text-accent">{due.fact}</span>
        </p>
        <ul className="flex flex-1 flex-col gap-3 text-fact landscape:border-l-[0.25rem] landscape:border-ridge landscape:pl-14">
          {terms.map(({ lead, fact }) => (
            <li key={lead}>
              {lead} <b>{fact}</b>
            </li>
          ))}
        </ul>
      </div>
      <ol className="grid gap-x-3 gap-y-6 pb-4 landscape:auto-cols-fr landscape:grid-flow-col">
        {steps.map((step) => (
          <CancellationArrow key={step.kind} {...step} />
        ))}
      </ol>
    </Screenful>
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
