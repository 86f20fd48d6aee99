import type { IsoDate, TournamentTime } from './format';
import type { Game } from './game';
import type { GameDay } from './game-day';
import { gamesThatAre } from './game-state';
import { dayName, endOfPlay, gamesOn, iceDayAt, timeName, timeWithin } from './ice-days';
import { countOf } from './names';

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
  const ended = day.divisions.filter(({ division }) =>
    day.games.some((game) => game.division === division && game.status === 'called-off'),
  );
  if (ended.length > 0 && toCome.length === 0) return 'Play has ended early. The standings decide.';

  const lost = day.ice
    .filter(({ isClosed, index }) => isClosed && index >= iceDayAt(day.ice, time).index)
    .map(({ index }) => {
      const hadPlay = gamesOn(day, index).some(({ start }) => start <= time);
      return `No ${hadPlay ? 'more ' : ''}play on ${dayName(when, day.ice, index)}.`;
    });
  const names = ended.map(({ name }) => name).join(', ');
  const early = names && `Play ended early in ${names}, where the standings decide.`;
  const moves = toCome.length > 0 && movesNews(day, toCome, when);
  return [...(toCome.length > 0 ? lost : []), moves, early].filter(Boolean).join(' ') || null;
}

function movesNews(
  day: GameDay,
  toCome: Game[],
  when: { tournament: IsoDate; time: TournamentTime },
): string | null {
  const moved = toCome.filter(({ isMoved }) => isMoved);
  const [first] = moved;
  if (!first) return null;
  const from = timeName(when, day.ice, first.start);
  const dayOfGame = ({ start }: Game): number => iceDayAt(day.ice, start).index;
  const index = dayOfGame(first);

  const rest = toCome.filter((game) => game.start >= first.start && dayOfGame(game) === index);
  const late = lateness(first);
  const isOneDelay =
    late > 0 &&
    moved.every((game) => rest.includes(game)) &&
    rest.every(
      (game) => lateness(game) === late && iceDayAt(day.ice, game.published.start).index === index,
    );
  if (isOneDelay) {
    const by = countOf(late, 'minute');
    const isWholeDay = first.start === toCome.find((game) => dayOfGame(game) === index)?.start;
    if (isWholeDay && moved.length > 2) {
      const isToday = iceDayAt(day.ice, when.time).index === index;
      return isToday ? `Running ${by} late.` : `Play starts ${by} late, at ${from}.`;
    }
    const finals = rest.length > 1 ? 'The finals start' : 'The final starts';
    const what = rest.every(({ stage }) => stage === 'final')
      ? finals
      : `Round ${first.round} and later start`;
    return `${what} ${by} late, from ${from}.`;
  }
  const games = moved.length === 1 ? '1 game has' : `${moved.length} games have`;
  const subject = day.ice.length > 1 ? `${dayName(when, day.ice, index)}’s play` : 'Play';
  const end = timeWithin(when, index, endOfPlay(day, index) ?? day.end);
  return `${games} moved, from ${from} on. ${subject} ends at ${end}.`;
}

export function lateness({ start, published }: Game): number {
  return start - published.start;
}
