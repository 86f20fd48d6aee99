import type { TournamentTime } from '../../tournament/format';
import { countOf } from '../../tournament/names';
import { roundsOf, type Pause, type Round, type Slot } from '../../tournament/timetable';

export const SCHEDULE = 'Schedule';

const NOON = 12 * 60;
const EVENING = 17 * 60;

export interface SchedulePart<Game> {
  stage: Round['stage'];
  header: string;
  /** For a second screenful or page. */
  continued: string;
  rounds: Round<Game>[];
}

/** The rounds under the schedule's two headers. A part with no rounds is left out. */
export function scheduleParts<Game>(day: Slot<Game>[]): SchedulePart<Game>[] {
  const roundsIn = (stage: Round['stage']): Round<Game>[] =>
    roundsOf(day).filter((round) => round.stage === stage);
  const playoffs = roundsIn('playoff');
  const { start } = spanOf(playoffs);
  const parts: SchedulePart<Game>[] = [
    {
      stage: 'preliminary',
      header: 'Early Rounds - Preliminary Games',
      continued: 'Preliminary games, continued',
      rounds: roundsIn('preliminary'),
    },
    {
      stage: 'playoff',
      header: NOON <= start && start < EVENING ? 'Afternoon - Playoff Rounds' : 'Playoff Rounds',
      continued: 'Playoffs, continued',
      rounds: playoffs,
    },
  ];
  return parts.filter(({ rounds }) => rounds.length > 0);
}

/** "Ice resurfacing, 20 minutes" */
export function pauseText({ kind, start, end }: Pause): string {
  return `${kind === 'resurfacing' ? 'Ice resurfacing' : 'Break'}, ${countOf(end - start, 'minute')}`;
}

/** The day's most common break, said once so that it need not follow every round. */
export function usualBreak(
  day: Slot<unknown>[],
): { text: string; covers: (pause: Pause) => boolean } | undefined {
  const lengths = day.flatMap(({ kind, start, end }) => (kind === 'break' ? end - start : []));
  const times = (length: number): number => lengths.filter((other) => other === length).length;
  const [usual] = lengths.toSorted((a, b) => times(b) - times(a));
  if (usual === undefined) return undefined;
  return {
    text: `${usual}-minute breaks`,
    covers: ({ kind, start, end }) => kind === 'break' && end - start === usual,
  };
}

export function spanOf(day: Slot<unknown>[]): { start: TournamentTime; end: TournamentTime } {
  return { start: day[0]?.start ?? 0, end: day.at(-1)?.end ?? 0 };
}
