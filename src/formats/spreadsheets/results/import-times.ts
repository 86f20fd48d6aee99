import { dayOf, type Situation } from '../../../tournament/actions/change';
import { moveGames } from '../../../tournament/actions/ice';
import { dateAt, dayIndexOf, formatTimeFrom } from '../../../tournament/days';
import { MIDNIGHT } from '../../../tournament/calendar';
import type { Division } from '../../../tournament/division';
import { sheetName } from '../../../tournament/format';
import { nameOf, titleOf, type Game } from '../../../tournament/game';
import { countOf, joinWords, nameKey } from '../../../tournament/names';
import { illegalMoves, type Move } from '../../../tournament/planning/moves';
import { Refused } from '../../../tournament/refused';
import { quoted } from '../../quoting';
import type { ImportDraft } from '../import-draft';
import type { TableRow, ImportTable } from '../import-table';
import { dayNamedIn, timeOfDayIn } from '../cells/dates';
import { divisionMeantBy } from '../cells/division-names';
import { rowsNamed } from '../cells/cell-text';
import { isAtStage, teamNamesIn, stageIn } from './result-row';

const PLACE_COLUMNS = ['Date', 'Start', 'Sheet'] as const;

interface RequestedMove {
  row: TableRow;
  game: Game;
  move: Move;
}

/** The morning's export is also the form for results, so its times may simply be out of date. */
export function reportTimes(draft: ImportDraft, table: ImportTable, rows: TableRow[]): void {
  const { requests } = requestedMovesIn(table, rows, draft.situation);
  const [first] = requests;
  if (!first) return;
  const differs = `The file has another time or sheet for ${countOf(requests.length, 'game')} (${rowsNamed(requests.map(({ row }) => row))})`;
  draft.warnings.push(
    `${differs}, such as ${describeMove(first, draft.situation)}. No game moves unless you ask for the file's times.`,
  );
}

/** All the moves are judged together, so that two rows can swap places. */
export function importTimes(draft: ImportDraft, table: ImportTable, rows: TableRow[]): void {
  if (!PLACE_COLUMNS.some((meaning) => table.columnFor(meaning)))
    throw new Refused('The file has no Start or Sheet column to move games by.');
  const { situation } = draft;
  const day = dayOf(situation);
  const { requests, faults } = requestedMovesIn(table, rows, situation);
  const idOf = ({ game }: RequestedMove): string => `${game.id}: move`;
  const moves = requests
    .filter((request) => !draft.isLeftOut(idOf(request), request.row))
    .map(({ move }) => move);
  const illegal = illegalMoves(moves, day, situation);
  const { season } =
    moves.length > 0 && illegal.length === 0 ? moveGames(situation, { moves }) : situation;

  for (const request of requests) {
    const conflict = illegal.find(({ game }) => game === request.game.id);
    if (conflict) faults.set(request.row.number, conflict.reason);
    draft.offer(request.row, {
      id: idOf(request),
      text: `Move ${describeMove(request, situation)}`,
      season,
      counts: 'moved',
    });
  }
  for (const [row, fault] of faults) draft.illegalMoves.set(row, fault);
}

/** Names the days only if the game changes its day. */
function describeMove({ game, move }: RequestedMove, { content, tournament }: Situation): string {
  const place = ({ start, sheet }: Omit<Move, 'game'>, other: Omit<Move, 'game'>): string =>
    `${formatTimeFrom(tournament, other.start, start)} on ${sheetName(content, sheet)}`;
  return `${nameOf(game)} from ${place(game, move)} to ${place(move, game)}`;
}

function requestedMovesIn(
  table: ImportTable,
  rows: TableRow[],
  situation: Situation,
): { requests: RequestedMove[]; faults: Map<number, string> } {
  const requests: RequestedMove[] = [];
  const faults = new Map<number, string>();
  const unclaimed = new Set(dayOf(situation).games);
  for (const row of rows) {
    if (row.fault || !PLACE_COLUMNS.some((meaning) => row.cells[meaning])) continue;
    const [game] = gamesNamedIn(row, table, [...unclaimed], situation.divisions).sort(
      (a, b) => Number(isAtItsTime(row, b, situation)) - Number(isAtItsTime(row, a, situation)),
    );
    if (!game) {
      faults.set(row.number, 'It is no game of the draw, or one that a row above has already.');
      continue;
    }
    unclaimed.delete(game);
    const move = game.takesIce && moveIn(row, game, situation);
    if (typeof move === 'string') faults.set(row.number, move);
    else if (move && (move.start !== game.start || move.sheet !== game.sheet))
      requests.push({ row, game, move });
  }
  return { requests, faults };
}

function isAtItsTime(row: TableRow, game: Game, situation: Situation): boolean {
  const move = moveIn(row, game, situation);
  return typeof move !== 'string' && move.start === game.start;
}

/** Where the row puts the game, or else why it cannot be read. What it does not give stays. */
function moveIn({ cells }: TableRow, game: Game, situation: Situation): Move | string {
  const { tournament } = situation;
  const { format } = dayOf(situation);
  const earliest = Math.min(format.start, ...format.days.map(({ start }) => start));
  const { time, date } = cells.Start
    ? timeOfDayIn(cells.Start, earliest)
    : { time: game.start % MIDNIGHT, date: '' };
  if (Number.isNaN(time)) return `Start is ${quoted(cells.Start ?? '')}. Write it like 8:40 AM.`;

  const dayText = cells.Date ?? date;
  const day = dayText ? dayNamedIn(dayText, tournament) : dayIndexOf(game.start);
  if (day === undefined)
    return `${quoted(dayText)} is no day of the tournament. Write it like ${dateAt(tournament, game.start)}.`;

  const sheet = cells.Sheet ? sheetNamedIn(cells.Sheet, situation) : game.sheet;
  if (Number.isNaN(sheet)) return `Sheet is ${quoted(cells.Sheet ?? '')}. Write its number.`;
  return { game: game.id, start: day * MIDNIGHT + time, sheet };
}

function sheetNamedIn(text: string, { content }: Situation): number {
  const index =
    content.schedule.sheetNames?.findIndex((name) => nameKey(name) === nameKey(text)) ?? -1;
  // A bare number is what the desk exports, even if another sheet has it for a name.
  return index >= 0 && !/^\d+$/.test(text) ? index + 1 : Number(/^\D*(\d\d?)$/.exec(text)?.[1]);
}

/** A playoff game goes by its label, since a morning's export does not know its teams. */
function gamesNamedIn(
  row: TableRow,
  table: ImportTable,
  games: Game[],
  divisions: Division[],
): Game[] {
  const wanted = divisionMeantBy(row.cells.Division ?? '', divisions)?.id;
  const stage = stageIn(row, table);
  const possible = games.filter(
    (game) => game.division === (wanted ?? game.division) && isAtStage(game, stage),
  );
  const label = nameKey(row.cells.Game ?? row.cells.Stage ?? '');
  const labeled = possible.filter(
    (game) =>
      game.stage !== 'preliminary' &&
      [joinWords(game.cupName, game.label), titleOf(game)].map(nameKey).includes(label),
  );
  if (labeled.length === 1) return labeled;
  const names = teamNamesIn(row, table).map((name) => nameKey(name ?? ''));
  return possible.filter(
    ({ home, away }) => names.includes(nameKey(home.name)) && names.includes(nameKey(away.name)),
  );
}
