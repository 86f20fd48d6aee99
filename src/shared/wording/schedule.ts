import { MIDNIGHT } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import { countOf } from '../../tournament/names';
import type { Stage } from '../../tournament/pairings';
import { roundsOf, type Pause, type Round, type Slot } from '../../tournament/timetable';
import { playDays, spanOf } from './dates';

export const SCHEDULE = 'Schedule';

const NOON = 12 * 60;
const EVENING = 17 * 60;

export interface SchedulePart<Game> {
  stage: Round['stage'];
  /** Empty if all games are on one day. */
  weekday: string;
  /** No two parts have the same. */
  header: string;
  /** For a second screenful or page. */
  continued: string;
  /** Each with only this stage's games, so a round of both stages is in two parts. */
  rounds: Round<Game>[];
}

/** Each day's preliminary games, then its playoffs. A part with no games is left out. */
export function scheduleParts<Game extends { stage: Stage }>(
  slots: Slot<Game>[],
  date: IsoDate,
): SchedulePart<Game>[] {
  const days = playDays(date, slots);
  const hasPlayoffs = roundsIn('playoff', roundsOf(slots)).length > 0;
  return days.flatMap((day) => {
    const weekday = days.length > 1 ? day.weekday : '';
    const playoffs = roundsIn('playoff', day.rounds);
    const playoffsStart = spanOf(playoffs).start % MIDNIGHT;
    const isAfternoon = NOON <= playoffsStart && playoffsStart < EVENING;
    const header = (when: string | false, what: string): string =>
      [weekday || when, what].filter(Boolean).join(' - ');
    const continued = (what: string): string => `${header(false, what)}, continued`;
    const parts: SchedulePart<Game>[] = [
      {
        stage: 'preliminary',
        weekday,
        header: hasPlayoffs ? header('Early Rounds', 'Preliminary Games') : header(false, 'Games'),
        continued: continued(hasPlayoffs ? 'Preliminary games' : 'Games'),
        rounds: roundsIn('preliminary', day.rounds),
      },
      {
        stage: 'playoff',
        weekday,
        header: header(isAfternoon && 'Afternoon', 'Playoff Rounds'),
        continued: continued('Playoffs'),
        rounds: playoffs,
      },
    ];
    return parts.filter(({ rounds }) => rounds.length > 0);
  });
}

function roundsIn<Game extends { stage: Stage }>(
  stage: Round['stage'],
  rounds: Round<Game>[],
): Round<Game>[] {
  return rounds.flatMap((round) => {
    const games = round.games.filter(
      (game) => (game.stage === 'preliminary') === (stage === 'preliminary'),
    );
    return games.length > 0 ? { ...round, stage, games } : [];
  });
}

/** The break or resurfacing that follows a round. A night is not listed. */
export function pauseAfter(slots: Slot<unknown>[], round: Round<unknown>): Pause | undefined {
  const next =
    slots[slots.findIndex((slot) => slot.kind === 'round' && slot.start === round.start) + 1];
  return next?.kind === 'break' || next?.kind === 'resurfacing' ? next : undefined;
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
