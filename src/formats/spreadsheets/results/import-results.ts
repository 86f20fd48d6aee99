import { dayOf } from '../../../tournament/actions/change';
import { forfeit, score } from '../../../tournament/actions/results';
import { describeGame, isSettled, titleOf, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import type { GameId } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import type { Import } from '../import';
import type { Table } from '../reading/table';
import { resultLines, type Line } from './result-lines';
import { agrees, asRecorded, isAtStage, isBetween, type ResultRow } from './result-row';

/** The line that gave each game its result. */
type Taken = Map<GameId, Line>;

export function importResults(work: Import, table: Table): void {
  const lines = resultLines(work, table);
  const played = dayOf(work.situation).games.filter(
    ({ stage, entered }) => stage === 'preliminary' && entered,
  );
  const wholeDay = listsEveryResult(played, lines);
  const taken: Taken = new Map();

  function apply(line: Line, mayCorrect: boolean): void {
    const { row, result } = line;
    const day = dayOf(work.situation);
    const game = gameFor(result, day, taken, wholeDay);
    const isSure = wholeDay || result.stage || !game.entered || agrees(game, result);
    if (!isSure && !mayCorrect) throw new Refused('This may be a playoff game to come.');
    const isNews = record(work, game, line);
    taken.set(game.id, line);
    if (isNews && !result.stage && echoes(day, game, result)) {
      work.warnings.push(
        `Row ${row.number} repeats an earlier score, and is taken as ${titleOf(game)}.`,
      );
    }
  }

  // A row that the desk already has goes first, or a rematch above it would take its game.
  const isKnown = ({ result }: Line): boolean =>
    played.some((game) => isBetween(game, result) && agrees(game, result));
  let waiting = [...lines.filter(isKnown), ...lines.filter((line) => !isKnown(line))];

  /** Returns whether any row went in. */
  function tryRest(mayCorrect: boolean): boolean {
    const before = waiting.length;
    waiting = waiting.filter((line) => !work.tryRow(line.row, () => apply(line, mayCorrect)));
    return waiting.length < before;
  }

  // A playoff row may stand above the rows that put its teams there. So go round until no more
  // fit, and only then take a row as correcting an earlier game between the same teams.
  while (tryRest(false) || tryRest(true));
  checkStillPaired(work, taken);
}

/** A correction further down the file may have put other teams into a row's playoff game. */
function checkStillPaired(work: Import, taken: Taken): void {
  for (const game of dayOf(work.situation).games) {
    const line = taken.get(game.id);
    if (!line || isBetween(game, line.result)) continue;
    work.check(line.row, () => {
      const pairing = `${game.home.name} vs ${game.away.name}`;
      throw new Refused(`Other rows in this file make ${titleOf(game)} ${pairing}.`);
    });
  }
}

/** A file that is kept up all day and imported again and again, as opposed to one of news. */
function listsEveryResult(played: Game[], lines: Line[]): boolean {
  const divisions = lines.map(({ result }) => result.teams[0].division);
  return played
    .filter(({ division }) => divisions.includes(division))
    .every((game) => lines.some(({ result }) => isBetween(game, result)));
}

/** A rematch with the same score looks just like a row that was entered twice. */
function echoes({ games }: GameDay, game: Game, result: ResultRow): boolean {
  return games.some((one) => one.id !== game.id && isBetween(one, result) && agrees(one, result));
}

/** Two teams can meet twice: in the preliminary games, and again in the playoffs. */
function gameFor(result: ResultRow, day: GameDay, taken: Taken, wholeDay: boolean): Game {
  const pair = result.teams.map(({ name }) => name).join(' and ');
  const meetings = day.games.filter(
    (game) => isBetween(game, result) && isAtStage(game, result.stage),
  );
  const [first, second] = meetings.filter(({ id }) => !taken.has(id));
  if (first && (wholeDay || meetings.length === 1 || first.stage !== 'preliminary')) return first;

  if (first) {
    const game = [second, first].find((one) => one && agrees(one, result));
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

/** Returns whether the row has a result that the game did not. */
function record(work: Import, game: Game, { row, result }: Line): boolean {
  if (agrees(game, result)) return false;
  if (game.status === 'forfeit' && !game.entered) {
    // A file that is kept up all day still holds the scores from before a withdrawal.
    const { name } = game.home.forfeited ? game.home : game.away;
    work.warnings.push(
      `Row ${row.number} is left out: ${name} has withdrawn, so that game is a forfeit.`,
    );
    return false;
  }
  const { situation } = work;
  const { goals, forfeited, shootoutWinner } = asRecorded(game, result);
  const sideOf = (team?: string): 'home' | 'away' => (team === game.home.team ? 'home' : 'away');
  const [home = 0, away = 0] = [game.home, game.away].map(({ team }) => goals[team ?? '']);
  if (forfeited.length === 0 && game.stage !== 'preliminary' && home === away && !shootoutWinner) {
    throw new Refused(`${titleOf(game)} needs a winner. Add a Shootout winner column.`);
  }
  if (shootoutWinner && home !== away) {
    throw new Refused('It contradicts itself. A shootout follows a tie, so enter the tied score.');
  }

  const { season } =
    forfeited.length > 0
      ? forfeit(situation, { game: game.id, by: forfeited[1] ? 'both' : sideOf(forfeited[0]) })
      : score(situation, {
          game: game.id,
          home,
          away,
          shootoutWinner: shootoutWinner === undefined ? undefined : sideOf(shootoutWinner),
        });
  const now = dayOf({ ...situation, season }).games.find(({ id }) => id === game.id) ?? game;
  const was = game.entered ? `, was ${game.home.goals}–${game.away.goals}` : '';
  const consequences: string[] = [];
  if (goals !== result.goals)
    consequences.push('The goal that the file gives for the shootout is not counted.');
  if (result.shootoutWinner && !shootoutWinner)
    consequences.push(
      'A preliminary game has no shootout, so this counts as a win. For a tie, enter the tied score.',
    );
  const text = `${titleOf(game)}: ${describeGame(now)}${was}`;
  work.offer(row, {
    id: `${game.id}: result`,
    text,
    season,
    counts: game.entered ? 'changed' : 'added',
    consequences,
  });
  return true;
}
