import { defaultFormat, type Division } from '../../tournament/division';
import type { DayFormat, ScoringRules } from '../../tournament/format';
import type { Draw, Pace } from '../../tournament/season';
import type { SeasonV3 } from './version-3';

// Version 2 had two fixed divisions, one day, one format and one ranking.

export interface DrawV2 extends Omit<Draw, 'format' | 'formats' | 'rules'> {
  format: Omit<DayFormat, 'days'>;
  rules?: Omit<ScoringRules, 'ranking'>;
  skippedResurfacings?: Pace['skippedResurfacings'];
}

export interface SeasonV2 extends Omit<SeasonV3, 'divisions' | 'draw'> {
  draw: DrawV2 | null;
}

/** Version 2 stored no limits. The settings' limits count for as long as they list the division. */
export const FIXED_DIVISIONS: Division[] = [
  { id: 'tomcat', name: 'Tomcat', minTeams: 4, maxTeams: 12, ...defaultFormat },
  { id: 'tugboat', name: 'Tugboat', minTeams: 4, maxTeams: 12, ...defaultFormat },
];

export function fromVersion2(old: SeasonV2): SeasonV3 {
  const season = { ...old, divisions: FIXED_DIVISIONS, draw: null };
  if (!old.draw) return season;
  return { ...season, draw: drawFromVersion2(old.draw), releasedGameIds: gamesByTeam(old.draw) };
}

function gamesByTeam({ fixtures }: DrawV2): SeasonV3['releasedGameIds'] {
  const games: NonNullable<SeasonV3['releasedGameIds']> = {};
  const inOrder = fixtures.toSorted((a, b) => a.published.start - b.published.start);
  for (const { id, home, away } of inOrder) {
    for (const side of [home, away]) if ('team' in side) (games[side.team] ??= []).push(id);
  }
  return games;
}

function drawFromVersion2({ rules, skippedResurfacings, ...old }: DrawV2): Draw {
  const { gameMinutes, breakMinutes } = old.format;
  const pace = { gameMinutes, breakMinutes, skippedResurfacings };
  // When the day was ended, a game counted as finished if its time was over.
  const fixtures = old.fixtures.map((game) =>
    game.start + game.minutes <= (old.endedAt ?? -Infinity) && !old.results[game.id]
      ? { ...game, isFinished: true as const }
      : game,
  );
  return {
    ...old,
    fixtures,
    ...(skippedResurfacings && { dayChanges: { 0: { pace } } }),
    format: { ...old.format, days: [] },
    formats: Object.fromEntries(old.pools.map(({ division }) => [division, defaultFormat])),
    ...(rules && { rules: { ...rules, ranking: [] } }),
  };
}
