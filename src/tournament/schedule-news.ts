import { dayIndexOf } from './days';
import type { IsoDate, TournamentTime } from './format';
import type { Game } from './game';
import type { GameDay } from './game-day';
import { gamesThatAre } from './game-state';
import { dayName, endOfPlay, gamesOn, iceDayAt, timeName, timeWithin } from './ice-days';
import { countOf, joinWords, listOf } from './names';
import { unevenGames } from './uneven-games';

interface When {
  tournament: IsoDate;
  time: TournamentTime;
}

/** After a delay this long, the time at which play resumes says more than the minutes do. */
const LONG_DELAY = 45;

/**
 * How the games to come differ from the published schedule, in a sentence or two. Null if they do not.
 * @param tournament The date of the first day.
 */
export function scheduleNews(
  day: GameDay,
  time: TournamentTime,
  tournament: IsoDate,
): string | null {
  const when = { tournament, time };
  const toCome = gamesThatAre('to-come', day, time);
  if (toCome.length === 0) return endingNews(day, true) || null;

  const lost = day.ice
    .filter(({ isClosed, index }) => isClosed && index >= iceDayAt(day.ice, time).index)
    .map(({ index }) => {
      const hadPlay = gamesOn(day, index).some(({ start }) => start <= time);
      return `No ${hadPlay ? 'more ' : ''}play on ${dayName(when, day.ice, index)}.`;
    });
  return joinWords(...lost, movesNews(day, toCome, when), endingNews(day, false)) || null;
}

function endingNews(day: GameDay, isAllOver: boolean): string {
  const ended = day.divisions.filter(({ division, pools }) => {
    // With no scores kept, a game is also called off when one of its teams has left.
    const gone = pools.flatMap(({ rows }) => rows.flatMap((row) => (row.hasLeft ? row.team : [])));
    return day.games.some(
      ({ division: own, status, needsScore, stage, home, away }) =>
        own === division &&
        status === 'called-off' &&
        stage !== 'exhibition' &&
        (needsScore || ![home, away].some(({ team }) => team && gone.includes(team))),
    );
  });
  if (ended.length === 0) return '';
  const isRanked = ended.some(
    ({ hasTable, pools }) =>
      hasTable && pools.some(({ rows }) => rows.some((row) => row.played > 0)),
  );
  const uneven = ended.filter(({ division }) => unevenGames(day, division));
  const namesOf = (own: typeof ended): string =>
    listOf(
      own.map(({ name }) => name),
      'and',
    );
  const where = uneven.length < ended.length ? ` in ${namesOf(uneven)}` : '';
  const although =
    uneven.length > 0 ? `, although teams${where} played uneven numbers of games` : '';
  return isAllOver
    ? `Play has ended early.${isRanked ? ` The standings decide${although}.` : ''}`
    : `Play ended early in ${namesOf(ended)}${isRanked ? `, where the standings decide${although}` : ''}.`;
}

function movesNews(day: GameDay, toCome: Game[], when: When): string {
  const moved = toCome.filter(({ isMoved }) => isMoved);
  const [first] = moved;
  if (!first) return '';
  const { index, start: opens } = iceDayAt(day.ice, first.start);
  const from = timeName(when, day.ice, first.start);
  const own = toCome.filter(({ start }) => iceDayAt(day.ice, start).index === index);
  const isToday = dayIndexOf(when.time) === index;
  const isNext = first.start === own[0]?.start;
  const isPaused =
    isToday &&
    isNext &&
    opens > when.time &&
    lateness(first) > LONG_DELAY &&
    gamesThatAre('on-ice', day, when.time).length === 0;

  const subject = day.ice.length > 1 ? `${dayName(when, day.ice, index)}’s play` : 'Play';
  const ends = `${subject} ends at ${timeWithin(when, index, endOfPlay(day, index) ?? day.end)}.`;
  const games = moved.length === 1 ? '1 game has' : `${moved.length} games have`;
  if (isPaused) return `Play resumes at ${from}. ${games} moved.`;

  // One delay moves a run of games, each on its own sheet. Spare time makes it less as the day goes on.
  const rest = own.filter(({ start }) => start >= first.start);
  const late = lateness(first);
  const isOneDelay = moved.every(
    (game, position) =>
      game === rest[position] &&
      game.sheet === game.published.sheet &&
      dayIndexOf(game.published.start) === index &&
      lateness(game) > 0 &&
      lateness(game) <= late,
  );
  if (!isOneDelay) return `${games} moved, from ${from} on. ${ends}`;

  const by = `${moved.every((game) => lateness(game) === late) ? '' : 'up to '}${countOf(late, 'minute')}`;
  const onTime = rest[moved.length];
  const after = onTime ? ` Games from ${timeWithin(when, index, onTime.start)} are on time.` : '';
  if (isNext && moved.length > 2) {
    const starts = `Play starts ${countOf(late, 'minute')} late, at ${from}.`;
    return (isToday ? `Running ${by} late.` : starts) + after;
  }
  const finals = moved.length > 1 ? 'The finals start' : 'The final starts';
  const what = moved.every(({ stage }) => stage === 'final')
    ? finals
    : `Round ${first.round} and later start`;
  return `${what} ${by} late, from ${from}.${after}`;
}

function lateness({ start, published }: Game): number {
  return start - published.start;
}
