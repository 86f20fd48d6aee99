import { nameKey } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import type { ImportedRow, Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { identityOf, likenessOf, type Likeness } from './likeness';
import { personIn } from './team-row';

/** A team, with what earlier imports said of it. */
export interface TeamHistory {
  id: TeamId;
  /** Unset if staff have removed the team. */
  team?: Team;
  /** The team's row in the kind of sheet that is being imported. */
  own?: ImportedRow;
  /** The team's rows in other sheets, such as a treasurer's list beside a form. */
  others: ImportedRow[];
}

export interface RowMatch extends TeamHistory {
  /** Set if the row has a name that the team has never had. */
  likeness?: Likeness;
}

/** A row's team that staff have not removed. */
export type KnownTeam = RowMatch & { team: Team };

/** The team that each row is about, whatever staff have done to it since. No team has two rows. */
export function matchRows(
  draft: ImportDraft,
  table: ImportTable,
  rows: TableRow[],
): Map<TableRow, RowMatch> {
  const unclaimed = new Set(historiesOf(draft, table.source));
  const matches = new Map<TableRow, RowMatch>();
  const byName = new Map(rows.map((row) => [nameKey(row.cells.Team ?? ''), row]));
  const asImported = ({ team, own }: TeamHistory): string[] =>
    team && own ? [own.values.name] : [];
  const asAtDesk = ({ team }: TeamHistory): string[] => (team ? [team.name] : []);
  const inAnySheet = (history: TeamHistory): string[] =>
    importedRowsOf(history).map(({ values }) => values.name);
  // The desk's own export has the desk's names. Any other sheet has the names that it had before.
  const passes = table.isOwnExport ? [asAtDesk, inAnySheet] : [asImported, asAtDesk, inAnySheet];
  for (const namesOf of passes) {
    for (const history of unclaimed) {
      const row = namesOf(history)
        .map((name) => byName.get(nameKey(name)))
        .find((one) => one && !matches.has(one));
      if (!row) continue;
      matches.set(row, history);
      unclaimed.delete(history);
    }
  }

  // Each row is compared with the team as each sheet had it, and as the desk has it.
  const known = [...unclaimed].flatMap((history) =>
    [
      ...importedRowsOf(history).map(({ values, signedUp }) => ({ ...values, signedUp })),
      ...(history.team ? [history.team] : []),
    ].map((details) => ({ history, identity: identityOf(details) })),
  );
  const alike = rows
    .filter((row) => row.cells.Team && !matches.has(row))
    .flatMap((row) => {
      const { Team: name = '', 'Signed up': signedUp } = row.cells;
      const own = identityOf({ ...personIn(row), name, signedUp });
      return known.flatMap(({ history, identity }) => {
        const likeness = likenessOf(own, identity);
        return likeness ? { row, history, likeness } : [];
      });
    })
    .sort((a, b) => b.likeness.weight - a.likeness.weight);
  for (const { row, history, likeness } of alike) {
    // A captain whose team is gone may enter another, which is no rename.
    const isGone = !history.team || history.team.status === 'cancelled';
    if (
      matches.has(row) ||
      !unclaimed.has(history) ||
      (isGone && !likeness.isLikely && !likeness.isSameEntry)
    )
      continue;
    matches.set(row, { ...history, likeness });
    unclaimed.delete(history);
  }
  return matches;
}

export function importedRowsOf({ own, others }: TeamHistory): ImportedRow[] {
  return own ? [own, ...others] : others;
}

/**
 * A Division cell that is as it was, though its division has since been renamed or removed. Such a cell
 * asks for no change, even if another division now has that name.
 */
export function outdatedDivisionCell(
  { situation }: ImportDraft,
  row: TableRow,
  match?: RowMatch,
): ImportedRow['divisionCell'] {
  if (!match?.team || !match.own || (match.likeness && !match.likeness.isSameEntry))
    return undefined;
  const { divisionCell: cell, values } = match.own;
  const name = situation.divisions.find(({ id }) => id === values.division)?.name;
  return cell?.text === row.cells.Division && cell?.name !== name ? cell : undefined;
}

/** Replaces what this kind of sheet said of the team, or of another team under that name. */
export function rememberRow({ memory }: ImportDraft, row: ImportedRow): void {
  const isReplaced = ({ team, source, values }: ImportedRow): boolean =>
    source === row.source && (team === row.team || values.name === row.values.name);
  const at = memory.rows.findIndex(isReplaced);
  memory.rows = memory.rows.filter((one) => !isReplaced(one));
  memory.rows.splice(at < 0 ? memory.rows.length : at, 0, row);
}

/** Present teams come first, so that they are matched before removed ones of the same name. */
function historiesOf({ situation, memory }: ImportDraft, source: string): TeamHistory[] {
  const { teams } = situation.season;
  const ids = new Set([...teams.map(({ id }) => id), ...memory.rows.map(({ team }) => team)]);
  return [...ids].map((id) => {
    const rows = memory.rows.filter(({ team }) => team === id);
    const own = rows.find((row) => row.source === source);
    return {
      id,
      team: teams.find((team) => team.id === id),
      own,
      others: rows.filter((row) => row !== own),
    };
  });
}
