import { dayOf, type Situation } from '../../../tournament/actions/change';
import { forfeit, score } from '../../../tournament/actions/results';
import { describeGame, teamsIn, titleOf, type Game } from '../../../tournament/game';
import { isPlayoff } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import type { Season } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { CONFLICT, digestOf, type ImportDraft } from '../import-draft';
import { alreadyHasResult, withoutShootoutGoal, type ResultRow } from './result-row';

/** The result that each kind of sheet last gave each game. */
interface ResultHistory {
  source: string;
  digests: Record<string, string>;
}

/** Gives the game the row's result, unless staff have changed it since this sheet last gave it one. */
export function recordResult(
  draft: ImportDraft,
  game: Game,
  result: ResultRow,
  { source, digests }: ResultHistory,
): void {
  const { situation } = draft;
  const { row } = result;
  const key = digestOf([source, game.id, teamsIn(game)]);
  const digestIn = ({ draw }: Season): string => digestOf(draw?.results[game.id] ?? null);
  const [last, atDesk] = [digests[key], digestIn(situation.season)];
  // A comment that no pattern knows may still matter, even if it was added after the score.
  const consequences = row.entries
    .filter(
      ({ heading, text }) =>
        /note|comment|remark/i.test(heading) && !text.startsWith('Counts only'),
    )
    .map(({ text }) => `Row ${row.number} also says ${quoted(text)}.`);
  if (alreadyHasResult(game, result)) {
    draft.warnings.push(...consequences);
    digests[key] = atDesk;
    return;
  }
  if (game.status === 'forfeit' && !game.entered) {
    // A file that is added to all day still has the scores from before a withdrawal.
    const { name } = game.home.forfeited ? game.home : game.away;
    draft.warnings.push(
      `Row ${row.number} is left out: ${name} has withdrawn, so that game is a forfeit.`,
    );
    return;
  }

  const recorded = withoutShootoutGoal(game, result);
  const season = withRowResult(situation, game, recorded);
  const scored = dayOf({ ...situation, season }).games.find(({ id }) => id === game.id) ?? game;
  const inFile = digestIn(season);
  const id = `${game.id}: result`;
  if (last && game.entered && last !== atDesk && last !== inFile) {
    const choice = draft.answerTo({
      ...CONFLICT,
      id,
      subject: `row ${row.number}`,
      text: `${titleOf(game)}: the desk has ${describeGame(game)}, and the file has ${describeGame(scored)}.`,
    });
    if (choice === 'desk') digests[key] = inFile;
    if (choice !== 'file') return;
  }
  digests[key] = inFile;

  if (recorded.goals !== result.goals)
    consequences.push('The goal that the file gives for the shootout is not counted.');
  if (result.shootoutWinner && !recorded.shootoutWinner)
    consequences.push(
      'A preliminary game has no shootout, so this counts as a win. For a tie, enter the tied score.',
    );
  const was = game.entered ? `, was ${game.home.goals}–${game.away.goals}` : '';
  draft.offer(row, {
    id,
    text: `${titleOf(game)}: ${describeGame(scored)}${was}`,
    season,
    counts: game.entered ? 'changed' : 'added',
    consequences,
    // The row is as it was, so staff have since corrected, cleared or left out this result.
    isUnwanted: last === inFile,
  });
}

export function withRowResult(
  situation: Situation,
  game: Game,
  { goals, forfeited, shootoutWinner }: ResultRow,
): Season {
  const sideOf = (team?: string): 'home' | 'away' => (team === game.home.team ? 'home' : 'away');
  if (forfeited.length > 0)
    return forfeit(situation, { game: game.id, by: forfeited[1] ? 'both' : sideOf(forfeited[0]) })
      .season;
  const [home = 0, away = 0] = [game.home, game.away].map(({ team }) => goals[team ?? '']);
  if (isPlayoff(game) && home === away && !shootoutWinner)
    throw new Refused(`${titleOf(game)} needs a winner. Add a Shootout winner column.`);
  if (shootoutWinner && home !== away)
    throw new Refused('It contradicts itself. A shootout follows a tie, so enter the tied score.');
  const winner = shootoutWinner === undefined ? undefined : sideOf(shootoutWinner);
  return score(situation, { game: game.id, home, away, shootoutWinner: winner }).season;
}
