import { dayOf, type Situation } from '../../../tournament/actions/change';
import { MIDNIGHT } from '../../../tournament/calendar';
import { dateAt, dayIndexOf } from '../../../tournament/days';
import type { TournamentTime } from '../../../tournament/format';
import type { Game } from '../../../tournament/game';
import { isPlayoff, stageNames } from '../../../tournament/pairings';
import type { Move } from '../../../tournament/planning/moves';
import { quoted } from '../../quoting';
import { dayNamedIn, timeOfDayIn } from '../cells/dates';
import { sheetNamedIn } from '../cells/sheets';
import { stageNamedIn, type StageName } from '../cells/stages';
import type { TableRow } from '../import-table';

// Where a row of results puts its game: at which stage, at what time and on which sheet.

/** Any other word, such as "Morning", says nothing about the stage. */
export function stageIn({ cells }: TableRow, { divisions }: Situation): StageName | undefined {
  return cells.Stage ? stageNamedIn(cells.Stage, divisions) : undefined;
}

export function isAtStage(game: Game, stage: StageName | undefined): boolean {
  return stage === 'Playoff' ? isPlayoff(game) : !stage || stageNames[game.stage] === stage;
}

/** The row's start, or why it cannot be read. The game's own day or time fills in what is missing. */
export function startIn(
  { cells }: TableRow,
  game: Game,
  situation: Situation,
): TournamentTime | string {
  const { tournament } = situation;
  const { format } = dayOf(situation);
  const earliest = Math.min(format.start, ...format.days.map(({ start }) => start));
  const [ownDay, ownDate] = [dayIndexOf(game.start), dateAt(tournament, game.start)];
  const { time, date } = cells.Start
    ? timeOfDayIn(cells.Start, earliest)
    : { time: game.start - ownDay * MIDNIGHT, date: '' };
  if (Number.isNaN(time)) return `Start is ${quoted(cells.Start ?? '')}. Write it like 8:40 AM.`;

  const dayText = cells.Date ?? date;
  const day = dayText && dayText !== ownDate ? dayNamedIn(dayText, tournament) : ownDay;
  if (day === undefined)
    return `${quoted(dayText)} is no day of the tournament. Write it like ${ownDate}.`;
  return day * MIDNIGHT + time;
}

/** The row's start and sheet, or why they cannot be read. */
export function placeIn(row: TableRow, game: Game, situation: Situation): Move | string {
  const start = startIn(row, game, situation);
  if (typeof start === 'string') return start;
  const { Sheet: text } = row.cells;
  const sheet = text ? sheetNamedIn(text, situation.content.schedule.sheetNames) : game.sheet;
  if (Number.isNaN(sheet)) return `Sheet is ${quoted(text ?? '')}. Write its number.`;
  return { game: game.id, start, sheet };
}
