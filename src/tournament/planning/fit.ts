import { formatTime, MIDNIGHT } from '../calendar';
import type { TimeSpan } from '../days';
import type { Division } from '../division';
import { MOST_SHEETS, type DayFormat, type TournamentTime } from '../format';
import { countOf } from '../names';
import type { Pool } from '../pairings';
import { firstPlan, mostThatFit, type FirstPlan } from './first-plan';
import { placeholderPools } from './placeholder-day';

/** How many games a format makes, and whether they fit its hours. */
export interface Fit {
  games: number;
  /** `end` is that of the day's last game. */
  days: { hours: TimeSpan; games: number; end: TournamentTime }[];
  /** Sentences: which day runs over, and what would make it fit. Null if it fits. */
  overrun: { cause: string; fix: string } | null;
}

const SHORTEST_GAME = 10;

/** By default, with every division full. */
export function fitOf(
  format: DayFormat,
  divisions: Division[],
  pools: Pool[] = placeholderPools(divisions),
  plan: FirstPlan = firstPlan(pools, divisions, format),
): Fit {
  const { days, fixtures } = plan;
  const late = days.flatMap((day, index) => (day.end > day.hours.end ? { ...day, index } : []));
  if (late.length === 0) return { games: fixtures.length, days, overrun: null };

  const nameOf = (index: number): string => (days.length > 1 ? `Day ${index + 1}` : 'The day');
  const causes = late.map(({ index, end, hours }) =>
    end > (index + 1) * MIDNIGHT
      ? `${nameOf(index)} would run past midnight.`
      : `${nameOf(index)} would end at ${formatTime(end)}, and its hours end at ${formatTime(hours.end)}.`,
  );
  const fitsWith = (change: Partial<DayFormat>): boolean =>
    firstPlan(pools, divisions, { ...format, ...change }).days.every(
      ({ end, hours }) => end <= hours.end,
    );
  const laterEnds = late.every(({ index, end }) => end < (index + 1) * MIDNIGHT)
    ? late.map(({ index, end }) => `${nameOf(index).toLowerCase()} ending at ${formatTime(end)}`)
    : [];
  const remedies = [
    moreSheets(format, fitsWith),
    shorterGames(format, fitsWith),
    laterEnds.join(' and '),
  ].filter(Boolean);
  const fix =
    remedies.length > 0
      ? `It would fit with ${remedies.join(', or ')}.`
      : 'It needs more days, fewer games or fewer teams.';
  return { games: fixtures.length, days, overrun: { cause: causes.join(' '), fix } };
}

type Fits = (change: Partial<DayFormat>) => boolean;

function moreSheets(format: DayFormat, fits: Fits): string {
  if (format.sheets >= MOST_SHEETS || !fits({ sheets: MOST_SHEETS })) return '';
  const spare = mostThatFit(MOST_SHEETS - format.sheets - 1, (fewer) =>
    fits({ sheets: MOST_SHEETS - fewer }),
  );
  return countOf(MOST_SHEETS - spare, 'sheet');
}

function shorterGames(format: DayFormat, fits: Fits): string {
  if (format.gameMinutes <= SHORTEST_GAME || !fits({ gameMinutes: SHORTEST_GAME })) return '';
  const more = mostThatFit(format.gameMinutes - SHORTEST_GAME - 1, (minutes) =>
    fits({ gameMinutes: SHORTEST_GAME + minutes }),
  );
  return `${SHORTEST_GAME + more}-minute games`;
}
