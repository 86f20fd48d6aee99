import { wordsOf } from './cell-text';

// The words that need no explaining. Staff are asked about every other word, so these lists
// should hold only words that can mean nothing else.

/** What the cells of a column can mean. */
export interface Vocabulary {
  options: string[];
  /** One of the options, or undefined for a word that is not plain. */
  read: (text: string) => string | undefined;
  /** What happens to a word that staff do not explain. Without it, the import waits for them. */
  otherwise?: string;
  /** The header that the words stand under, if it is not that of the meaning's own column. */
  heading?: string;
}

const YES = 'y|yes|true|1|x|[✓✔☑✅☒]\ufe0f?';
const NO = 'n|no|false|0|[-–—☐❌]';
const WAITLISTED = 'wait(ing)?[- ]?list(ed)?';
const CANCELED = 'cancell?ed|withdrawn';
const REGISTERED = 'registered|confirmed|accepted';

/** Each option with a pattern that the whole cell has to match. */
function vocabulary(words: Record<string, string>): Vocabulary {
  const patterns = Object.entries(words).map(
    ([option, pattern]) => [option, new RegExp(`^(${pattern})\\.?$`, 'iu')] as const,
  );
  return {
    options: Object.keys(words),
    read(text) {
      const plain = text.normalize('NFKC').replace(/^([01])[.,]0+$/, '$1');
      return patterns.find(([, pattern]) => pattern.test(plain))?.[0];
    },
  };
}

export const yesOrNo = vocabulary({ yes: YES, no: NO }).read;
export const waitlistedWords = vocabulary({ yes: `${YES}|${WAITLISTED}`, no: NO });
export const canceledWords = vocabulary({ yes: `${YES}|${CANCELED}`, no: NO });
export const entryStatusWords = vocabulary({
  registered: REGISTERED,
  waitlisted: WAITLISTED,
  canceled: CANCELED,
});
export const gameStatusWords = vocabulary({
  final: '(final|f)[ /(]*ot\\)?|final|ot|overtime|played|finished|completed?',
  'not final': 'scheduled|postponed|ppd|cancell?ed|in progress|live|not played',
  shootout: '(final|f)[ /(]*so\\)?|so|shoot-?out',
  forfeit: 'forfeit(ed)?',
});

const paymentWords = vocabulary({ yes: `${YES}|paid( in full)?`, no: `${NO}|(un|not )paid` });

/**
 * "Venmo" may be how a team means to pay, and an amount below the fee may be a deposit. Where the
 * settings state no fee, the largest amount among the column's `texts` stands in for it.
 */
export function paidWords(fee = '', texts: string[] = []): Vocabulary {
  const full = feeIn(fee) || Math.max(...texts.map((text) => amountIn(text) ?? 0));
  const read = (text: string): string | undefined => {
    const amount = amountIn(text);
    if (amount === undefined || paymentWords.read(text)) return paymentWords.read(text);
    if (amount === 0) return 'no';
    return amount >= full ? 'yes' : undefined;
  };
  return { options: paymentWords.options, read, otherwise: 'it does not count as paid' };
}

/** The amount that a whole cell holds, as in "$1,250.50", "1 250,50 €" or an account's "$ -". */
function amountIn(text: string): number | undefined {
  const bare = text
    .normalize('NFKC')
    .replace(/^'|\p{Sc}|USD|CAD/gu, '')
    .trim();
  if (bare === '-') return 0;
  if (/^\d(\.\d+)?e\+?\d+$/i.test(bare)) return Number(bare);
  const [, whole, cents = ''] = /^\+?(\d+(?:[,. '’]\d{3})*)(?:[.,](\d\d?))?$/.exec(bare) ?? [];
  return whole ? Number(`${whole.replace(/\D/g, '')}.${cents}`) : undefined;
}

/** The first amount in a fee such as "$250 a team". 0 if it has none. */
function feeIn(fee: string): number {
  return amountIn(/(?<=^|\p{Sc} ?)\d+([,.]\d+)*/u.exec(fee)?.[0] ?? '') ?? 0;
}

/** Whether a cell is how people write "nothing here". */
export function saysNothing(text: string): boolean {
  return yesOrNo(text) === 'no' || /^(|none|n a|na|neither)$/.test(wordsOf(text));
}
