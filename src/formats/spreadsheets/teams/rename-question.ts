import { nameKey } from '../../../tournament/names';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import { importedRowsOf, type KnownTeam } from './team-history';

/** Whether a row with a new name is a known team. Null while the question is open. */
export function askIfRenamed(
  draft: ImportDraft,
  row: TableRow,
  name: string,
  lookalike: KnownTeam,
): 'rename' | 'same team' | 'new team' | null | undefined {
  const { team, likeness } = lookalike;
  if (!likeness) return undefined;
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
