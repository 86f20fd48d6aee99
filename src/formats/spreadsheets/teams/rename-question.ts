import type { DecisionChoice } from '../../../shared/imports';
import { nameKey } from '../../../tournament/names';
import type { ImportedValues, Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import type { Likeness } from './likeness';
import { importedRowsOf, type TeamHistory } from './team-history';

type Lookalike = TeamHistory & { team: Team; likeness: Likeness };

const effects = {
  rename: 'taken as a rename',
  'new team': 'added as a new team',
  wait: 'left out',
};

/** Whether a row with a new name is a known team. Null if the row has to wait for an answer. */
export function askIfRenamed(
  draft: ImportDraft,
  row: TableRow,
  said: ImportedValues,
  lookalike: Lookalike,
  listsKnownTeams: boolean,
): DecisionChoice | null {
  const { name } = said;
  const { team, likeness } = lookalike;
  const unanswered = withNoAnswer(said, lookalike, listsKnownTeams);
  const choice = draft.answerTo({
    id: `rename: ${nameKey(name)}`,
    subject: name,
    text: `${name} (row ${row.number}) has ${likeness.reason} as ${team.name}, which the file does not list. Is it that team?`,
    options: {
      rename: `Yes, call it ${name}`,
      'same team': `Yes, keep ${team.name}`,
      'new team': 'No, add it',
    },
    otherwise: `it is ${effects[unanswered]}`,
  });
  return choice ?? (unanswered === 'wait' ? null : unanswered);
}

function withNoAnswer(
  said: ImportedValues,
  lookalike: Lookalike,
  listsKnownTeams: boolean,
): keyof typeof effects {
  const { team, likeness } = lookalike;
  const imported = importedRowsOf(lookalike).map(({ values }) => values);
  // A name that staff typed is never replaced unasked.
  if (likeness.isLikely) return imported.some(({ name }) => name === team.name) ? 'rename' : 'wait';
  // In a file of newcomers only, or in another division, it is probably the captain's second team.
  const isSameDivision =
    !said.division || [team, ...imported].some(({ division }) => division === said.division);
  const mayBeIt =
    likeness.isSameEntry || (likeness.isSamePerson && listsKnownTeams && isSameDivision);
  return mayBeIt ? 'wait' : 'new team';
}
