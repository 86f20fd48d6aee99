import { nameKey } from '../../../tournament/names';
import type { Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import type { Likeness } from './likeness';
import { importedRowsOf, type TeamHistory } from './team-history';

/** Whether a row with a new name is a known team. Null if the row has to wait for an answer. */
export function askIfRenamed(
  draft: ImportDraft,
  row: TableRow,
  name: string,
  lookalike: TeamHistory & { team: Team; likeness: Likeness },
): 'rename' | 'same team' | 'new team' | null {
  const { team, likeness } = lookalike;
  // A corrected entry keeps its place either way. A name that staff typed is never replaced unasked.
  const isCorrection =
    likeness.isLikely && importedRowsOf(lookalike).some(({ values }) => values.name === team.name);
  const choice = draft.answerTo({
    id: `rename: ${nameKey(name)}`,
    subject: name,
    text: `${name} (row ${row.number}) has ${likeness.reason} as ${team.name}, which the file does not list. Is it that team?`,
    options: {
      rename: `Yes, call it ${name}`,
      'same team': `Yes, keep ${team.name}`,
      'new team': 'No, add it',
    },
    otherwise: isCorrection ? 'it is taken as a rename' : undefined,
  });
  return choice ?? (isCorrection ? 'rename' : null);
}
