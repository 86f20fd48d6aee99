import type { TournamentTime } from '../../tournament/format';
import { nameOf, type Game } from '../../tournament/game';
import type { GameDay } from '../../tournament/game-day';
import { gamesAwaited, gamesThatAre, phaseAt } from '../../tournament/game-state';
import { listOf } from '../../tournament/names';
import { isPlayoff } from '../../tournament/pairings';
import { gameTitle } from './games';

const MOST_GAMES_NAMED = 3;
const MOST_TEAMS_NAMED = 6;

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

/** While nothing can be played, every missing score is wanted, as the heading counts them. */
function scoreRequest(day: GameDay, time: TournamentTime): string {
  const wanted =
    phaseAt(day, time).kind === 'awaiting-scores'
      ? gamesThatAre('awaiting-score', day, time)
      : gamesAwaited(day, time);
  if (wanted.length === 0) return '';
  if (wanted.length > MOST_GAMES_NAMED)
    return `Please tell the desk your score: ${wanted.length} are missing.`;
  const names = wanted.map((game) => (isPlayoff(game) ? gameTitle(game) : nameOf(game)));
  return `Please tell the desk the ${wanted.length > 1 ? 'scores' : 'score'} of ${listOf(names, 'and')}.`;
}

function tossRequest({ divisions }: GameDay): string {
  const names = divisions.flatMap(({ pools, tossesNeeded }) =>
    pools
      .flatMap(({ rows }) => rows)
      .filter(({ team }) => tossesNeeded.some((toss) => toss.includes(team)))
      .map(({ name }) => name),
  );
  if (names.length === 0) return '';
  return names.length > MOST_TEAMS_NAMED
    ? `${names.length} teams are wanted at the desk for a coin toss.`
    : `${listOf(names, 'and')}: please come to the desk for a coin toss.`;
}
