import { formatDate } from '../../tournament/calendar';
import type { BanPolicy } from '../../tournament/format';
import { countOf } from '../../tournament/names';
import type { Content } from '../content';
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
  due: Statement;
  terms: Statement[];
  /** In the order in which they come. */
  steps: CancellationStep[];
}

export function policyWords(content: Pick<Content, 'payment' | 'cancellation'>): PolicyWords {
  const { payment, cancellation } = content;
  return {
    eyebrow: 'Before you sign up',
    heading: 'Payment and cancellation policy',
    due: { lead: 'Full payment is due', fact: payment.due ?? '' },
    terms: [
      { lead: 'Cost:', fact: payment.fee ?? TO_BE_ANNOUNCED },
      { lead: 'Pay through', fact: payment.app ?? '' },
      { lead: 'Payment is', fact: 'non-refundable' },
    ],
    steps: cancellationSteps(cancellation),
  };
}

function cancellationSteps(policy: BanPolicy): CancellationStep[] {
  const { freeBefore, oneYearWithinMonths: months, twoYearsWithinWeeks: weeks } = policy;
  const freeDate = freeBefore
    ? formatDate(freeBefore, { dateStyle: 'long' })
    : `a date ${TO_BE_ANNOUNCED}`;
  const steps: CancellationStep[] = [
    { kind: 'free', consequence: 'Free cancellation', when: `before ${freeDate}` },
    { kind: 'oneYear', consequence: 'Ban for the following year', when: within(months, 'month') },
    { kind: 'twoYears', consequence: '2-year ban', when: within(weeks, 'week') },
  ];
  // Nobody can get the shorter ban if the longer one starts as early.
  return weeks * 7 >= months * 31 ? steps.filter(({ kind }) => kind !== 'oneYear') : steps;
}

function within(count: number, unit: string): string {
  return `if you cancel ${count ? `within ${countOf(count, unit)}` : 'on the day'} of the tournament`;
}
