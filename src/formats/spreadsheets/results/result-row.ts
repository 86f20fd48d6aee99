import type { Game } from '../../../tournament/game';
import { nameKey } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { isDrawn, type Season, type Team } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { nearest } from '../../spelling';
import type { TableRow, ImportTable } from '../import-table';
import { outcomeIn, SHOOTOUT, splitMatchup, yesOrNo } from '../cells/cell-values';
import { wordsOf } from '../cells/cell-text';
import { forfeitedIn, isNeither, teamNamedIn } from './forfeits';
import { readScores, type ScoreCells } from './scores';

/** What a row of results says, whichever of its teams is at home in the draw. */
export interface ResultRow {
  teams: [Team, Team];
  goals: Partial<Record<TeamId, number>>;
  forfeited: TeamId[];
  shootoutWinner?: TeamId;
  /** As the Stage vocabulary has it, in lowercase. */
  stage?: string;
}

/** A row with no result: a game still to play, or one whose `status` is reported to staff. */
interface NoResult {
  status?: string;
}

export function readResultRow(
  row: TableRow,
  table: ImportTable,
  season: Season,
): ResultRow | NoResult {
  const statuses = row.entries.filter(({ meaning }) => meaning === 'Status');
  const withStatus = (wanted: string): string[] =>
    statuses.flatMap(({ text }) => (table.lookUp('Status', text) === wanted ? text : []));
  const isBlank = (['Home score', 'Away score', 'Both scores'] as const).every((column) =>
    /^[-–—]*$/.test(row.cells[column] ?? ''),
  );
  const [notFinal] = withStatus('not final');
  const isForfeit =
    withStatus('forfeit').length > 0 ||
    row.entries.some(({ meaning, text }) => meaning === 'Forfeit' && !isNeither(text));
  const [final] = withStatus('final').filter((text) => /\p{L}/u.test(text));
  if (isBlank && !isForfeit) return { status: final && `${quoted(final)}, but with no score` };
  if (notFinal && !isForfeit) return { status: quoted(notFinal) };
  // A game that is canceled may well be forfeited.
  if (notFinal && !/^canc/i.test(notFinal))
    throw new Refused(
      `It contradicts itself. It is a forfeit, but its status is ${quoted(notFinal)}.`,
    );

  const scores = readScores(isBlank ? { ...row, hiddenZeros: [] } : row, table);
  if (scores.notFinal) return { status: quoted(scores.notFinal) };
  if (
    !isForfeit &&
    scores.forfeits.length === 0 &&
    [...scores.goals, ...scores.letters].every((one) => one === undefined)
  )
    return {};
  for (const { text } of statuses) table.valueOf('Status', text);
  scores.forfeits.push(...withStatus('forfeit'));
  scores.isShootout ||= withStatus('shootout').length > 0;

  const [homeName, awayName] = teamNamesIn(row, table);
  const teams: [Team, Team] = [
    teamCalled(homeName, 'Home', season),
    teamCalled(awayName, 'Away', season),
  ];
  if (teams[0] === teams[1]) throw new Refused(`${teams[0].name} cannot play itself.`);
  const stage = stageIn(row, table);
  const winner = winnerIn(row, teams, scores);
  const forfeited = forfeitedIn(row, teams, scores, winner).map(({ id }) => id);
  if (forfeited.length > 0) return { teams, goals: {}, forfeited, stage };

  const [home, away] = scores.goals;
  if (home === undefined || away === undefined) {
    const column = home === undefined ? 'Home score' : 'Away score';
    const text = row.cells[column] ?? row.cells['Both scores'];
    throw new Refused(
      text && /\p{L}/u.test(text)
        ? `${quoted(text)} is not a score. Write the goals of both teams.`
        : `${column} is empty. Write 0 for no goals.`,
    );
  }
  const marked = row.cells['Shootout winner'];
  const isShootout =
    scores.isShootout ||
    home === away ||
    (marked !== undefined && (!isNeither(marked) || teamNamedIn(marked, teams)));
  if (scores.isShootout && !winner && stage !== undefined && stage !== 'preliminary') {
    throw new Refused('It went to a shootout, but the row does not say who won.');
  }
  const goals = { [teams[0].id]: home, [teams[1].id]: away };
  return { teams, goals, forfeited, shootoutWinner: isShootout ? winner?.id : undefined, stage };
}

