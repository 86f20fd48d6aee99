import type { TeamFields } from '../../../tournament/actions/teams';
import { nameKey } from '../../../tournament/names';
import type { Team } from '../../../tournament/season';
import { nearest } from '../../spelling';
import { wordsOf } from '../cells/cell-text';

export interface Rename {
  team: Team;
  /** Such as "the same captain". */
  reason: string;
  /** Both the name and the person match. One captain may well enter two teams. */
  isLikely: boolean;
}

const PERSONAL = { captain: 'captain', email: 'e-mail address', phone: 'phone number' } as const;
const personalFields = ['captain', 'email', 'phone'] as const;

/** Finds which of the teams that a file leaves out a new name may stand for. Each is given once. */
export function renameFinder(
  absent: Team[],
): (fields: Partial<TeamFields> & { name: string }) => Rename | undefined {
  const profileOf = (
    team: Partial<TeamFields> & { name: string },
  ): { words: string[]; personal: string[] } => ({
    words: wordsOf(team.name).split(' '),
    personal: personalFields.map((field) => nameKey(team[field] ?? '')),
  });
  const candidates = new Set(absent.map((team) => ({ team, ...profileOf(team) })));

  return (fields) => {
    const { words, personal } = profileOf(fields);
    let best: (Rename & { weight: number; forget: () => void }) | undefined;
    for (const other of candidates) {
      const shared = personalFields.find(
        (_, index) => personal[index] && personal[index] === other.personal[index],
      );
      const hasOtherCaptain = !shared && personal[0] && other.personal[0];
      const isTypo = !hasOtherCaptain && isRespelling(words, other.words);
      const weight = (shared ? 2 : 0) + (isTypo ? 1 : 0);
      if (weight <= (best?.weight ?? 0)) continue;
      const reason = [isTypo && 'nearly the same name', shared && `the same ${PERSONAL[shared]}`]
        .filter(Boolean)
        .join(' and ');
      best = {
        team: other.team,
        reason,
        isLikely: weight === 3,
        weight,
        forget: () => candidates.delete(other),
      };
    }
    best?.forget();
    return best;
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
