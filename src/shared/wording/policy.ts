import { formatDate } from '../../tournament/calendar';
import type { BanPolicy } from '../../tournament/format';
import { countOf } from '../../tournament/names';
import { isNonRefundable, NON_REFUNDABLE, ownPaymentTerms } from '../../tournament/payment-terms';
import { isLastSeasons } from '../../tournament/season-date';
import type { Content, Payment } from '../content';
import type { EventFacts } from './event-facts';
import { TO_BE_ANNOUNCED, type HeadingWords } from './heading';

/** A sentence whose last words are stressed. */
export interface Statement {
  lead: string;
  fact: string;
}

export interface CancellationStep {
  kind: 'free' | 'oneYear' | 'twoYears';
  consequence: string;
  when: string;
}

export interface PolicyWords extends HeadingWords {
  /** When payment is due, or with no such date the cost. */
  headline: Statement;
  terms: Statement[];
  /** The organizer's own words, or empty. */
  paymentTerms: string;
  /** The periods before the tournament, earliest first. There may be none. */
  steps: CancellationStep[];
  cancellationTerms: string;
}

export const CANCELLATION = 'Cancellation';

/** Whether the organizer has stated anything about payment or cancellation. */
export function hasPolicy({
  payment,
  cancellation,
}: Pick<Content, 'payment' | 'cancellation'>): boolean {
  const hasCancellation = cancellationSteps(cancellation).length > 0 || !!cancellation.terms;
  return hasCancellation || Object.values(payment).some(Boolean);
}

export function policyWords(
  facts: Pick<EventFacts, 'content' | 'date' | 'isInviting'>,
): PolicyWords {
  const { payment, cancellation } = facts.content;
  const { due, app } = payment;
  const cost = costStatement(payment);
  const { freeBefore } = cancellation;
  const isOutdated = freeBefore && isLastSeasons(freeBefore, facts.date);
  const steps = cancellationSteps({ ...cancellation, freeBefore: isOutdated ? null : freeBefore });
  const hasCancellation = steps.length > 0 || cancellation.terms;
  return {
    eyebrow: facts.isInviting ? 'Before you sign up' : 'For teams',
    heading: hasCancellation ? 'Payment and cancellation policy' : 'Payment',
    headline: due ? { lead: 'Full payment is due', fact: due } : cost,
    terms: [
      ...(due ? [cost] : []),
      ...(app ? [{ lead: 'Pay through', fact: app }] : []),
      ...(isNonRefundable(payment) ? [{ lead: 'Payment is', fact: NON_REFUNDABLE }] : []),
    ],
    paymentTerms: ownPaymentTerms(payment),
    steps,
    cancellationTerms: cancellation.terms ?? '',
  };
}

export function costStatement({ fee }: Payment): Statement {
  return { lead: 'Cost:', fact: fee ?? TO_BE_ANNOUNCED };
}

function cancellationSteps(policy: BanPolicy): CancellationStep[] {
  const { freeBefore, oneYearWithinMonths: months, twoYearsWithinWeeks: weeks } = policy;
  const steps: CancellationStep[] = [];
  if (freeBefore !== undefined) {
    const date = freeBefore
      ? formatDate(freeBefore, { dateStyle: 'long' })
      : `a date ${TO_BE_ANNOUNCED}`;
    steps.push({ kind: 'free', consequence: 'Free cancellation', when: `before ${date}` });
  }
  // Nobody can get the shorter ban if the longer one starts as early.
  if (months * 31 > weeks * 7) {
    steps.push({
      kind: 'oneYear',
      consequence: 'Ban for the following year',
      when: within(months, 'month'),
    });
  }
  if (weeks > 0)
    steps.push({ kind: 'twoYears', consequence: '2-year ban', when: within(weeks, 'week') });
  return steps;
}

function within(count: number, unit: string): string {
  return `if you cancel within ${countOf(count, unit)} of the tournament`;
}
