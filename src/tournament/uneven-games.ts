import type { DivisionId } from './division';
import { teamsIn } from './game';
import type { GameDay } from './game-day';

/**
 * How many games a division's teams had played, such as "2 or 3 games", if its preliminary games
 * were cut short and that left some teams with more than others. Otherwise null.
 */
export function unevenGames({ games, divisions }: GameDay, id: DivisionId): string | null {
  const own = games.filter(({ division, stage }) => division === id && stage === 'preliminary');
  const division = divisions.find((one) => one.division === id);
  if (!division || !own.some(({ status }) => status === 'called-off')) return null;

  // With no scores kept, or none entered, the standings decide nothing.
  if (own.every(({ home }) => home.goals === null)) return null;
  const counted = own.filter(({ status }) => status !== 'called-off');
  const counts = division.pools
    .flatMap(({ rows }) => rows.filter(({ hasLeft }) => !hasLeft))
    .map(
      ({ team }) =>
        counted.filter((game) => teamsIn(game).includes(team) && game.extraFor !== team).length,
    );
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  return fewest < most ? `${fewest} ${most - fewest > 1 ? 'to' : 'or'} ${most} games` : null;
}
