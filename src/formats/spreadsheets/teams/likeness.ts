import { nameKey } from '../../../tournament/names';
import type { Team } from '../../../tournament/season';
import { nearest } from '../../spelling';
import { wordsOf } from '../cells/cell-text';

export type Person = Partial<Pick<Team, 'captain' | 'email' | 'phone'>>;

/** What tells one entry from another, in a form that is quick to compare. */
interface Identity extends Person {
  nameWords: string[];
  signedUp?: string;
}

export interface Likeness {
  /** Such as "the same captain". */
  reason: string;
  /** The two have the same time of signing up. */
  isSameEntry: boolean;
  /** Two or more things match. One captain alone may well enter two teams. */
  isLikely: boolean;
  weight: number;
}

const PERSONAL = { captain: 'captain', email: 'e-mail address', phone: 'phone number' } as const;

export function identityOf(entry: Person & { name?: string; signedUp?: string }): Identity {
  const [captain, email, phone] = [entry.captain, entry.email, entry.phone].map((text = '') =>
    nameKey(text),
  );
  return {
    captain,
    email,
    phone,
    nameWords: wordsOf(entry.name ?? '')
      .replace(/^the /, '')
      .split(' '),
    signedUp: entry.signedUp,
  };
}

function comparableFields(one: Identity, other: Identity): (keyof Person)[] {
  return (['captain', 'email', 'phone'] as const).filter((field) => one[field] && other[field]);
}

/** Whether both give a captain, an address or a phone, and none of those is the same. */
export function isOtherPerson(one: Identity, other: Identity): boolean {
  const fields = comparableFields(one, other);
  return fields.length > 0 && fields.every((field) => one[field] !== other[field]);
}

/** Why a row with a new name may be a known team. Undefined if nothing suggests it. */
export function likenessOf(row: Identity, known: Identity): Likeness | undefined {
  if (isOtherPerson(row, known)) return undefined;
  const shared = comparableFields(row, known).find((field) => row[field] === known[field]);
  const isTypo = isRespelling(row.nameWords, known.nameWords);
  // Many teams sign up on one day, but not in one minute.
  const isSameEntry = row.signedUp?.includes(':') === true && row.signedUp === known.signedUp;
  const reasons = [
    isTypo && 'nearly the same name',
    shared && `the same ${PERSONAL[shared]}`,
    isSameEntry && 'the same time of signing up',
  ].filter(Boolean);
  if (reasons.length === 0) return undefined;
  return {
    reason: reasons.join(' and '),
    isSameEntry,
    isLikely: reasons.length > 1,
    weight: reasons.length + (shared ? 0.5 : 0),
  };
}

/** "Ice Hgos" and "Ice Hogs", but not "Hawks A" and "Hawks B", nor "Red Fox" and "Red Sox". */
function isRespelling(one: string[], other: string[]): boolean {
  if (one.length !== other.length) return one.join('') === other.join('');
  const differing = one.flatMap((word, index) =>
    word === other[index] ? [] : [[word, other[index] ?? '']],
  );
  const [word = '', old = ''] = differing[0] ?? [];
  if (differing.length !== 1) return differing.length === 0 && one[0] !== '';
  const isComparable =
    word[0] === old[0] &&
    Math.abs(word.length - old.length) <= 1 &&
    old.length >= 4 &&
    !/\d/.test(word + old);
  return isComparable && nearest(word, [old]) !== undefined;
}
