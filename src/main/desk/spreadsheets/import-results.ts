import { describeGame, isSettled, titleOf, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import type { GameId } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { dayOf, type Situation } from '../../../tournament/actions/change';
import { forfeit, score } from '../../../tournament/actions/results';
import { Import, type Applied } from './import';
import type { Row } from './read-table';
import { agrees, isBetween, isUnplayed, readResultRow, type ResultRow } from './result-row';

interface Line {
  row: Row;
  result: ResultRow;
}

/** The line that gave each game its result. */
type Taken = Map<GameId, Line>;

export function importResults(situation: Situation, rows: Row[]): Import {
  if (!situation.season.draw) throw new Refused('Publish a draw before importing results.');
  const work = new Import('results', situation);
  const lines: Line[] = [];
  for (const row of rows.filter((one) => !isUnplayed(one))) {
    work.check(row, () => lines.push({ row, result: readResultRow(row, situation.season) }));
  }

  const played = dayOf(situation).games.filter(
    ({ stage, entered }) => stage === 'preliminary' && entered,
  );
  const wholeDay = listsEveryResult(played, lines);
  const taken: Taken = new Map();

  function apply(now: Situation, line: Line, mayCorrect: boolean): Applied {
    const { row, result } = line;
    const day = dayOf(now);
    const game = gameFor(result, day, taken, wholeDay);
    const isSure = wholeDay || result.stage || !game.entered || agrees(game, result);
    if (!isSure && !mayCorrect) throw new Refused('This may be a playoff game to come.');
    const applied = record(now, game, line);
    taken.set(game.id, line);
    if (!applied.change || result.stage || !echoes(day, game, result)) return applied;
    const doubt = `Row ${row.number} repeats an earlier score, and is taken as ${titleOf(game)}.`;
    return { ...applied, warnings: [doubt] };
  }

  // A row that the desk already has goes first, or a rematch above it would take its game.
  const isKnown = ({ result }: Line): boolean =>
    played.some((game) => isBetween(game, result) && agrees(game, result));
  let waiting = [...lines.filter(isKnown), ...lines.filter((line) => !isKnown(line))];

  /** Returns whether any row went in. */
  function tryRest(mayCorrect: boolean): boolean {
    const before = waiting.length;
    waiting = waiting.filter(
      (line) => !work.tryRow(line.row, (now) => apply(now, line, mayCorrect)),
    );
    return waiting.length < before;
  }

  // A playoff row may stand above the rows that put its teams there. So go round until no more
  // fit, and only then take a row as correcting an earlier game between the same teams.
  while (tryRest(false) || tryRest(true));
  checkStillPaired(work, taken);
  return work;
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
    (game) => isBetween(game, result) && game.stage === (result.stage ?? game.stage),
  );
  const [first, second] = meetings.filter(({ id }) => !taken.has(id));
  if (first && (wholeDay || meetings.length === 1 || first.stage !== 'preliminary')) return first;

  if (first) {
    const game = [second, first].find((one) => one && agrees(one, result));
    if (game) return game;
    if (second && !isSettled(second)) return second;
    throw new Refused(`${pair} meet twice. Add a Stage column to say which game this is.`);
  }

  const earlier = meetings.map(({ id }) => taken.get(id)?.row.number).at(-1);
  const cause = earlier
    ? `${pair} already have a result in row ${earlier}, and no other game so far.`
    : `${pair} have no ${result.stage ? `${result.stage} game` : 'game'} between them so far.`;
  const tossNeeded = day.divisions.some(
    ({ division, tossesNeeded }) =>
      division === result.teams[0].division && tossesNeeded.length > 0,
  );
  throw new Refused(tossNeeded ? `${cause} A coin toss has to be recorded at the desk.` : cause);
}

function record(situation: Situation, game: Game, { row, result }: Line): Applied {
  if (agrees(game, result)) return { season: situation.season };
  if (game.status === 'forfeit' && !game.entered) {
    // A file that is kept up all day still holds the scores from before a withdrawal.
    const { name } = game.home.forfeited ? game.home : game.away;
    const warning = `Row ${row.number} is left out: ${name} has withdrawn, so that game is a forfeit.`;
    return { season: situation.season, warnings: [warning] };
  }
  const { goals, forfeited, shootoutWinner } = result;
  const sideOf = (team?: string): 'home' | 'away' => (team === game.home.team ? 'home' : 'away');
  const [home = 0, away = 0] = [game.home, game.away].map(({ team }) => goals[team ?? '']);
  if (forfeited.length === 0 && game.stage !== 'preliminary' && home === away && !shootoutWinner) {
    throw new Refused(`${titleOf(game)} needs a winner. Add a Shootout winner column.`);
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
  const text = `${titleOf(game)}: ${describeGame(now)}${was}`;
  return { season, change: { kind: game.entered ? 'changed' : 'added', text } };
}
