import { isOpen } from '../../../shared/imports';
import { findTeam } from '../../../tournament/actions/change';
import { groupBy } from '../../../tournament/group-by';
import { listOf } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import { quoted } from '../../quoting';
import { paidWords, type Vocabulary } from '../cells/plain-words';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import type { TeamHistory } from './team-history';

/** Reads the Paid column. A team whose payment is unclear is unpaid, and is named. */
export class Payments {
  private readonly words: Vocabulary;
  private readonly unclear: { team: TeamId; reason: string }[] = [];

  constructor(
    private readonly draft: ImportDraft,
    private readonly table: ImportTable,
    fee?: string,
  ) {
    this.words = paidWords(fee);
  }

  /** An unclear word takes back this sheet's own earlier yes, but not a payment that staff marked. */
  read({ cells }: TableRow, history?: TeamHistory): { paid?: boolean } {
    if (!cells.Paid) return {};
    const reading = this.table.lookUp('Paid', cells.Paid, this.words);
    return reading || history?.own?.values.paid ? { paid: reading === 'yes' } : {};
  }

  noteIfUnclear({ cells }: TableRow, team: TeamId): void {
    const whichColumn = this.draft.questions.get('column: Paid');
    if (cells.Paid && !this.table.lookUp('Paid', cells.Paid, this.words))
      this.unclear.push({ team, reason: `Paid is ${quoted(cells.Paid)}` });
    else if (whichColumn && isOpen(whichColumn))
      this.unclear.push({ team, reason: 'no column is read as Paid' });
  }

  /** Call it last, so that each team is named as it will be. */
  warn(): void {
    for (const [reason, entries] of groupBy(this.unclear, (entry) => entry.reason)) {
      const names = entries
        .map(({ team }) => findTeam(this.draft.situation.season, team))
        .filter(({ paid, status }) => !paid && status !== 'cancelled')
        .map(({ name }) => name);
      if (names.length > 0)
        this.draft.warnings.push(`Unpaid, since ${reason}: ${listOf(names, 'and')}.`);
    }
  }
}
