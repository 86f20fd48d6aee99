import { MIDNIGHT } from '../../tournament/calendar';
import { sheetName, type IsoDate, type NamedSheets } from '../../tournament/format';
import { countOf } from '../../tournament/names';
import { isPlayoff, type Fixture, type Stage } from '../../tournament/pairings';
import { roundsOf, type Pause, type Round, type Slot } from '../../tournament/timetable';
import { monthAndDay, playDays, spanOf } from './dates';

export const SCHEDULE = 'Schedule';

const NOON = 12 * 60;
const EVENING = 17 * 60;

export interface SchedulePart<Game> {
  stage: Round['stage'];
  /** Empty if all games are on one day. After a postponement, the date. */
  weekday: string;
  /** No two parts have the same header. */
  header: string;
  /** The header of a second screenful or page. */
  continued: string;
  /** Each round has only this stage's games, so a round of both stages is in two parts. */
  rounds: Round<Game>[];
}

/** Each day's preliminary games, then its playoffs. A part with no games is left out. */
export function scheduleParts<Game extends { stage: Stage }>(
  slots: Slot<Game>[],
  date: IsoDate,
): SchedulePart<Game>[] {
  const days = playDays(date, slots);
  const hasPlayoffs = roundsIn('playoff', roundsOf(slots)).length > 0;
  // Beside a day that was played before a postponement, "Saturday" could be taken for that day.
  const isPostponed = days.some(({ start }) => start < 0);
  return days.flatMap((day) => {
    const name = isPostponed ? monthAndDay(day.date) : day.weekday;
    const weekday = days.length > 1 ? name : '';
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

/** An exhibition stands under the header of the games around it. */
function roundsIn<Game extends { stage: Stage }>(
  stage: Round['stage'],
  rounds: Round<Game>[],
): Round<Game>[] {
  return rounds.flatMap((round) => {
    const games = round.games.filter((game) =>
      game.stage === 'exhibition'
        ? round.stage === stage
        : isPlayoff(game) === (stage === 'playoff'),
    );
    return games.length > 0 ? { ...round, stage, games } : [];
  });
}

type Published = Pick<Fixture, 'published' | 'minutes'>;

/** False if the published starts are staggered. Round numbers and the gaps between then mean nothing. */
export function hasRounds(slots: Slot<Published>[]): boolean {
  const games = roundsOf(slots)
    .flatMap((round) => round.games)
    .map(({ published: { start }, minutes }) => ({ start, end: start + minutes }))
    .sort((a, b) => a.start - b.start || a.end - b.end);
  return games.every(({ start, end }, at) => {
    const next = games[at + 1];
    return !next || next.start === start || next.start >= end;
  });
}

/** Beside a named break or a resurfacing, a gap shorter than this is not worth a line. */
const SHORT_GAP_MINUTES = 15;

/**
 * The pauses to list with a round: those up to the next round, and before a day's first round its
 * named breaks, such as an opening ceremony. A night is not listed.
 */
export function pausesAround(
  slots: Slot<Published>[],
  round: Round<unknown>,
): Record<'before' | 'after', Pause[]> {
  const at = slots.findIndex(({ kind, start }) => kind === 'round' && start === round.start);
  const isBoundary = ({ kind }: Slot<unknown>): boolean => kind === 'round' || kind === 'night';
  const from = slots.findLastIndex((slot, index) => index < at && isBoundary(slot));
  const to = slots.findIndex((slot, index) => index > at && isBoundary(slot));
  const listed = (between: Slot<unknown>[]): Pause[] =>
    between
      .filter((slot) => slot.kind !== 'round')
      .filter(({ kind, start, end }) => {
        if (kind !== 'break') return true;
        return (between.length === 1 || end - start >= SHORT_GAP_MINUTES) && hasRounds(slots);
      });
  return {
    before: slots[from]?.kind === 'round' ? [] : listed(slots.slice(from + 1, at)),
    after: listed(slots.slice(at + 1, to < 0 ? undefined : to)),
  };
}

/** "Ice resurfacing, 20 minutes", or "Lunch on Creek Rink, 60 minutes". */
export function pauseText(pause: Pause, content: NamedSheets): string {
  const { kind, name, sheet, start, end } = pause;
  const what = name || (kind === 'resurfacing' ? 'Ice resurfacing' : 'Break');
  const where = sheet ? ` on ${sheetName(content, sheet)}` : '';
  return `${what}${where}, ${countOf(end - start, 'minute')}`;
}

/**
 * The shortest plain break among these pauses, which need not follow every round. The text says it
 * once, and is empty unless it is true of several, and of them all.
 */
export function usualBreak(pauses: Pause[]): { text: string; covers: (pause: Pause) => boolean } {
  const lengths = pauses.flatMap(({ kind, start, end }) => (kind === 'break' ? end - start : []));
  const shortest = Math.min(...lengths);
  const isOnlyLength = new Set(lengths).size === 1;
  const isUsual = shortest <= SHORT_GAP_MINUTES || (isOnlyLength && lengths.length > 1);
  return {
    text: isOnlyLength && lengths.length > 1 ? `${shortest}-minute breaks` : '',
    covers: ({ kind, start, end }) => isUsual && kind === 'break' && end - start === shortest,
  };
}
