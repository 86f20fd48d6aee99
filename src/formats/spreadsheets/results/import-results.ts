import { dayOf, withDraw } from '../../../tournament/actions/change';
import { isSettled, titleOf, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import type { GameId } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { finalResultsIn, type FinalResult } from './final-results';
import { recordResult } from './record-result';
import { alreadyHasResult, isAtStage, isBetween, type ResultRow } from './result-row';

/** The row that gave each game its result. */
type ResultsByGame = Map<GameId, FinalResult>;

export function importResults(draft: ImportDraft, table: ImportTable, rows: TableRow[]): void {
  const lines = finalResultsIn(draft, table, rows);
  const played = dayOf(draft.situation).games.filter(
    ({ stage, entered }) => stage === 'preliminary' && entered,
  );
  const isCompleteList = listsEveryResult(played, lines);
  const taken: ResultsByGame = new Map();
  const history = {
    source: table.source,
    digests: { ...draft.situation.season.draw?.importedResults },
  };

  function apply(line: FinalResult, mayCorrect: boolean): void {
    const { row, result } = line;
    const day = dayOf(draft.situation);
    const game = gameFor(result, day, taken, isCompleteList);
    const isSure =
      isCompleteList || result.stage || !game.entered || alreadyHasResult(game, result);
    if (!isSure && !mayCorrect) throw new Refused('This may be a playoff game to come.');
    const isChanged = recordResult(draft, game, line, history);
    taken.set(game.id, line);
    if (isChanged && !result.stage && repeatsEarlierScore(day, game, result)) {
      draft.warnings.push(
        `Row ${row.number} repeats an earlier score, and is taken as ${titleOf(game)}.`,
      );
    }
  }

  // Rows whose result the desk already has go first, so that a rematch is not matched to their game.
  const isKnown = ({ result }: FinalResult): boolean =>
    played.some((game) => isBetween(game, result) && alreadyHasResult(game, result));
  let waiting = [...lines.filter(isKnown), ...lines.filter((line) => !isKnown(line))];

  /** Returns whether any row was applied. */
  function tryRest(mayCorrect: boolean): boolean {
    const before = waiting.length;
    waiting = waiting.filter((line) => !draft.tryRow(line.row, () => apply(line, mayCorrect)));
    return waiting.length < before;
  }

  // A playoff row may stand above the rows that put its teams there. So go round until no more
  // fit, and only then take a row as correcting an earlier game between the same teams.
  while (tryRest(false) || tryRest(true));
  checkStillPaired(draft, taken);
  if (Object.keys(history.digests).length === 0) return;
  const season = withDraw(draft.situation.season, { importedResults: history.digests });
  draft.situation = { ...draft.situation, season };
}

/** A correction further down the file may have put other teams into a row's playoff game. */
function checkStillPaired(draft: ImportDraft, taken: ResultsByGame): void {
  for (const game of dayOf(draft.situation).games) {
    const line = taken.get(game.id);
    if (!line || isBetween(game, line.result)) continue;
    draft.check(line.row, () => {
      const pairing = `${game.home.name} vs ${game.away.name}`;
      throw new Refused(`Other rows in this file make ${titleOf(game)} ${pairing}.`);
    });
  }
}

/** Whether the file repeats every preliminary result so far, or has only new ones. */
function listsEveryResult(played: Game[], lines: FinalResult[]): boolean {
  const divisions = lines.map(({ result }) => result.teams[0].division);
  return played
    .filter(({ division }) => divisions.includes(division))
    .every((game) => lines.some(({ result }) => isBetween(game, result)));
}

/** A rematch with the same score looks just like a row that was entered twice. */
function repeatsEarlierScore({ games }: GameDay, game: Game, result: ResultRow): boolean {
  return games.some(
    (one) => one.id !== game.id && isBetween(one, result) && alreadyHasResult(one, result),
  );
}

/** Two teams can meet twice: in the preliminary games, and again in the playoffs. */
function gameFor(
  result: ResultRow,
  day: GameDay,
  taken: ResultsByGame,
  isCompleteList: boolean,
): Game {
  const pair = result.teams.map(({ name }) => name).join(' and ');
  const meetings = day.games.filter(
    (game) => isBetween(game, result) && isAtStage(game, result.stage),
  );
  const [first, second] = meetings.filter(({ id }) => !taken.has(id));
  if (first && (isCompleteList || meetings.length === 1 || first.stage !== 'preliminary'))
    return first;

  if (first) {
    const game = [second, first].find((one) => one && alreadyHasResult(one, result));
    if (game) return game;
    if (second && !isSettled(second)) return second;
    throw new Refused(`${pair} meet twice. Add a Stage column to say which game this is.`);
  }

  const kind = result.stage ? `${result.stage.replace(/^any | game$/g, '')} game` : 'game';
  const earlier = meetings.map(({ id }) => taken.get(id)?.row.number).at(-1);
  const cause = earlier
    ? `${pair} already have a result in row ${earlier}, and no other game so far.`
    : `${pair} have no ${kind} between them so far.`;
  const tossNeeded = day.divisions.some(
    ({ division, tossesNeeded }) =>
      division === result.teams[0].division && tossesNeeded.length > 0,
  );
  throw new Refused(tossNeeded ? `${cause} A coin toss has to be recorded at the desk.` : cause);
}
