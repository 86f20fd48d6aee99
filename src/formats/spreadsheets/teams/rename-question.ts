import { nameKey } from '../../../tournament/names';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import type { KnownTeam } from './team-history';

/**
 * Whether a row with a new name is a known team. However alike the two are, only staff can say, since
 * a rename hands over a place and a payment. Null while the question is open.
 */
export function askIfRenamed(
  draft: ImportDraft,
  row: TableRow,
  name: string,
  { team, likeness }: KnownTeam,
): 'rename' | 'same team' | 'new team' | null | undefined {
  if (!likeness) return undefined;
  return draft.answerTo({
    id: `rename: ${nameKey(name)}`,
    subject: name,
    text: `${name} (row ${row.number}) has ${likeness.reason} as ${team.name}, which the file does not list. Is it that team?`,
    options: {
      rename: `Yes, call it ${name}`,
      'same team': `Yes, keep ${team.name}`,
      'new team': 'No, add it',
    },
  });
}
