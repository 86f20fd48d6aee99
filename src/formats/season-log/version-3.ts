import type { Fixture, GameId, TeamId } from '../../tournament/pairings';
import type { Draw, Season } from '../../tournament/season';

// Version 3 wrote the whole season on every line, and kept a game's delay in its `notBefore`.

export interface SeasonV3 extends Omit<Season, 'calendarIds'> {
  /** For a draw made by version 2: each team's preliminary games, which its calendar UIDs named. */
  releasedGameIds?: Record<TeamId, GameId[]>;
}

export function fromVersion3({ releasedGameIds, ...season }: SeasonV3): Season {
  const { draw } = season;
  if (!draw) return season;
  const calendarIds = Object.entries(releasedGameIds ?? {}).map(
    ([team, released]) => [team, calendarIdsOf(team, released, draw)] as const,
  );
  const converted = (fixture: Fixture): Fixture => fixtureFromVersion3(fixture, draw);
  return {
    ...season,
    draw: {
      ...draw,
      fixtures: draw.fixtures.map(converted),
      ...(draw.fullBrackets && { fullBrackets: draw.fullBrackets.map(converted) }),
    },
    ...(releasedGameIds && { calendarIds: Object.fromEntries(calendarIds) }),
  };
}

function fixtureFromVersion3(old: Fixture, { format }: Draw): Fixture {
  const late = old.notBefore - old.published.start;
  return {
    ...old,
    notBefore: old.published.start,
    ...(late > 0 && { delay: { minutes: late, until: old.notBefore } }),
    ...(old.minutes < format.gameMinutes && { fullMinutes: format.gameMinutes }),
  };
}

/** A team's nth preliminary game kept the nth released id. A playoff game's UID ended in its id. */
function calendarIdsOf(team: TeamId, released: GameId[], draw: Draw): Record<GameId, string> {
  const division = draw.pools.find(({ teams }) => teams.includes(team))?.division;
  const preliminary = draw.fixtures
    .filter(({ home, away }) => [home, away].some((side) => 'team' in side && side.team === team))
    .toSorted((a, b) => a.published.start - b.published.start);
  const ids: Record<GameId, string> = {};
  for (const [index, { id }] of preliminary.entries())
    if (released[index]) ids[id] = released[index];
  for (const game of draw.fixtures) {
    if (game.division === division && game.stage !== 'preliminary') ids[game.id] = game.id;
  }
  return ids;
}
