import type { Settings } from './format';

/** The sample's `payment.terms`, and the only terms whose meaning the kiosk knows. */
export const NON_REFUNDABLE = 'non-refundable';

export function isNonRefundable({ terms }: Settings['payment']): boolean {
  return terms?.toLowerCase() === NON_REFUNDABLE;
}

/** The terms that can only be quoted. Empty if there are none, or if they are "non-refundable". */
export function ownPaymentTerms(payment: Settings['payment']): string {
  return isNonRefundable(payment) ? '' : (payment.terms ?? '');
}
