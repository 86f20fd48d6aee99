import { divisions, type DayFormat, type TournamentTime } from '../format';
import { POOL_SIZE, type Fixture, type Pool, type TeamId } from '../pairings';
import { placePlayoffs, playoffPairings, playoffPlaces, type InRound } from '../playoffs';
import type { Draw } from '../season';
import { searchRounds, type Booking } from './round-search';

const GAMES_EACH = 3;

/**
 * Four pools of four on three sheets, as the tournament has always published it: no rest is
 * shorter than one round or longer than two. Teams are numbered through the pools in order.
 */
const FULL_DAY = [
  '7-8 9-10 11-12',
  '1-3 2-4 14-15',
  '5-8 6-7 13-16',
  '2-3 9-12 10-11',
  '1-4 13-15 14-16',
  '5-7 6-8 9-11',
  '1-2 3-4 10-12',
  '5-6 13-14 15-16',
];

interface Meeting {
  pool: Pool;
  teams: [TeamId, TeamId];
}

export function sheetNumbers(sheets: number): number[] {
  return Array.from({ length: sheets }, (_, index) => index + 1);
}

/** Every game of the day for these pools, with its time and sheet. */
export function firstPlan(
  pools: Pool[],
  format: DayFormat,
): Pick<Draw, 'fixtures' | 'resurfacings'> {
  const games = assignRounds(pools, format.sheets);
  const { startOf, resurfacedRounds } = roundTimes(games, format);
  const minutes = format.gameMinutes;
  const fixtures = games.map((game): Fixture => {
    const start = startOf(game.round);
    return { ...game, start, minutes, published: { start, sheet: game.sheet }, notBefore: start };
  });
  return { fixtures, resurfacings: resurfacedRounds.map((round) => startOf(round) + minutes) };
}

/** The format's times for numbered rounds, and the rounds after which the ice is resurfaced. */
export function roundTimes(
  games: InRound[],
  format: DayFormat,
): { startOf: (round: number) => TournamentTime; resurfacedRounds: number[] } {
  const finals = Math.min(...games.flatMap(({ stage, round }) => (stage === 'final' ? round : [])));
  const lastRound = Math.max(0, ...games.map(({ round }) => round));
  const resurfacedRounds = Array.from({ length: lastRound - 1 }, (_, index) => index + 1).filter(
    (round) => round % format.roundsBetweenResurfacings === 0 || round + 1 === finals,
  );
  const startOf = (round: number): TournamentTime =>
    format.start +
    (round - 1) * (format.gameMinutes + format.breakMinutes) +
    resurfacedRounds.filter((before) => before < round).length *
      (format.resurfacingMinutes - format.breakMinutes);
  return { startOf, resurfacedRounds };
}

function assignRounds(pools: Pool[], sheets: number): InRound[] {
  const isFullDay =
    sheets === 3 && pools.length === 4 && pools.every(({ teams }) => teams.length === POOL_SIZE);
  const bookings = isFullDay ? bookFullDay(pools) : bookAnyDay(pools, sheets);

  const preliminaries = bookings.map(({ game: { pool, teams }, round, sheet }, index): InRound => {
    const extra = teamWithExtraGame(pool);
    const extrasLast = bookings.findLastIndex(({ game }) => extra && game.teams.includes(extra));
    return {
      id: `game-${index + 1}`,
      division: pool.division,
      stage: 'preliminary',
      label: `Pool ${pool.name}`,
      home: { team: teams[0] },
      away: { team: teams[1] },
      ...(index === extrasLast && { extraFor: extra }),
      round,
      sheet,
    };
  });
  const playoffs = divisions.flatMap((division) => {
    const teams = pools.flatMap((pool) => (pool.division === division ? pool.teams : []));
    return playoffPairings(division, playoffPlaces(teams.length));
  });
  return placePlayoffs(playoffs, preliminaries, sheetNumbers(sheets));
}

function bookFullDay(pools: Pool[]): Booking<Meeting>[] {
  const teams = pools.flatMap((pool) => pool.teams);
  const meetings = new Map(
    pools
      .flatMap(meetingsIn)
      .map((game) => [game.teams.map((team) => teams.indexOf(team) + 1).join('-'), game]),
  );
  return FULL_DAY.flatMap((line, round) =>
    line.split(' ').flatMap((pair, sheet) => {
      const game = meetings.get(pair);
      return game ? [{ game, round: round + 1, sheet: sheet + 1 }] : [];
    }),
  );
}

function bookAnyDay(pools: Pool[], sheets: number): Booking<Meeting>[] {
  const needs = new Map<TeamId, number>();
  for (const pool of pools) {
    const games = Math.min(GAMES_EACH, pool.teams.length - 1);
    for (const team of pool.teams)
      needs.set(team, games + Number(team === teamWithExtraGame(pool)));
  }
  return searchRounds({
    candidates: pools.flatMap(meetingsIn),
    needs,
    sheets: sheetNumbers(sheets),
  });
}

function meetingsIn(pool: Pool): Meeting[] {
  return pool.teams.flatMap((home, index) =>
    pool.teams.slice(index + 1).map((away): Meeting => ({ pool, teams: [home, away] })),
  );
}

/** An odd number of teams cannot all play three games, so the last one drawn plays four. */
function teamWithExtraGame({ teams }: Pool): TeamId | undefined {
  return teams.length > GAMES_EACH && teams.length % 2 === 1 ? teams.at(-1) : undefined;
}
