import type { GameDay } from '../../tournament/game-day';
import { teamsIn } from '../../tournament/game';
import { placeOfTeam } from '../../tournament/game-state';
import { joinWords } from '../../tournament/names';
import { isPlayoff, type TeamId } from '../../tournament/pairings';
import { titlesOf } from './champions';
import { sidesOf } from './results';

export const THANKS = 'Thanks for playing!';

/** "Otter Cup champions" */
export function titleWonBy(team: TeamId, { divisions }: GameDay): string {
  return divisions.flatMap(titlesOf).find((title) => title.team === team)?.heading ?? '';
}

/** How a team's tournament ended, short of a title. The story is empty if there is nothing to tell. */
export function endingWords(team: TeamId, day: GameDay): { medal?: string; story: string } {
  const division = placeOfTeam(day, team)?.division.division;
  const games = day.games.filter((game) => game.division === division);
  const last = games.findLast(
    (game) => isPlayoff(game) && game.entered && teamsIn(game).includes(team),
  );
  if (last) {
    const hasWon = sidesOf(last, team)[0].won;
    const stage = joinWords(last.cupName, last.stage);
    if (last.stage === 'bronze game' && hasWon)
      return { medal: 'Bronze', story: `You won the ${stage}.` };
    if (last.stage === 'bronze game') return { story: `You reached the ${stage}.` };
    if (last.stage === 'final') return { medal: 'Runners-up', story: `You reached the ${stage}.` };
    if (!hasWon && last.stage !== 'playoff') return { story: `Out in the ${stage}.` };
  }
  // Without scores, a game is also called off when one of its teams has left.
  const wasCutShort = games.some(({ status, needsScore }) => status === 'called-off' && needsScore);
  return { story: wasCutShort ? 'Play ended early.' : '' };
}
