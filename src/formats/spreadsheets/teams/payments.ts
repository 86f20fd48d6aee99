import { isOpen } from '../../../shared/imports';
import { findTeam } from '../../../tournament/actions/change';
import { groupBy } from '../../../tournament/group-by';
import { listOf } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import { quoted } from '../../quoting';
import type { ImportDraft } from '../import-draft';

/** A team whose row does not say plainly whether it has paid, and its Paid cell, if it has one. */
export interface UnclearPayment {
  team: TeamId;
  text?: string;
}

/** Names the teams that are unpaid for lack of an answer, as they will be called after the import. */
export function warnOfUnclearPayments(draft: ImportDraft, unclear: UnclearPayment[]): void {
  const whichColumn = draft.questions.get('column: Paid');
  for (const [text, entries] of groupBy(unclear, (entry) => entry.text ?? '')) {
    const names = entries
      .map(({ team }) => findTeam(draft.situation.season, team))
      .filter(({ paid, status }) => !paid && status !== 'cancelled')
      .map(({ name }) => name);
    const reason = text ? `Paid is ${quoted(text)}` : 'no column is read as Paid';
    if (names.length > 0 && (text || (whichColumn && isOpen(whichColumn))))
      draft.warnings.push(`Unpaid, since ${reason}: ${listOf(names, 'and')}.`);
  }
}
