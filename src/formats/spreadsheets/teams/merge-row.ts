import { isSameName } from '../../../tournament/names';
import { drawnPool, type ImportedValues, type Team } from '../../../tournament/season';
import { CONFLICT, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { importedRowsOf, type KnownTeam } from './team-history';
import { fieldLabels, shownValue, type TeamField } from './update-team';

interface MergedRow {
  /** What the import should change. */
  wanted: Partial<ImportedValues>;
  /** What the next import compares the sheet with. */
  remembered: ImportedValues;
}

/**
 * Compares each field three ways: the sheet now, the sheet at the last import, and the desk. The
 * sheet's value is taken if only the sheet changed. If both did, the desk's stands and staff are asked.
 */
export function mergeRow(
  draft: ImportDraft,
  table: ImportTable,
  row: TableRow,
  history: KnownTeam,
  said: ImportedValues,
  keepsName: boolean,
): MergedRow {
  const { team, own, others } = history;
  const wanted: Partial<ImportedValues> = {};
  const remembered: ImportedValues = { ...own?.values, name: said.name };
  // A form that has gained a column is still the same sheet.
  const signedUp = row.cells['Signed up'];
  const last = own ?? others.findLast((other) => signedUp && other.signedUp === signedUp);

  function merge<Field extends TeamField>(field: Field): void {
    const value = said[field];
    const isSame = (other: unknown): boolean =>
      field === 'name' ? isSameName(String(other), said.name) : other === value;
    const baselines = last ? [last] : others;
    const isUntouched =
      baselines.length > 0 && baselines.every(({ values }) => values[field] === team[field]);
    if (value === undefined) {
      const isBlank = !team[field] && !own;
      const baseline = last?.values[field] ?? (isUntouched || isBlank ? team[field] : undefined);
      if (baseline !== undefined) remembered[field] = baseline as ImportedValues[Field];
      return;
    }
    remembered[field] = value;
    const earlier = field === 'name' ? importedRowsOf(history) : last ? [last] : [];
    if (isSame(team[field]) || earlier.some(({ values }) => isSame(values[field]))) return;
    // An export shows the pool that the team was drawn into, which asks nothing of the next draw.
    if (field === 'pool' && !team.pool && value === drawnPool(draft.situation.season.draw, team.id))
      return;

    const fillsBlank = table.isOwnExport && !last && others.length === 0 && team[field] === '';
    // A new name has been asked about already, and an import never cancels a known team.
    const needsNoQuestion = field === 'name' || (field === 'status' && value === 'cancelled');
    const choice =
      isUntouched || fillsBlank || needsNoQuestion
        ? 'file'
        : askWhichStands(draft, { ...team, name: wanted.name ?? team.name }, field, said);
    if (choice === 'file' && !(field === 'name' && keepsName)) wanted[field] = value;
    if (choice) return;
    // Unanswered, so the next import asks again.
    if (last?.values[field] === undefined) delete remembered[field];
    else remembered[field] = last.values[field];
  }
  for (const field of Object.keys(fieldLabels) as TeamField[]) merge(field);
  return { wanted, remembered };
}

function askWhichStands(
  draft: ImportDraft,
  team: Team,
  field: TeamField,
  said: ImportedValues,
): string | null {
  const [atDesk, inFile] = [team, said].map((values) => shownValue(draft.situation, values, field));
  return draft.answerTo({
    ...CONFLICT,
    id: `${team.id}: ${field}`,
    subject: team.name,
    text: `${team.name}. ${fieldLabels[field]}: the desk has ${atDesk}, and the file has ${inFile}.`,
  });
}
