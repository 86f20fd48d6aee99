import type { Game } from '../../../tournament/game';
import { isSameName } from '../../../tournament/names';
import { isPlayoff, type TeamId } from '../../../tournament/pairings';
import { Refused } from '../../../tournament/refused';
import { isDrawn, type Season, type Team } from '../../../tournament/season';
import { quoted } from '../../quoting';
import { nearest } from '../../spelling';
import { saysNothing } from '../cells/plain-words';
import type { StageName } from '../cells/stages';
import type { ImportDraft } from '../import-draft';
import type { ImportTable, TableRow } from '../import-table';
import { doubtfulRemark, forfeitedIn, teamNamedIn } from './forfeits';
import { stageIn } from './row-place';
import { hasScores, readScores } from './scores';

/** What a row of results says, whichever of its teams is at home in the draw. */
export interface ResultRow {
  row: TableRow;
  teams: [Team, Team];
  goals: Partial<Record<TeamId, number>>;
  forfeited: TeamId[];
  shootoutWinner?: TeamId;
  stage?: StageName;
}

/** `status` is what the row's Status cell is taken for. */
export function readResultRow(
  draft: ImportDraft,
  table: ImportTable,
  row: TableRow,
  status?: string,
): ResultRow {
  const { situation } = draft;
  const { cells } = row;
  if (cells['Both teams'] && !cells.Home)
    throw new Refused(
      `The teams are ${quoted(cells['Both teams'])}. Write them like Loons vs Owls.`,
    );
  const teams: [Team, Team] = [
    teamCalled(cells.Home, 'Home', situation.season),
    teamCalled(cells.Away, 'Away', situation.season),
  ];
  if (teams[0] === teams[1]) throw new Refused(`${teams[0].name} cannot play itself.`);
  const stage = stageIn(row, situation);
  // A word in a score's cell, such as "Forfeit", is asked about, so the scores are not read.
  const scores =
    hasScores(row) && !doubtfulRemark(row)?.meaning ? readScores(row, table) : undefined;
  const forfeited = forfeitedIn(draft, row, { teams, scores: scores?.sides, status }).map(
    ({ id }) => id,
  );
  if (forfeited.length > 0) return { row, teams, goals: {}, forfeited, stage };
  if (!scores) throw new Refused('It has no score.');

  const [home = 0, away = 0] = scores.sides.map(Number);
  const winner = winnerIn(row, teams, home === away ? undefined : teams[Number(away > home)]);
  const isShootout =
    scores.isShootout ||
    status === 'shootout' ||
    home === away ||
    teamNamedIn(cells['Shootout winner'] ?? '', teams);
  const goals = { [teams[0].id]: home, [teams[1].id]: away };
  return {
    row,
    teams,
    goals,
    forfeited,
    stage,
    shootoutWinner: isShootout ? winner?.id : undefined,
  };
}

/** By the goals and by the columns that name a winner, which have to agree. */
function winnerIn({ cells }: TableRow, teams: [Team, Team], leader?: Team): Team | undefined {
  let winner = leader;
  for (const column of ['Shootout winner', 'Winner'] as const) {
    const text = cells[column] ?? '';
    const team = teamNamedIn(text, teams);
    if (!team && (saysNothing(text) || (!winner && /^(tied?|draw)$/i.test(text)))) continue;
    if (winner && team !== winner)
      throw new Refused(
        `It contradicts itself. ${winner.name} won, but ${column} is ${quoted(text)}.`,
      );
    if (!team)
      throw new Refused(
        `${column} is ${quoted(text)}. Write ${teams[0].name} or ${teams[1].name}.`,
      );
    winner = team;
  }
  return winner;
}

function teamCalled(text: string | undefined, column: string, { teams, draw }: Season): Team {
  if (text === undefined) throw new Refused(`${column} is empty.`);
  const team = teams.find(({ name }) => isSameName(name, text));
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

/**
 * Leagues give a shootout's winner one more goal, where the desk keeps the tied score. A preliminary
 * game has no shootout, so there the score stands as it is written.
 */
export function withoutShootoutGoal(game: Game, result: ResultRow): ResultRow {
  const { goals, shootoutWinner } = result;
  const [low = 0, high = 0] = result.teams.map(({ id }) => goals[id] ?? 0).sort((a, b) => a - b);
  if (!shootoutWinner || low === high) return result;
  if (!isPlayoff(game)) return { ...result, shootoutWinner: undefined };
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
