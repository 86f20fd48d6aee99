import { formatTime } from '../../tournament/calendar';
import { weekdayAt } from '../../tournament/days';
import type { IsoDate, TournamentTime } from '../../tournament/format';
import { roundsOf, type Slot } from '../../tournament/timetable';

/** How far the day has come. The hero and the schedule both show this, so they cannot differ. */
export interface Progress {
  /** Null while the hero counts down to the first game. */
  headline: string | null;
  /** The rounds' numbers. Rounds overlap where starts are staggered. */
  roundsOnIce: number[];
  nextRound?: number;
  /** Nobody is invited to the tournament any more. */
  isOver: boolean;
}

export const WRAP = 'That’s a wrap. Thanks for playing!';

export function onIceText(round: number): string {
  return `Game on: round ${round} is on the ice`;
}

export function startsText(round: number, start: TournamentTime): string {
  return `Game on: round ${round} starts at ${formatTime(start)}`;
}

function resumesText(date: IsoDate, start: TournamentTime): string {
  return `Play resumes ${weekdayAt(date, start)} at ${formatTime(start)}`;
}

/** With no draw there is only the clock to go by. `liveProgress` is for a day that has one. */
export function plannedProgress(slots: Slot[], time: TournamentTime, date: IsoDate): Progress {
  const rounds = roundsOf(slots);
  const playing = rounds.find(({ start, end }) => start <= time && time < end);
  const next = rounds.find(({ start }) => time < start);
  const headline = (): string | null => {
    if (playing) return onIceText(playing.number);
    if (!next) return WRAP;
    if (next === rounds[0]) return null;
    const isNight = slots.some(({ kind, end }) => kind === 'night' && end === next.start);
    return isNight ? resumesText(date, next.start) : startsText(next.number, next.start);
  };
  return {
    headline: headline(),
    roundsOnIce: playing ? [playing.number] : [],
    nextRound: time < 0 ? undefined : next?.number,
    isOver: !playing && !next,
  };
}
