import type { Situation } from '../../../tournament/actions/change';
import type { DivisionId } from '../../../tournament/division';
import { sheetName } from '../../../tournament/format';
import { countOf } from '../../../tournament/names';
import { sheetsInUse } from '../../../tournament/own-schedule/fitted-format';
import { isPlayoff, stageNames, stages, type Stage } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import { lettersOf } from '../cells/cell-text';
import { divisionNamedIn } from '../cells/division-names';
import { sheetNamedIn } from '../cells/sheets';
import { stageNamedIn } from '../cells/stages';
import type { ImportTable, TableRow } from '../import-table';

// A row's Stage, Division and Sheet. A word that the desk does not know becomes a question.

export function stageIn(
  { cells }: TableRow,
  table: ImportTable,
  { divisions }: Situation,
): Stage | 'break' {
  if (!cells.Stage) return 'preliminary';
  const name = table.valueOf('Stage', cells.Stage, {
    options: [...Object.values(stageNames), 'Break'],
    read: (text) => stageNamedIn(text, divisions),
  });
  return stages.find((stage) => stageNames[stage] === name) ?? 'break';
}

/** A Stage such as "SF1", "Consolation" or "Pool B" also names the game. A plain "Semis" does not. */
export function labelInStage({ cells: { Stage: text = '' } }: TableRow, stage: Stage): string {
  return stage === 'preliminary' || /\d/.test(text) || !stageNamedIn(text, []) ? text : '';
}

/** Only a playoff game may need its Division, so only there is an unknown word worth a question. */
export function divisionIn(
  { cells }: TableRow,
  stage: Stage,
  table: ImportTable,
  { divisions }: Situation,
): DivisionId | undefined {
  if (!cells.Division) return undefined;
  if (!isPlayoff({ stage }) || divisions.length === 1)
    return divisionNamedIn(cells.Division, divisions)?.id;
  return table.divisionOf(cells.Division, divisions).id;
}

/** Whether a break's Sheet cell is empty, or says "All" or "Both". */
export function holdsAllIce({ cells: { Sheet: text = '' } }: TableRow): boolean {
  return /^(|[-–—]|(all|both)( the)?( (sheets|rinks|pads|ice))?)$/i.test(text);
}

export function sheetIn(row: TableRow, table: ImportTable, situation: Situation): number {
  const { content, season } = situation;
  const names = sheetsInUse(content, season.draw).map((sheet) => sheetName(content, sheet));
  const text = row.cells.Sheet;
  if (!text && names.length === 1) return 1;
  if (!text) throw new Refused('Sheet is empty. Write its number or its name.');
  const sheet = sheetNamedIn(text, content.schedule.sheetNames);
  if (sheet > names.length) {
    throw new Refused(
      `Sheet is ${quoted(text)}, but the settings have ${countOf(names.length, 'sheet')}. Add it there first.`,
    );
  }
  const name = table.valueOf('Sheet', text, {
    options: names,
    read: () => (hasTwin(text, table, names) ? undefined : names[sheet - 1]),
  });
  return name === names[sheet - 1] ? sheet : names.indexOf(name) + 1;
}

/** "North 1" and "South 1" end in the same number, and yet are not the same sheet. */
function hasTwin(text: string, { rows }: ImportTable, names: string[]): boolean {
  const isGuessed = (one: string): boolean =>
    /\p{L}/u.test(one) && !names.some((name) => lettersOf(name) === lettersOf(one));
  return (
    isGuessed(text) &&
    rows.some(
      ({ cells: { Sheet: other = '' } }) =>
        isGuessed(other) &&
        lettersOf(other) !== lettersOf(text) &&
        sheetNamedIn(other) === sheetNamedIn(text),
    )
  );
}
