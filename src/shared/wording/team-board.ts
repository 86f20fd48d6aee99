import { sheetName, type TournamentTime } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import { stateAt, teamDay, type TeamDay } from '../../tournament/game-state';
import { roundsOf } from '../../tournament/timetable';
import { CHAMPIONS } from './champions';
import { isPlayed, liveStartText, type GameTag, type LiveContext } from './game-notes';
import { MOST_SHEETS_IN_A_ROW } from './now';

export const BOARD_HEADING = 'Your next game';

/** "Teams A to H" */
export function boardEyebrow(rows: BoardRow[]): string {
  const [first, last] = [rows[0], rows.at(-1)].map((row) =>
    Array.from(row?.team.standing.name ?? '')[0]?.toUpperCase(),
  );
  return first === last ? `Teams: ${first}` : `Teams ${first} to ${last}`;
}

/** Games in the rounds to come. The default tournament's day, 12 rounds on 3 sheets, is not many. */
const MANY_GAMES = 36;

/** Whether the rounds to come would take the loop too long, so that the board is shown instead. */
export function needsBoard(day: GameDay, time: TournamentTime): boolean {
  const rounds = roundsOf(day.slots).filter((round) => !isPlayed(round, time)).length;
  const sheets = day.sheets.length;
  if (sheets > MOST_SHEETS_IN_A_ROW) return rounds > 1;
  // A screenful holds three rounds, however few their games.
  return rounds * Math.max(sheets, 3) > MANY_GAMES;
}

export interface BoardRow {
  team: TeamDay;
  /** A time, or what stands in for one. */
  when: string;
  /** Empty unless it has a game on or to come. */
  sheet: string;
  tag: GameTag | null;
}

/** Every team of the draw, from A to Z. */
export function teamsByName(day: GameDay, time: TournamentTime): TeamDay[] {
  return day.divisions
    .flatMap(({ pools }) => pools.flatMap(({ rows }) => rows))
    .sort((a, b) => a.name.localeCompare(b.name, 'en-US'))
    .flatMap(({ team }) => teamDay(day, team, time) ?? []);
}

export function boardRows(live: LiveContext): BoardRow[] {
  return teamsByName(live.day, live.time).map((team) => {
    const { now, next, heldUp } = team;
    const game = team.standing.hasLeft ? null : (next ?? now);
    if (!game) return { team, when: noGameText(team, live), sheet: '', tag: heldUp && 'Held up' };
    return {
      team,
      when: game === now ? 'Now' : liveStartText(live, game.start),
      sheet: sheetName(live.content, game.sheet),
      tag: next && now ? 'On the ice' : next?.isMoved ? 'Moved' : null,
    };
  });
}

function noGameText({ outlook, firstPlayoff, awaitingScore }: TeamDay, live: LiveContext): string {
  if (outlook === 'champion') return CHAMPIONS;
  if (outlook === 'withdrawn') return 'Withdrawn';
  if (outlook !== 'undecided') return 'No more games';
  if (awaitingScore.length > 0) return 'Score awaited';
  if (!firstPlayoff) return 'To be decided';
  return stateAt(firstPlayoff, live.time) === 'to-come'
    ? `Playoffs from ${liveStartText(live, firstPlayoff.start)}`
    : 'Playoffs held up';
}
