import type { DivisionId, Division } from './division';
import { teamsOf, type Fixture } from './pairings';
import { registration } from './registration';
import { hasResults, type Draw, type Season, type Team } from './season';

export function hasWithdrawn(draw: Draw, team: Team): boolean {
  return draw.withdrawals.some((gone) => gone.team === team.id);
}

/** A team that is in the draw can hand its games to another until it has played one. */
export function isReplaceable(draw: Draw, team: Team): boolean {
  const own = draw.fixtures.filter((game) => teamsOf(game).includes(team.id));
  const isPlayed = ({ id, isFinished }: Fixture): boolean =>
    draw.results[id]?.sides.some(({ goals }) => goals !== null) ?? isFinished === true;
  return own.length > 0 && !own.some(isPlayed);
}

/** The canceled team whose games come with a place in this team's division, if there is one. */
export function vacancyFor(
  { teams, draw }: Pick<Season, 'teams' | 'draw'>,
  team: Team,
): Team | undefined {
  const canceled = teams.filter(
    ({ status, division }) => status === 'cancelled' && division === team.division,
  );
  return canceled.find((other) => draw && isReplaceable(draw, other));
}

/**
 * The team to call about a free place. Once there are results a new draw would clear them, so only
 * a place that comes with games is worth a call.
 */
export function offerIn(
  season: Pick<Season, 'teams' | 'draw'>,
  division: DivisionId,
  divisions: Division[],
): { team: Team; needsNewDraw: boolean } | undefined {
  const [team] = registration(season.teams, division, divisions).offered;
  if (!team) return undefined;
  const needsNewDraw = season.draw !== null && !vacancyFor(season, team);
  return needsNewDraw && hasResults(season.draw) ? undefined : { team, needsNewDraw };
}
