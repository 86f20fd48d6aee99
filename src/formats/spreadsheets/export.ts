import { stringify } from 'csv-stringify/sync';
import { tiebreakKey, tiebreakMarks } from '../../shared/wording/tiebreaks';
import { formatTime } from '../../tournament/calendar';
import { refundOwed } from '../../tournament/cancellation';
import type { DivisionDay } from '../../tournament/division-day';
import { dateAt } from '../../tournament/days';
import { findDivision } from '../../tournament/division';
import type { Game, Side } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { fullLabel, onlyCountedTeam, sideText } from '../../tournament/own-schedule/entries';
import { stageNames } from '../../tournament/pairings';
import { contactOf, drawnPool, type NamedBreak } from '../../tournament/season';
import { dayOf, type Situation } from '../../tournament/actions/change';
import type { Standing } from '../../tournament/standings';
import { escapeFormula } from './file/formula-escape';

type CsvValue = string | number | null;

/** File names and their text. Before a draw, the last two are only a header. */
export function spreadsheetsOf(situation: Situation): Record<string, string> {
  const day = situation.season.draw && dayOf(situation);
  return {
    'teams.csv': teamsCsv(situation),
    'schedule.csv': scheduleCsv(day, situation),
    'standings.csv': standingsCsv(day?.divisions ?? [], situation),
  };
}

function teamsCsv({ season, divisions }: Situation): string {
  const { teams, draw } = season;
  const asYesOrNo = (is: boolean): string => (is ? 'yes' : 'no');
  // Teams with a place come first, so that they get one again when the file is imported.
  const statuses = ['registered', 'waitlisted', 'cancelled'];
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
    Canceled: (team) => asYesOrNo(team.status === 'cancelled'),
    'Canceled on': (team) => team.canceledOn ?? '',
    'Refund owed': refundOwed,
  });
}

/** The games and breaks in order of time. This is also the format of an organizer's own schedule. */
function scheduleCsv(day: GameDay | null, { divisions, tournament }: Situation): string {
  const { games = [], breaks = [] } = day ?? {};
  const rows = [...breaks, ...games].sort((a, b) => a.start - b.start);
  const ofGame =
    (cellOf: (game: Game) => CsvValue, ofBreak?: (pause: NamedBreak) => CsvValue) =>
    (row: Game | NamedBreak): CsvValue =>
      'stage' in row ? cellOf(row) : (ofBreak?.(row) ?? '');
  const sideName = (game: Game, side: Side): string =>
    side.isUnknown ? sideText(side, game, games) : side.name;
  return csv(rows, {
    Round: ofGame((game) => game.round),
    Start: (row) => formatTime(row.start),
    End: (row) => formatTime(row.start + row.minutes),
    Sheet: (row) => row.sheet ?? '',
    Division: ofGame(({ division }) => division && findDivision(divisions, division).name),
    Stage: ofGame(
      (game) => stageNames[game.stage],
      () => 'Break',
    ),
    Game: ofGame(fullLabel, (pause) => pause.name),
    Home: ofGame((game) => sideName(game, game.home)),
    Away: ofGame((game) => sideName(game, game.away)),
    'Home score': ofGame((game) => game.home.goals),
    'Away score': ofGame((game) => game.away.goals),
    'Shootout winner': ofGame(({ shootout, home, away }) =>
      shootout ? (home.won ? home : away).name : '',
    ),
    Forfeit: ofGame(({ home, away }) => {
      const [first, second] = [home, away].filter(({ forfeited }) => forfeited);
      return second ? 'both' : (first?.name ?? '');
    }),
    Note: ofGame((game) => (game.extraFor ? `Counts only for ${onlyCountedTeam(game)}` : '')),
    Date: (row) => dateAt(tournament, row.start),
  });
}

function standingsCsv(days: DivisionDay[], { divisions }: Situation): string {
  const rows = days
    .filter(({ hasTable }) => hasTable)
    .flatMap((own) =>
      own.pools.flatMap((pool) => pool.rows.map((row) => ({ ...row, own, pool: pool.name }))),
    );
  return csv(rows, {
    Division: (row) => findDivision(divisions, row.own.division).name,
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
    'Place tiebreak': (row) => tiebreakMarks(row, row.own).place,
    'Seed tiebreak': (row) => tiebreakMarks(row, row.own).seed,
    'Tiebreak key': (row) => (row === rows[0] ? tiebreakKey(days) : ''),
  });
}

function csv<TableRow>(
  rows: TableRow[],
  columns: Record<string, (row: TableRow) => CsvValue>,
): string {
  const cells = rows.map((row) => Object.values(columns).map((cellOf) => cellOf(row)));
  return stringify([Object.keys(columns), ...cells], {
    // Without a byte order mark, Excel reads UTF-8 as Windows-1252.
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
  return row.isSeedKept ? 'Bracket kept as played' : '';
}
