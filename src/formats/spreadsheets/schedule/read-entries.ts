import type { Situation } from '../../../tournament/actions/change';
import type { DivisionId } from '../../../tournament/division';
import { sheetName } from '../../../tournament/format';
import { countOf, isSameName } from '../../../tournament/names';
import type { BreakEntry, GameEntry } from '../../../tournament/own-schedule/entries';
import { sheetsInUse } from '../../../tournament/own-schedule/fitted-format';
import { isPlayoff, stageNames, stages, type Stage } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { limits } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { lettersOf, rowsNamed } from '../cells/cell-text';
import { divisionNamedIn, divisionWords } from '../cells/division-names';
import { sheetNamedIn } from '../cells/sheets';
import { stageNamedIn } from '../cells/stages';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { RowTimes } from './times';

export interface RowEntries {
  games: Map<GameEntry, TableRow>;
  breaks: Map<BreakEntry, TableRow>;
}

const LONGEST_GAME_MINUTES = 240;
/** A label may follow the name of its cup. */
const LONGEST_LABEL = 2 * limits.name;

/** The game or break in each row. A row that cannot be read is one of the draft's problems. */
export function readEntries(draft: ImportDraft, table: ImportTable, rows: TableRow[]): RowEntries {
  const { situation } = draft;
  const entries: RowEntries = { games: new Map(), breaks: new Map() };
  const times = new RowTimes(draft, rows);
  const remarks: TableRow[] = [];
  for (const row of rows) {
    const { Start: startCell = '', Home: home = '', Away: away = '', Game: name } = row.cells;
    const [only, second] = row.entries;
    if (only && !second && times.takeHeading(only.text)) continue;
    if (!second && !(home && away) && !/^\d\d?([:.]\d\d| ?[ap]m)/i.test(startCell)) {
      remarks.push(row);
      continue;
    }
    draft.check(row, () => {
      const { start, minutes } = times.read(row);
      const stage = stageIn(row, table, situation);
      if (stage === 'break') {
        if (minutes === undefined) throw new Refused('A break needs an End.');
        const title = checkedLength('Game', name ?? (home || row.cells.Stage) ?? '', limits.name);
        const isAllIce =
          /^(all|both|every|[-–—]$|$)/i.test(row.cells.Sheet ?? '') &&
          !isSheetsName(row, situation);
        const sheet = isAllIce ? {} : { sheet: sheetIn(row, table, situation) };
        entries.breaks.set({ name: title, start, minutes, ...sheet }, row);
        return;
      }
      if (!home || !away) {
        const advice = 'For a break, write Break under Stage, and give it an End.';
        throw new Refused(`${home ? 'Away' : 'Home'} is empty. ${advice}`);
      }
      if (minutes && minutes > LONGEST_GAME_MINUTES)
        throw new Refused(`The game would last ${minutes} minutes. Check its Start and End.`);
      const longest = stage === 'exhibition' ? limits.name : 2 * LONGEST_LABEL;
      const game: GameEntry = {
        stage,
        division: divisionIn(row, stage, table, situation),
        label: checkedLength('Game', name ?? labelInStage(row, stage), LONGEST_LABEL),
        home: checkedLength('Home', home, longest),
        away: checkedLength('Away', away, longest),
        start,
        minutes: minutes ?? situation.content.schedule.gameMinutes,
        sheet: sheetIn(row, table, situation),
      };
      if (table.columnFor('Note'))
        game.countsOnlyFor = /^counts only for (.+)/i.exec(row.cells.Note ?? '')?.[1] ?? '';
      entries.games.set(game, row);
    });
  }

  const unstaged = [...entries.games.values()].filter(({ cells }) => {
    const named = !cells.Stage && cells.Game && stageNamedIn(cells.Game, situation.divisions);
    return named && named !== 'Preliminary';
  });
  const warn = (text: string, about: TableRow[]): void => {
    if (about.length > 0) draft.warnings.push(`${text}: ${rowsNamed(about)}.`);
  };
  warn('Left out, with no time and no teams', remarks);
  warn('With no Date, taken for the same day as the row above', times.undated);
  warn('With no Stage, taken for a preliminary game in spite of its name', unstaged);
  return entries;
}

function stageIn(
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
function labelInStage({ cells: { Stage: text = '' } }: TableRow, stage: Stage): string {
  return stage === 'preliminary' || /\d/.test(text) || !stageNamedIn(text, []) ? text : '';
}

/** Only a playoff game may need its Division, so only there is an unknown word worth a question. */
function divisionIn(
  { cells }: TableRow,
  stage: Stage,
  table: ImportTable,
  { divisions }: Situation,
): DivisionId | undefined {
  if (!cells.Division) return undefined;
  if (!isPlayoff({ stage }) || divisions.length === 1)
    return divisionNamedIn(cells.Division, divisions)?.id;
  const name = table.valueOf('Division', cells.Division, divisionWords(divisions));
  return divisions.find((division) => division.name === name)?.id;
}

function isSheetsName({ cells }: TableRow, { content }: Situation): boolean {
  return (
    content.schedule.sheetNames?.some((name) => name && isSameName(name, cells.Sheet ?? '')) ??
    false
  );
}

function sheetIn(row: TableRow, table: ImportTable, situation: Situation): number {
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

function checkedLength(column: string, text: string, longest: number): string {
  if (Array.from(text).length > longest)
    throw new Refused(`${column} can have at most ${longest} characters.`);
  return text;
}
