import type { Content } from '../../../shared/content';
import type { Problem } from '../../../shared/problem';
import { formatOf } from '../../../tournament/division';
import { fitOf, type Fit } from '../../../tournament/planning/fit';

/** Planning takes far longer than reading the file, and Setup asks on every key. */
let last: { key: string; fit: Fit } | undefined;

/** How the games fit the hours, with every division full. */
export function fitOfContent({ schedule, divisions }: Content): Fit {
  const formats = divisions.map((division) => [division.maxTeams, formatOf(division)]);
  const key = JSON.stringify([{ ...schedule, sheetNames: [] }, formats]);
  if (key !== last?.key) last = { key, fit: fitOf(schedule, divisions) };
  return last.fit;
}

/**
 * A day with no end of its own must be over by midnight. With the desk on, or with hours in `days`,
 * only a draw is refused, since fewer teams may come, or a schedule of the organizer's own. An overrun
 * that only rematches cause passes too, since earlier releases planned none and accepted those files.
 */
export function pastMidnightProblem(
  content: Content,
  lines?: Map<string, number>,
): Problem | undefined {
  const overrun =
    !content.desk && content.schedule.days.length === 0 && fitOfContent(content).overrun;
  if (!overrun || !overrunsWithoutRematches(content)) return undefined;
  const fix = `${overrun.fix} Or start earlier.`;
  const line = lines?.get('schedule.start') ?? lines?.get('schedule') ?? lines?.get('divisions');
  return {
    line,
    cause: overrun.cause,
    fix,
    field: { key: 'schedule.start', message: `${overrun.cause} ${fix}` },
  };
}

function overrunsWithoutRematches({ schedule, divisions }: Content): boolean {
  const capped = divisions.map((each) => ({
    ...each,
    games: Math.min(each.games, each.maxTeams - 1),
  }));
  return fitOf(schedule, capped).overrun !== null;
}
