import { dayOf } from '../../../tournament/actions/change';
import { moveGames } from '../../../tournament/actions/ice';
import { formatTime } from '../../../tournament/calendar';
import { sheetName, type NamedSheets, type TournamentTime } from '../../../tournament/format';
import { nameOf, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { countOf, nameKey } from '../../../tournament/names';
import { illegalMoves, type Move } from '../../../tournament/planning/moves';
import { Refused } from '../../../tournament/refused';
import type { ImportDraft } from '../import-draft';
import type { TableRow, ImportTable } from '../import-table';
import { division } from '../cells/cell-values';
import { quoted, rowsNamed } from '../cells/cell-text';
import { isAtStage, namesIn, stageIn } from './result-row';

interface RequestedMove {
  row: TableRow;
  game: Game;
  move: Move;
}

/** The morning's export is also the form for results, so its times may simply be out of date. */
export function reportTimes(draft: ImportDraft, table: ImportTable): void {
  const { requests } = requestedMovesIn(table, dayOf(draft.situation));
  const [first] = requests;
  if (!first) return;
  const differs = `The file has another time or sheet for ${countOf(requests.length, 'game')} (${rowsNamed(requests.map(({ row }) => row))})`;
  draft.warnings.push(
    `${differs}, such as ${describeMove(first, draft.situation.content)}. No game moves unless you ask for the file's times.`,
  );
}

/** All the moves are judged together, so that two rows can swap places. */
export function importTimes(draft: ImportDraft, table: ImportTable): void {
  if (!table.columnFor('Start') && !table.columnFor('Sheet'))
    throw new Refused('The file has no Start or Sheet column to move games by.');
  const { situation } = draft;
  const day = dayOf(situation);
  const { requests, faults } = requestedMovesIn(table, day);
  const idOf = ({ game }: RequestedMove): string => `${game.id}: move`;
  const moves = requests
    .filter((request) => !draft.isLeftOut(idOf(request)))
    .map(({ move }) => move);
  const illegal = illegalMoves(moves, day, situation);
  const { season } =
    moves.length > 0 && illegal.length === 0 ? moveGames(situation, { moves }) : situation;

  for (const request of requests) {
    const conflict = illegal.find(({ game }) => game === request.game.id);
    if (conflict) faults.set(request.row.number, conflict.reason);
    draft.offer(request.row, {
      id: idOf(request),
      text: `Move ${describeMove(request, situation.content)}`,
      season,
      counts: 'moved',
    });
  }
  for (const [row, fault] of faults) draft.illegalMoves.set(row, fault);
}

function describeMove({ game, move }: RequestedMove, names: NamedSheets): string {
  const place = ({ start, sheet }: Pick<Move, 'start' | 'sheet'>): string =>
    `${formatTime(start)} on ${sheetName(names, sheet)}`;
  return `${nameOf(game)} from ${place(game)} to ${place(move)}`;
}

function requestedMovesIn(
  table: ImportTable,
  day: GameDay,
): { requests: RequestedMove[]; faults: Map<number, string> } {
  const requests: RequestedMove[] = [];
  const faults = new Map<number, string>();
  const unclaimed = new Set(day.games);
  for (const row of table.rows.filter(
    ({ cells, fault }) => !fault && (cells.Start ?? cells.Sheet),
  )) {
    const { Start: startText, Sheet: sheetText } = row.cells;
    const candidates = gamesNamedIn(row, table, [...unclaimed]);
    const start = startText === undefined ? undefined : timeIn(startText, day);
    const sheet = sheetText === undefined ? undefined : Number(/^\D*(\d\d?)$/.exec(sheetText)?.[1]);
    const game = candidates.find((one) => one.start === start) ?? candidates[0];
    if (game) unclaimed.delete(game);

    if (!game)
      faults.set(row.number, 'It is no game of the draw, or one that a row above has already.');
    else if (!game.takesIce) continue;
    else if (Number.isNaN(start))
      faults.set(row.number, `Start is ${quoted(startText ?? '')}. Write it like 8:40 AM.`);
    else if (Number.isNaN(sheet))
      faults.set(row.number, `Sheet is ${quoted(sheetText ?? '')}. Write its number.`);
    else {
      const move = { game: game.id, start: start ?? game.start, sheet: sheet ?? game.sheet };
      if (move.start !== game.start || move.sheet !== game.sheet)
        requests.push({ row, game, move });
    }
  }
  return { requests, faults };
}

/** A playoff game goes by its label, since a morning's export does not know its teams. */
function gamesNamedIn(row: TableRow, table: ImportTable, games: Game[]): Game[] {
  const wanted = division(row.cells.Division ?? '')?.toLowerCase();
  const stage = stageIn(row, table);
  const possible = games.filter(
    (game) => game.division === (wanted ?? game.division) && isAtStage(game, stage),
  );
  const label = nameKey(row.cells.Game ?? row.cells.Stage ?? '');
  const labeled = possible.filter(
    (game) => game.stage !== 'preliminary' && nameKey(game.label) === label,
  );
  if (labeled.length === 1) return labeled;
  const names = namesIn(row, table).map((name) => nameKey(name ?? ''));
  return possible.filter(
    ({ home, away }) => names.includes(nameKey(home.name)) && names.includes(nameKey(away.name)),
  );
}

/** The time in a cell that may hold a date too; NaN if there is none. */
function timeIn(text: string, { format }: GameDay): TournamentTime {
  const match =
    /(?:^|[ T])(\d\d?)(?:[:.]([0-5]\d)(?::\d\d)?|(?= ?[ap])) ?(?:([ap])\.?m?\.?)?$/i.exec(
      text.slice(0, 60),
    );
  const [hour, minute, half] = [Number(match?.[1]), Number(match?.[2] ?? 0), match?.[3]];
  if (half) return hour <= 12 ? ((hour % 12) + (/p/i.test(half) ? 12 : 0)) * 60 + minute : NaN;
  const time = hour <= 23 ? hour * 60 + minute : NaN;
  // With no AM or PM, a time hours before the first game is in the afternoon.
  return hour < 12 && time < format.start - 120 ? time + 12 * 60 : time;
}
