import { dayOf, withDraw } from '../../../tournament/actions/change';
import { titleOf, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import type { GameId } from '../../../tournament/pairings';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { finalResultsIn } from './final-results';
import { gameFinders } from './find-game';
import { listsEveryResult, listsOnlyPlayoffs } from './list-scope';
import { recordResult } from './record-result';
import { isBetween, type ResultRow } from './result-row';
import { isAtStage } from './row-place';

/** The row that gave each game its result. */
type ResultsByGame = Map<GameId, ResultRow>;

export function importResults(draft: ImportDraft, table: ImportTable, rows: TableRow[]): void {
  const waiting = new Set(finalResultsIn(draft, table, rows));
  const isCompleteList = listsEveryResult(dayOf(draft.situation), [...waiting]);
  const isPlayoffList = listsOnlyPlayoffs(draft.situation, [...waiting]);
  const taken: ResultsByGame = new Map();
  const history = {
    source: table.source,
    digests: { ...draft.situation.season.draw?.importedResults },
  };

  /** Returns whether any row found its game in this way. */
  function tryFinder(findGame: (typeof gameFinders)[number]): boolean {
    const before = waiting.size;
    for (const result of waiting) {
      const day = dayOf(draft.situation);
      const meetings = meetingsOf(result, day).filter(({ id }) => !taken.has(id));
      // The answer about another row can leave this one with a single game, and no question.
      draft.questions.delete(result.row.id);
      const search = { draft, result, meetings, isCompleteList, isPlayoffList };
      const game = meetings[0] && findGame(search);
      if (!game) continue;
      waiting.delete(result);
      taken.set(game.id, result);
      draft.tryRow(result.row, () => recordResult(draft, game, result, history));
    }
    return waiting.size < before;
  }

  // A playoff row may stand above the rows that put its teams there, so after each success the
  // surer ways are tried again.
  while (gameFinders.some(tryFinder));
  const day = dayOf(draft.situation);
  // An answer may yet bring the teams of a playoff row together.
  for (const result of draft.isWaiting ? [] : waiting)
    draft.problems.set(result.row.number, whyNoGame(result, day, taken));
  for (const game of day.games) {
    const result = taken.get(game.id);
    if (!result || isBetween(game, result)) continue;
    const pairing = `${game.home.name} vs ${game.away.name}`;
    draft.problems.set(
      result.row.number,
      `Other rows in this file make ${titleOf(game)} ${pairing}.`,
    );
  }
  if (Object.keys(history.digests).length === 0) return;
  const season = withDraw(draft.situation.season, { importedResults: history.digests });
  draft.situation = { ...draft.situation, season };
}

function meetingsOf(result: ResultRow, { games }: GameDay): Game[] {
  return games.filter((game) => isBetween(game, result) && isAtStage(game, result.stage));
}

function whyNoGame(result: ResultRow, day: GameDay, taken: ResultsByGame): string {
  const pair = result.teams.map(({ name }) => name).join(' and ');
  const kind = `${result.stage?.toLowerCase().replace(' game', '') ?? ''} game`.trim();
  const earlier = meetingsOf(result, day)
    .map(({ id }) => taken.get(id)?.row.number)
    .at(-1);
  const cause = earlier
    ? `${pair} already have a result in row ${earlier}, and no other game so far.`
    : `${pair} have no ${kind} between them so far.`;
  const needsToss = day.divisions.some(
    ({ division, tossesNeeded }) =>
      division === result.teams[0].division && tossesNeeded.length > 0,
  );
  return needsToss ? `${cause} A coin toss has to be recorded at the desk.` : cause;
}
