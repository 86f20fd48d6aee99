import { isSameName } from '../../../tournament/names';
import type { BreakEntry, GameEntry } from '../../../tournament/own-schedule/entries';
import { isPlayoff, type Stage } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { limits } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { stageNamedIn } from '../cells/stages';
import { RowSkipped, type ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { divisionIn, holdsAllIce, labelInStage, sheetIn, stageIn } from './row-words';
import { RowTimes, type RowTime } from './times';

export interface RowEntries {
  games: Map<GameEntry, TableRow>;
  breaks: Map<BreakEntry, TableRow>;
}

interface Reading extends RowTime {
  draft: ImportDraft;
  table: ImportTable;
  row: TableRow;
}

const LONGEST_GAME_MINUTES = 240;
/** A label may follow the name of its cup. */
const LONGEST_LABEL = 2 * limits.name;

/** The game or break in each row. A row that cannot be read is one of the draft's problems. */
export function readEntries(draft: ImportDraft, table: ImportTable, rows: TableRow[]): RowEntries {
  const entries: RowEntries = { games: new Map(), breaks: new Map() };
  const times = new RowTimes(draft, rows);
  const empty: TableRow[] = [];
  for (const row of rows) {
    const [only, second] = row.entries;
    if (only && !second && times.takeHeading(only.text)) continue;
    const { Home: home, Away: away, Start: start = '' } = row.cells;
    const isRemark = !second && !(home && away) && !times.isTime(start);
    if (!row.fault && (isRemark || !(home || away || row.cells.Stage || titleIn(row, draft)))) {
      empty.push(row);
      continue;
    }
    draft.check(row, () => {
      const reading = { draft, table, row, ...times.read(row) };
      const stage = stageIn(row, table, draft.situation);
      if (stage === 'break') entries.breaks.set(breakIn(reading), row);
      else if (home && away) entries.games.set(gameIn(reading, stage), row);
      else entries.breaks.set(unmarkedBreakIn(reading), row);
    });
  }

  const unstaged = [...entries.games.values()].filter(
    ({ cells }) => !cells.Stage && namesStage(cells.Game ?? '', draft),
  );
  draft.warnAbout(empty, 'Left out, with no game');
  draft.warnAbout(times.undated, 'With no Date, taken for the same day as the row above');
  draft.warnAbout(unstaged, 'With no Stage, taken for a preliminary game in spite of its name');
  return entries;
}

/** Whether a cell names a stage other than the preliminary one, which a game has by default. */
export function namesStage(text: string, { situation }: ImportDraft): boolean {
  return (stageNamedIn(text, situation.divisions) ?? 'Preliminary') !== 'Preliminary';
}

function gameIn({ draft, table, row, start, minutes }: Reading, stage: Stage): GameEntry {
  const { situation } = draft;
  const { Home: home = '', Away: away = '', Game: label, Note: note = '' } = row.cells;
  if (minutes && minutes > LONGEST_GAME_MINUTES)
    throw new Refused(`The game would last ${minutes} minutes. Check its Start and End.`);
  const longest = isPlayoff({ stage }) ? 2 * LONGEST_LABEL : limits.name;
  return {
    stage,
    division: divisionIn(row, stage, table, situation),
    label: checkedLength('Game', label ?? labelInStage(row, stage), LONGEST_LABEL),
    home: checkedLength('Home', home, longest),
    away: checkedLength('Away', away, longest),
    start,
    minutes: minutes ?? situation.content.schedule.gameMinutes,
    sheet: sheetIn(row, table, situation),
    countsOnlyFor: table.columnFor('Note') && (/^counts only for (.+)/i.exec(note)?.[1] ?? ''),
  };
}

function breakIn({ draft, table, row, start, minutes }: Reading): BreakEntry {
  if (minutes === undefined) throw new Refused('A break needs an End.');
  const { cells } = row;
  const name = titleIn(row, draft) ?? cells.Stage ?? '';
  const isAllIce = holdsAllIce(row) || name === cells.Sheet;
  const sheet = isAllIce ? undefined : sheetIn(row, table, draft.situation);
  return { name: checkedLength('A break’s name', name, limits.name), start, minutes, sheet };
}

/** A row with one side may be a game that lacks the other, or a line such as "Lunch". */
function unmarkedBreakIn(reading: Reading): BreakEntry {
  const { draft, row, minutes } = reading;
  const name = titleIn(row, draft) ?? '';
  const isTeam = draft.situation.season.teams.some((team) => isSameName(team.name, name));
  const choice =
    row.cells.Stage || isTeam || !name || minutes === undefined
      ? 'game'
      : draft.lastingAnswerTo({
          id: `break: ${name.toLowerCase()}`,
          subject: name,
          text: `Is ${quoted(name)} in row ${row.number} a break?`,
          options: { break: 'Yes, it is a break', game: 'No, it is a game' },
        });
  if (!choice) throw new RowSkipped();
  if (choice === 'break') return breakIn(reading);
  const advice = 'For a break, write Break under Stage, and give it an End.';
  throw new Refused(`${row.cells.Home ? 'Away' : 'Home'} is empty. ${advice}`);
}

/** What a row with no game is called. People write "Lunch" in whichever column comes first. */
function titleIn(row: TableRow, { situation }: ImportDraft): string | undefined {
  const { Game: game, Home: home, Away: away, 'Both teams': both, Sheet: sheet = '' } = row.cells;
  const names = situation.content.schedule.sheetNames ?? [];
  const isSheet =
    holdsAllIce(row) || /\d/.test(sheet) || names.some((one) => isSameName(one, sheet));
  const name = game && /\p{L}/u.test(game) ? game : (home ?? away ?? both);
  return name ?? (isSheet || row.cells.Stage ? undefined : sheet);
}

function checkedLength(what: string, text: string, longest: number): string {
  if (Array.from(text).length > longest)
    throw new Refused(`${what} can have at most ${longest} characters.`);
  return text;
}
