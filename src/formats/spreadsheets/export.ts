import { stringify } from 'csv-stringify/sync';
import { formatTime } from '../../tournament/calendar';
import type { DivisionDay } from '../../tournament/division-day';
import { dateAt } from '../../tournament/days';
import { findDivision } from '../../tournament/division';
import { joinWords } from '../../tournament/names';
import type { Game } from '../../tournament/game';
import { stageNames } from '../../tournament/pairings';
import { tieBreakNames } from '../../tournament/ranking';
import { contactOf, drawnPool } from '../../tournament/season';
import { dayOf, type Situation } from '../../tournament/actions/change';
import type { Standing } from '../../tournament/standings';
import { escapeFormula } from './file/formula-escape';

type CsvValue = string | number | null;

/** File names and their text. Before a draw, the last two are only a header. */
export function spreadsheetsOf(situation: Situation, isArchive: boolean): Record<string, string> {
  const day = situation.season.draw && dayOf(situation);
  return {
    'teams.csv': teamsCsv(situation, isArchive),
    'schedule.csv': scheduleCsv(day?.games ?? [], situation),
    'standings.csv': standingsCsv(day?.divisions ?? [], situation),
  };
}

/** Only an archive, which is the season's whole record, lists the teams that canceled. */
function teamsCsv({ season, divisions }: Situation, isArchive: boolean): string {
  const { teams, draw } = season;
  const asYesOrNo = (is: boolean): string => (is ? 'yes' : 'no');
  // Those with a place come first, so that they get one again when the file is imported.
  const statuses = ['registered', 'waitlisted', ...(isArchive ? ['cancelled'] : [])];
  const rows = statuses.flatMap((wanted) => teams.filter(({ status }) => status === wanted));
  return csv(rows, {
    Team: (team) => team.name,
    Division: (team) => findDivision(divisions, team.division).name,
    Pool: (team) => team.pool || (drawnPool(draw, team.id) ?? ''),
    Captain: (team) => team.captain,
    Contact: (team) => contactOf(team),
    Paid: (team) => asYesOrNo(team.paid),
    Waitlisted: (team) => asYesOrNo(team.status === 'waitlisted'),
    Email: (team) => team.email,
    Phone: (team) => team.phone,
    Note: (team) => team.note,
    ...(isArchive && { Canceled: (team) => asYesOrNo(team.status === 'cancelled') }),
  });
}

function scheduleCsv(games: Game[], { divisions, tournament }: Situation): string {
  return csv(games, {
    Round: (game) => game.round,
    Start: (game) => formatTime(game.start),
    End: (game) => formatTime(game.end),
    Sheet: (game) => game.sheet,
    Division: (game) => findDivision(divisions, game.division).name,
    Stage: (game) => stageNames[game.stage],
    Game: (game) => joinWords(game.cupName, game.label),
    Home: (game) => game.home.name,
    Away: (game) => game.away.name,
    'Home score': (game) => game.home.goals,
    'Away score': (game) => game.away.goals,
    'Shootout winner': ({ shootout, home, away }) =>
      shootout ? (home.won ? home : away).name : '',
    Forfeit: ({ home, away }) => {
      const [first, second] = [home, away].filter(({ forfeited }) => forfeited);
      return second ? 'both' : (first?.name ?? '');
    },
    Note: ({ extraFor, home, away }) =>
      extraFor ? `Counts only for ${(home.team === extraFor ? away : home).name}` : '',
    Date: (game) => dateAt(tournament, game.start),
  });
}

function standingsCsv(days: DivisionDay[], { divisions }: Situation): string {
  const rows = days.flatMap(({ division, pools }) =>
    pools.flatMap((pool) => pool.rows.map((row) => ({ ...row, division, pool: pool.name }))),
  );
  return csv(rows, {
    Division: (row) => findDivision(divisions, row.division).name,
    Pool: (row) => row.pool,
    Place: (row) => row.place,
    Seed: (row) => row.seed,
    Team: (row) => row.name,
    Played: (row) => row.played,
    Wins: (row) => row.wins,
    Ties: (row) => row.ties,
    Losses: (row) => row.losses,
    'Goals for': (row) => row.goalsFor,
    'Goals against': (row) => row.goalsAgainst,
    'Goal difference': (row) => row.goalDifference,
    Points: (row) => row.points,
    Note: noteOn,
  });
}

function csv<TableRow>(
  rows: TableRow[],
  columns: Record<string, (row: TableRow) => CsvValue>,
): string {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)));
  return stringify([Object.keys(columns), ...cells], {
    // Without the mark, Excel reads UTF-8 as Windows-1252.
    bom: true,
    record_delimiter: 'windows',
    cast: { string: escapeFormula },
    // Where the semicolon is the delimiter, what follows one would start a cell of its own.
    quoted_match: ';',
  });
}

/** Why a team stands where it does, if the table does not say. */
function noteOn(row: Standing): string {
  if (row.withdrawn) return 'Withdrawn';
  if (row.awaitsToss) return 'Coin toss needed';
  if (row.isSeedKept) return 'Bracket kept as played';
  if (row.tieBreak) return tieBreakNames[row.tieBreak];
  return row.seedTieBreak ? `Seeded on ${tieBreakNames[row.seedTieBreak].toLowerCase()}` : '';
}