/** Home, then away. In "Loons @ Owls" the Owls are at home, which matters to a Home score column. */
export function teamNamesIn(
  { cells }: TableRow,
  table: ImportTable,
): [string | undefined, string | undefined] {
  const { names = [], isAwayFirst } = splitMatchup(cells['Both teams'] ?? '') ?? {};
  const isReversed = isAwayFirst && table.columnFor('Home score')?.sideHeading?.side;
  const [home, away] = isReversed ? names.toReversed() : names;
  return [cells.Home ?? home, cells.Away ?? away];
}

export function stageIn({ cells }: TableRow, table: ImportTable): string | undefined {
  const stage = cells.Stage && table.valueOf('Stage', cells.Stage).toLowerCase();
  return stage === 'any game' ? undefined : stage;
}

/** By the goals, a W or an L, and the columns that name a winner. They have to agree. */
function winnerIn(
  { cells }: TableRow,
  teams: [Team, Team],
  { goals, letters }: ScoreCells,
): Team | undefined {
  const [home, away] = goals;
  const claims: [string, Team][] = [];
  if (home !== undefined && away !== undefined && home !== away)
    claims.push(['The score', teams[home > away ? 0 : 1]]);
  for (const side of [0, 1] as const) {
    if (letters[side] === 'won') claims.push(['a W', teams[side]]);
    if (letters[side] === 'lost' && letters[side ? 0 : 1] !== 'lost')
      claims.push(['an L', teams[side ? 0 : 1]]);
  }
  for (const column of ['Shootout winner', 'Winner'] as const) {
    const text = cells[column] ?? '';
    const team =
      teamNamedIn(text, teams) ??
      (column === 'Winner' ? { w: teams[0], l: teams[1] }[outcomeIn(text) ?? ''] : undefined);
    if (!team && outcomeIn(text) === 't' && claims.length > 0) {
      throw new Refused(
        `It contradicts itself. ${column} is ${quoted(text)}, but ${claims[0]?.[1].name} won.`,
      );
    }
    const isMark =
      column === 'Shootout winner' &&
      claims.length > 0 &&
      (yesOrNo(text) === 'yes' || SHOOTOUT.test(wordsOf(text)));
    if (team) claims.push([column, team]);
    else if (!isNeither(text) && !isMark)
      throw new Refused(
        `${column} is ${quoted(text)}. Write ${teams[0].name} or ${teams[1].name}.`,
      );
  }
  const [source, winner] = claims[0] ?? [];
  const other = claims.find(([, team]) => team !== winner);
  if (other)
    throw new Refused(
      `It contradicts itself. ${source} says that ${winner?.name} won, but ${other[0]} says ${other[1].name}.`,
    );
  return winner;
}

function teamCalled(text: string | undefined, column: string, { teams, draw }: Season): Team {
  if (text === undefined) throw new Refused(`${column} is empty.`);
  const key = nameKey(text);
  const team = teams.find(({ name }) => nameKey(name) === key);
  if (!team) {
    const meant = nearest(
      text,
      teams.filter(({ id }) => isDrawn(draw, id)).map(({ name }) => name),
    );
    throw new Refused(
      `There is no team called ${quoted(text)}.${meant ? ` Did you mean ${meant}?` : ''}`,
    );
  }
  if (!isDrawn(draw, team.id)) throw new Refused(`${team.name} is not in the draw.`);
  return team;
}

export function isBetween({ home, away }: Game, { teams }: ResultRow): boolean {
  return teams.every(({ id }) => id === home.team || id === away.team);
}

export function isAtStage(game: Game, stage: string | undefined): boolean {
  return stage === 'any playoff game'
    ? game.stage !== 'preliminary'
    : game.stage === (stage ?? game.stage);
}

/**
 * Leagues give a shootout's winner one more goal, where the desk keeps the tied score. A preliminary
 * game has no shootout, so there the score stands as it is written.
 */
export function withoutShootoutGoal(game: Game, result: ResultRow): ResultRow {
  const { goals, shootoutWinner } = result;
  const [low = 0, high = 0] = result.teams.map(({ id }) => goals[id] ?? 0).sort((a, b) => a - b);
  if (!shootoutWinner || low === high) return result;
  if (game.stage === 'preliminary') return { ...result, shootoutWinner: undefined };
  return high - low === 1 ? { ...result, goals: { ...goals, [shootoutWinner]: low } } : result;
}

/** Whether the game already has this result. */
export function alreadyHasResult(game: Game, result: ResultRow): boolean {
  const { goals, forfeited, shootoutWinner } = withoutShootoutGoal(game, result);
  return [game.home, game.away].every(({ team, ...side }) => {
    if (team === null) return false;
    if (forfeited.length > 0) return side.forfeited === forfeited.includes(team);
    return (
      side.goals === goals[team] && (!shootoutWinner || side.won === (team === shootoutWinner))
    );
  });
}
