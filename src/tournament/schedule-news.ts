import { formatTime } from './calendar';
import type { TournamentTime } from './format';
import type { Game } from './game';
import type { GameDay } from './game-day';
import { gamesThatAre } from './game-state';
import { countOf } from './names';

/** How the games to come differ from the published schedule, in a sentence. Null if they do not. */
export function scheduleNews(day: GameDay, time: TournamentTime): string | null {
  if (day.games.some(({ status }) => status === 'called-off')) {
    return 'Play has ended early. The standings decide.';
  }
  const toCome = gamesThatAre('to-come', day, time);
  const moved = toCome.filter(({ isMoved }) => isMoved);
  const [first] = moved;
  if (!first) return null;

  const rest = toCome.filter(({ start }) => start >= first.start);
  const late = lateness(first);
  if (late > 0 && rest.every((game) => lateness(game) === late)) {
    const by = countOf(late, 'minute');
    if (rest.length === toCome.length && moved.length > 2) return `Running ${by} late.`;
    const finals = rest.length > 1 ? 'The finals start' : 'The final starts';
    const what = rest.every(({ stage }) => stage === 'final')
      ? finals
      : `Round ${first.round} and later start`;
    return `${what} ${by} late, from ${formatTime(first.start)}.`;
  }
  const games = moved.length === 1 ? '1 game has' : `${moved.length} games have`;
  return `${games} moved, from ${formatTime(first.start)} on. Play ends at ${formatTime(day.end)}.`;
}

export function lateness({ start, published }: Game): number {
  return start - published.start;
}
