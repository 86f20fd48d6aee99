import type { ReactNode } from 'react';
import { formatDate } from '../../tournament/calendar';
import { countOf } from '../../tournament/names';
import { useContent } from '../kiosk/connection';
import { Heading, Screenful } from '../loop/screenful';
import { TO_BE_ANNOUNCED } from '../ui/words';

export function Policy(): ReactNode {
  const { payment, cancellation } = useContent();
  const { freeBefore, oneYearWithinMonths, twoYearsWithinWeeks } = cancellation;
  const freeDate = freeBefore
    ? formatDate(freeBefore, { dateStyle: 'long' })
    : `a date ${TO_BE_ANNOUNCED}`;

  return (
    <Screenful className="justify-between">
      <Heading eyebrow="Before you sign up">Payment and cancellation policy</Heading>
      <div className="flex gap-x-14 gap-y-8 rounded-4xl bg-dusk px-12 py-9 landscape:items-center portrait:flex-col">
        <p className="text-lead font-bold landscape:max-w-3/5">
          Full payment is due{' '}
          <span className="display block text-giant text-accent">{payment.due}</span>
        </p>
        <ul className="flex flex-1 flex-col gap-3 text-fact landscape:border-l-[0.25rem] landscape:border-ridge landscape:pl-14">
          <li>
            Cost: <b>{payment.fee ?? TO_BE_ANNOUNCED}</b>
          </li>
          <li>Pay through {payment.app}</li>
          <li>
            Payment is <b>non-refundable</b>
          </li>
        </ul>
      </div>
      <ol className="grid gap-x-3 gap-y-6 pb-4 landscape:grid-cols-3">
        <Step color="text-go" consequence="Free cancellation">
          before {freeDate}
        </Step>
        <Step color="text-caution" consequence="Ban for the following year">
          if you cancel within {countOf(oneYearWithinMonths, 'month')} of the tournament
        </Step>
        <Step color="text-stop" consequence="2-year ban">
          if you cancel within {countOf(twoYearsWithinWeeks, 'week')} of the tournament
        </Step>
      </ol>
    </Screenful>
  );
}

/** A stretch of the run-up to the day, drawn as an arrow that points to the next. */
function Step(props: { color: string; consequence: string; children: ReactNode }): ReactNode {
  return (
    <li className={`flex gap-5 landscape:flex-col portrait:gap-8 ${props.color}`}>
      <span className="shrink-0 bg-current landscape:h-10 landscape:[clip-path:polygon(0_0,96%_0,100%_50%,96%_100%,0_100%,4%_50%)] portrait:h-48 portrait:w-12 portrait:[clip-path:polygon(0_0,50%_12%,100%_0,100%_88%,50%_100%,0_88%)]" />
      <p className="text-fact text-snow landscape:pr-6 portrait:self-center">
        <span className={`display mb-2 block text-lead ${props.color}`}>{props.consequence}</span>{' '}
        {props.children}
      </p>
    </li>
  );
}
