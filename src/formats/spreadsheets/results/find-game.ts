import { dayOf } from '../../../tournament/actions/change';
import { formatTime } from '../../../tournament/calendar';
import { formatTimeFrom } from '../../../tournament/days';
import { describeGame, titleOf, type Game } from '../../../tournament/game';
import { isPlayoff } from '../../../tournament/pairings';
import { rowLines } from '../cells/cell-text';
import { stageNamedIn } from '../cells/stages';
import type { ImportDraft } from '../import-draft';
import { alreadyHasResult, isBetween, type ResultRow } from './result-row';
import { isAtStage, startIn } from './row-place';

/** A row of results, and what is known when its game is looked for. */
export interface Search {
  draft: ImportDraft;
  result: ResultRow;
  /** The games between the row's teams, at its stage, that no other row has. There is at least one. */
  meetings: Game[];
  /** The file has a row for every preliminary result so far, and not only new ones. */
  isCompleteList: boolean;
  /** The file has playoff results and no others. */
  isPlayoffList: boolean;
}

/** The ways in which a row finds its game, surest first. */
export const gameFinders: ((search: Search) => Game | undefined)[] = [
  byTime,
  byLabel,
  ({ meetings, result }) => meetings.find((game) => alreadyHasResult(game, result)),
  ...[asPreliminary, asPlayoffToCome, asCorrection].map(
    (find) => (search: Search) => (mayBeEnteredTwice(search) ? undefined : find(search)),
  ),
  byAsking,
];

function only(games: Game[]): Game | undefined {
  return games.length === 1 ? games[0] : undefined;
}

/** The row may have the time that was published, or the one that the game has now. */
function isAtItsTime({ draft, result }: Search, game: Game): boolean {
  const start = startIn(result.row, game, draft.situation);
  return start === game.start || start === game.published.start;
}

function byTime(search: Search): Game | undefined {
  const { meetings, result } = search;
  const { Start: start, Date: date } = result.row.cells;
  if (!start && !(date && meetings.length > 1)) return undefined;
  return only(meetings.filter((game) => isAtItsTime(search, game)));
}

/** A label such as "SF1" or "Pool B" under Game tells the stage. */
function byLabel({ draft, meetings, result }: Search): Game | undefined {
  const stage = stageNamedIn(result.row.cells.Game ?? '', draft.situation.divisions);
  return stage && only(meetings.filter((game) => isAtStage(game, stage)));
}

/** A rematch with the same score looks just like a row that both captains sent in. */
function mayBeEnteredTwice({ draft, result }: Search): boolean {
  return (
    !result.stage &&
    dayOf(draft.situation).games.some(
      (game) => isBetween(game, result) && alreadyHasResult(game, result),
    )
  );
}

function asPreliminary({ meetings, isCompleteList }: Search): Game | undefined {
  const game = only(meetings.filter((one) => !isPlayoff(one)));
  return isCompleteList || !game?.entered ? game : undefined;
}

/** Where the teams have met before, the row may instead correct that game's score. */
function asPlayoffToCome({ meetings, result, isPlayoffList }: Search): Game | undefined {
  const game = only(meetings.filter((one) => !one.entered));
  const isSure = meetings.length === 1 || isPlayoffList || result.shootoutWinner;
  return game && isPlayoff(game) && isSure ? game : undefined;
}

/** A row with the time of a game whose teams are not known yet may be meant for that game. */
function asCorrection(search: Search): Game | undefined {
  const { draft, meetings, result } = search;
  const mayBeToCome = (game: Game): boolean =>
    game.status === 'waiting' &&
    game.division === meetings[0]?.division &&
    isAtItsTime(search, game);
  const isInDoubt =
    result.row.cells.Start && !result.stage && dayOf(draft.situation).games.some(mayBeToCome);
  return isInDoubt ? undefined : only(meetings);
}

function byAsking({ draft, result, meetings }: Search): Game | undefined {
  const { row, teams } = result;
  const { tournament } = draft.situation;
  const isOneDay = dayOf(draft.situation).format.days.length <= 1;
  const timeOf = ({ start }: Game): string =>
    isOneDay ? formatTime(start) : formatTimeFrom(tournament, -1, start);
  const labelOf = (game: Game): string =>
    `${titleOf(game)}, ${timeOf(game)}${game.entered ? `, now ${describeGame(game)}` : ''}`;
  const choice = draft.answerTo({
    // Under the row's own id, "leave out" is the decision that leaves out any row.
    id: row.id,
    subject: `row ${row.number}`,
    text: `${teams[0].name} and ${teams[1].name} can meet more than once. Which game is row ${row.number}?`,
    rows: rowLines([row]),
    options: {
      ...Object.fromEntries(meetings.map((game) => [timeOf(game), labelOf(game)])),
      'leave out': 'Leave out this row',
    },
  });
  return meetings.find((game) => timeOf(game) === choice);
}
