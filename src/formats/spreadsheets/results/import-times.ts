import { dayOf, type Situation } from '../../../tournament/actions/change';
import { moveGames } from '../../../tournament/actions/ice';
import { formatTimeFrom } from '../../../tournament/days';
import { sheetName } from '../../../tournament/format';
import { nameOf, titleOf, type Game } from '../../../tournament/game';
import { countOf, joinWords, nameKey } from '../../../tournament/names';
import { isPlayoff } from '../../../tournament/pairings';
import { illegalMoves, type Move } from '../../../tournament/planning/moves';
import { Refused } from '../../../tournament/refused';
import { rowsNamed } from '../cells/cell-text';
import { divisionNamedIn } from '../cells/division-names';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';
import { isAtStage, placeIn, stageIn, startIn } from './row-place';
import { hasScores } from './scores';

interface RequestedMove {
  row: TableRow;
  game: Game;
  move: Move;
}

/**
 * The morning's export is also the form for results, so its times may simply be out of date. Games
 * move only if staff ask, and then all together, so that two rows can swap places.
 */
export function importTimes(draft: ImportDraft, rows: TableRow[]): void {
  const { situation, choices } = draft;
  if (choices.times && !rows.some(hasPlace))
    throw new Refused('The file has no Start or Sheet column to move games by.');
  const { requests, faults } = requestedMovesIn(rows, situation);
  if (requests[0]) {
    const differing = `${countOf(requests.length, 'game')} (${rowsNamed(requests.map(({ row }) => row))})`;
    draft.ask({
      id: 'times',
      text: `The file has another time or sheet for ${differing}, such as ${describeMove(requests[0], situation)}.`,
      options: [
        {
          label: 'Keep the desk’s times',
          choices: { times: false },
          isChosen: choices.times === false,
        },
        {
          label: 'Move games as the file says',
          choices: { times: true },
          flag: '--times',
          isChosen: choices.times === true,
        },
        {
          label: 'Take it as a whole new schedule',
          choices: { kind: 'schedule' },
          isChosen: false,
        },
      ],
      otherwise: 'no game moves',
    });
  }
  if (!choices.times) {
    const unknown = rows.filter((row) => faults.has(row.number) && !hasScores(row));
    if (unknown.length > 0)
      draft.warnings.push(
        `The schedule has no game like ${rowsNamed(unknown)}. To add games, take the file as a schedule.`,
      );
    return;
  }

  const idOf = ({ game }: RequestedMove): string => `${game.id}: move`;
  const moves = requests
    .filter((request) => !draft.isLeftOut(idOf(request), request.row))
    .map(({ move }) => move);
  const illegal = illegalMoves(moves, dayOf(situation), situation);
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
  for (const [row, fault] of faults) draft.problems.set(row, fault);
}

/** Names the days only if the game changes its day. */
function describeMove({ game, move }: RequestedMove, { content, tournament }: Situation): string {
  const place = ({ start, sheet }: Omit<Move, 'game'>, other: Omit<Move, 'game'>): string =>
    `${formatTimeFrom(tournament, other.start, start)} on ${sheetName(content, sheet)}`;
  return `${nameOf(game)} from ${place(game, move)} to ${place(move, game)}`;
}

function hasPlace({ cells }: TableRow): boolean {
  return Boolean(cells.Date ?? cells.Start ?? cells.Sheet);
}

function requestedMovesIn(
  rows: TableRow[],
  situation: Situation,
): { requests: RequestedMove[]; faults: Map<number, string> } {
  const requests: RequestedMove[] = [];
  const faults = new Map<number, string>();
  const unclaimed = new Set(dayOf(situation).games);
  for (const row of rows) {
    if (row.fault || !hasPlace(row) || stageIn(row, situation) === 'Break') continue;
    const named = gamesNamedIn(row, [...unclaimed], situation);
    const game = named.find((one) => startIn(row, one, situation) === one.start) ?? named[0];
    if (!game) {
      faults.set(row.number, 'It is no game of the draw, or one that a row above has already.');
      continue;
    }
    unclaimed.delete(game);
    const move = game.takesIce && placeIn(row, game, situation);
    if (typeof move === 'string') faults.set(row.number, move);
    else if (move && (move.start !== game.start || move.sheet !== game.sheet))
      requests.push({ row, game, move });
  }
  return { requests, faults };
}

/** A playoff game goes by its label, since a morning's export does not know its teams. */
function gamesNamedIn(row: TableRow, games: Game[], situation: Situation): Game[] {
  const { Division = '', Game, Stage, Home = '', Away = '' } = row.cells;
  const wanted = divisionNamedIn(Division, situation.divisions)?.id;
  const stage = stageIn(row, situation);
  const possible = games.filter(
    (game) => game.division === (wanted ?? game.division) && isAtStage(game, stage),
  );
  const label = nameKey(Game ?? Stage ?? '');
  const labeled = possible.filter(
    (game) =>
      isPlayoff(game) &&
      [joinWords(game.cupName, game.label), titleOf(game)].map(nameKey).includes(label),
  );
  if (labeled.length === 1) return labeled;
  const names = [Home, Away].map(nameKey);
  return possible.filter(
    ({ home, away }) => names.includes(nameKey(home.name)) && names.includes(nameKey(away.name)),
  );
}
