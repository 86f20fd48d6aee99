import { findDivision, type Division, type DivisionId } from '../division';
import { countOf, isolated } from '../names';
import type { Entrant, Fixture, GameId } from '../pairings';
import { Refused } from '../refused';
import { overLimit, registration } from '../registration';
import { hasResults, isDrawn, type Draw, type Season, type Team } from '../season';
import type { Change, Situation } from './change';
import type { ActionOf } from './schema';

/** Moves every team of a division that the settings no longer list into one that they do. */
export function moveDivision(situation: Situation, action: ActionOf<'move-division'>): Change {
  const { season, divisions } = situation;
  const [from, to] = [findDivision(divisions, action.from), findDivision(divisions, action.to)];
  if (!from.isUnlisted) throw new Refused(`${from.name} is in the settings again.`);
  if (to.isUnlisted) throw new Refused(`${to.name} is no longer in the settings.`);

  const { draw, lines } = drawAfterMove(season.draw, from, to);
  const teams = teamsAfterMove({ ...season, draw }, from, to);
  const { registered, waitlist } = registration(teams, to.id, divisions);
  const had = season.teams.filter(({ status }) => status === 'registered').map(({ id }) => id);
  const namesOf = (some: Team[]): string => some.map(({ name }) => isolated(name)).join(', ');
  const losers = waitlist.filter(({ id }) => had.includes(id));
  const idle = draw ? registered.filter(({ id }) => !isDrawn(draw, id)) : [];
  const excess = overLimit(teams, to.id, divisions);

  lines.push(
    excess
      ? `${excess} Each of them is in the draw, and keeps its place.`
      : `${to.name} then has ${registered.length} of ${to.maxTeams} teams, and ${waitlist.length} waiting.`,
  );
  if (losers.length > 0) lines.push(`To the waitlist, for lack of room: ${namesOf(losers)}.`);
  if (idle.length > 0) lines.push(`With no games until a new draw: ${namesOf(idle)}.`);
  const count = season.teams.filter(({ division }) => division === from.id).length;
  const what = `Move ${countOf(count, 'team')} from ${from.name} to ${to.name}`;
  const isGrave = losers.length > 0 || (season.draw !== null && draw === null);
  return {
    season: { ...season, teams, draw },
    what,
    confirm: { heading: `${what}?`, lines, yes: 'Move them', isGrave },
    isNewDraw: true,
  };
}

function drawAfterMove(
  draw: Draw | null,
  from: Division,
  to: Division,
): { draw: Draw | null; lines: string[] } {
  const hasGames = ({ id }: Division): boolean =>
    !!draw?.pools.some(({ division }) => division === id);
  if (!draw || !hasGames(from)) return { draw, lines: [] };
  if (!hasGames(to)) {
    const lines = ['Their games, times and results go with them.'];
    return { draw: withDivisionId(draw, from.id, to.id), lines };
  }
  const clash = `${from.name} and ${to.name} each have their own games`;
  if (hasResults(draw)) {
    throw new Refused(
      [
        `${clash}, and scores are in, so they cannot be joined.`,
        `${from.name} can play on as it is. To list it again, add a division called ${from.name} in the settings. If this notice stays, move the teams there.`,
      ].join('\n'),
    );
  }
  return { draw: null, lines: [`${clash}, so the draw is taken down. Make a new one afterward.`] };
}

/**
 * Teams with games keep their places. The rest of the places go to those that had one, the
 * division's own first. Whoever loses one waits ahead of the teams that never had one.
 */
function teamsAfterMove({ teams, draw }: Season, from: Division, to: Division): Team[] {
  const own = (id: DivisionId): Team[] => teams.filter(({ division }) => division === id);
  const joined = [...own(to.id), ...own(from.id)];
  const placed = joined.filter(({ status }) => status === 'registered');
  const withoutGames = placed.filter(({ id }) => !isDrawn(draw, id));
  const room = to.maxTeams - (placed.length - withoutGames.length);
  const losers = withoutGames.slice(Math.max(0, room));
  const moved = [...placed, ...joined.filter((team) => !placed.includes(team))].map(
    (team): Team => ({
      ...team,
      division: to.id,
      status: losers.includes(team) ? 'waitlisted' : team.status,
    }),
  );
  return [...teams.filter((team) => !joined.includes(team)), ...moved];
}

/** The same draw under another division's id, which also begins the ids of its drawn playoff games. */
function withDivisionId(draw: Draw, from: DivisionId, to: DivisionId): Draw {
  const playoffs = [...draw.fixtures, ...(draw.fullBrackets ?? [])].filter(
    ({ id, division, stage }) =>
      division === from && stage !== 'preliminary' && id.startsWith(`${from}-`),
  );
  const divisionId = (id: DivisionId): DivisionId => (id === from ? to : id);
  const gameId = (id: GameId): GameId =>
    playoffs.some((game) => game.id === id) ? to + id.slice(from.length) : id;
  const entrant = (side: Entrant): Entrant => {
    if ('winnerOf' in side) return { winnerOf: gameId(side.winnerOf) };
    return 'loserOf' in side ? { loserOf: gameId(side.loserOf) } : side;
  };
  const fixture = (game: Fixture): Fixture => ({
    ...game,
    id: gameId(game.id),
    division: divisionId(game.division),
    home: entrant(game.home),
    away: entrant(game.away),
  });
  return {
    ...draw,
    formats: withKeys(draw.formats, divisionId),
    ...(draw.settings && {
      settings: { ...draw.settings, formats: withKeys(draw.settings.formats, divisionId) },
    }),
    pools: draw.pools.map((pool) => ({ ...pool, division: divisionId(pool.division) })),
    fixtures: draw.fixtures.map(fixture),
    results: withKeys(draw.results, gameId),
    ...(draw.fullBrackets && { fullBrackets: draw.fullBrackets.map(fixture) }),
    ...(draw.endedDivisions && { endedDivisions: draw.endedDivisions.map(divisionId) }),
    ...(draw.keptSeeds && { keptSeeds: withKeys(draw.keptSeeds, divisionId) }),
  };
}

function withKeys<Value>(
  record: Record<string, Value>,
  newKey: (key: string) => string,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [newKey(key), value]));
}
