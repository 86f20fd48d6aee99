import { formatTime } from '../../tournament/calendar';
import { sheetName, type NamedSheets, type TournamentTime } from '../../tournament/format';
import { isSettled, type Game } from '../../tournament/game';
import { stateAt } from '../../tournament/game-state';
import type { IceTime } from '../../tournament/pairings';
import type { Round } from '../../tournament/timetable';

export const FOURTH_GAME_KEY = 'A fourth game, which counts only for the opponent.';

/** "8:00 AM · Sheet 2", or why the game has neither. */
export function timeAndSheet(content: NamedSheets, game: Game): string {
  if (game.takesIce) return iceTimeText(content, game);
  const reasons: Partial<Record<Game['status'], string>> = {
    'called-off': 'Called off',
    forfeit: 'Forfeit',
    bye: 'Bye',
  };
  return reasons[game.status] ?? 'No set time';
}

function iceTimeText(content: NamedSheets, { start, sheet }: IceTime): string {
  return `${formatTime(start)} · ${sheetName(content, sheet)}`;
}

/** For those who go by the first printed schedule: only what differs, until the game is played. */
export function movedText(content: NamedSheets, game: Game): string | null {
  if (!game.isMoved || isSettled(game)) return null;
  const { start, sheet } = game.published;
  if (sheet === game.sheet) return `Moved from ${formatTime(start)}`;
  const from =
    start === game.start ? sheetName(content, sheet) : iceTimeText(content, game.published);
  return `Moved from ${from}`;
}

export type GameTag = 'On the ice' | 'Score awaited' | 'Held up' | 'Moved';

/** What a game's time alone does not tell. */
export function gameTag(game: Game, time: TournamentTime): GameTag | null {
  switch (stateAt(game, time)) {
    case 'on-ice':
      return 'On the ice';
    case 'awaiting-score':
      return 'Score awaited';
    case 'awaiting-teams':
      return 'Held up';
    case 'to-come':
      return game.isMoved ? 'Moved' : null;
    case 'settled':
      return null;
  }
}

/** Nobody need come to the ice for it any more, though a score may be missing. */
export function isPlayed({ games }: Round<Game>, time: TournamentTime): boolean {
  return games.every((game) => isSettled(game) || game.end <= time);
}
