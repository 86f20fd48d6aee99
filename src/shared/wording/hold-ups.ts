import type { TournamentTime } from '../../tournament/format';
import { nameOf, type Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { gamesAwaited, gamesThatAre, phaseAt } from '../../tournament/game-state';
import { listOf } from '../../tournament/names';
import { isPlayoff } from '../../tournament/pairings';
import { gameTitle } from './games';

/** A longer list of names would push the games off the screen. The board calls each team anyway. */
const MOST_LETTERS = 130;
const MOST_GAMES_NAMED = 3;

/** What play is waiting for, so that someone in the lobby can bring it: scores, and teams to a toss. */
export function holdUpText(day: GameDay, time: TournamentTime): string | null {
  const heldUp = gamesThatAre('awaiting-teams', day, time);
  const [first] = heldUp;
  const requests = [scoreRequest(day, time), tossRequest(day)].filter(Boolean);
  if (!first) return requests.join(' ') || null;
  const subject = heldUp.length > 1 ? `${heldUp.length} games are` : `${gameTitle(first)} is`;
  return `${subject} held up. ${requests.join(' ') || `${holdUpCause(day, first)}.`}`;
}

/** Why a game whose time has come has no teams yet. */
export function holdUpCause({ divisions }: GameDay, { division }: Game): string {
  const needsToss = divisions.some((own) => own.division === division && own.tossesNeeded.length);
  return needsToss ? 'Waiting for a coin toss' : 'Waiting for a score';
}

/** Names the scores that hold up games, or while nothing can be played all that are missing. */
function scoreRequest(day: GameDay, time: TournamentTime): string {
  const missing = gamesThatAre('awaiting-score', day, time);
  const wanted = phaseAt(day, time).kind === 'awaiting-scores' ? missing : gamesAwaited(day, time);
  const names = wanted.map((game) => (isPlayoff(game) ? gameTitle(game) : nameOf(game)));
  if (names.length === 0) return '';
  if (names.length <= MOST_GAMES_NAMED && names.join().length <= MOST_LETTERS)
    return `Please tell the desk the ${names.length > 1 ? 'scores' : 'score'} of ${listOf(names, 'and')}.`;
  // The count is the heading's own, so that the screen never shows two.
  return `Please tell the desk your score${missing.length > 1 ? `: ${missing.length} are missing` : ''}.`;
}

function tossRequest({ divisions }: GameDay): string {
  const names = divisions.flatMap(({ pools, tossesNeeded }) =>
    pools
      .flatMap(({ rows }) => rows)
      .filter(({ team }) => tossesNeeded.some((toss) => toss.includes(team)))
      .map(({ name }) => name),
  );
  if (names.length === 0) return '';
  return names.join().length > MOST_LETTERS
    ? `${names.length} teams are wanted at the desk for a coin toss.`
    : `${listOf(names, 'and')}: please come to the desk for a coin toss.`;
}
