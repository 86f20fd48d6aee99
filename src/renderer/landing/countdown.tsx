import type { ReactNode } from 'react';
import { spanOf } from '../../shared/wording/schedule';
import { formatTime, instantAt } from '../../tournament/calendar';
import type { Slot } from '../../tournament/timetable';
import { MINUTE_MS, useRinkTime } from '../kiosk/clock';
import { useContent } from '../kiosk/connection';
import { roundsAt } from './day';

const board = 'rounded-3xl border-[0.25rem] border-ridge bg-night px-8 py-5';

/** Counts down to the first puck drop, follows the rounds, and then says thanks. */
export function Countdown({ day }: { day: Slot[] }): ReactNode {
  const { timeZone } = useContent();
  const { now, today, date, isGameDay } = useRinkTime();
  const minutes = (instantAt({ date, time: spanOf(day).start }, timeZone) - now) / MINUTE_MS;

  if (minutes <= 0) {
    const { playing, next } = isGameDay ? roundsAt(day, today.time) : {};
    return (
      <p role="timer" className={`${board} display text-lead`}>
        {playing
          ? `Game on: round ${playing.number} is on the ice`
          : next
            ? `Game on: round ${next.number} starts at ${formatTime(next.start)}`
            : 'That’s a wrap. Thanks for playing!'}
      </p>
    );
  }

  const parts = { day: minutes / 1440, hour: (minutes / 60) % 24, minute: minutes % 60 };
  // A PC with a flat battery starts in 1970. The count would be wrong, so it is hidden.
  if (parts.day > 999) return null;
  return (
    <p role="timer" aria-label="Time until the first game" className={`${board} flex gap-9`}>
      {Object.entries(parts).map(([unit, amount]) => (
        <span key={unit} className="flex items-baseline gap-3">
          <span className="display text-heading">{Math.floor(amount)}</span>{' '}
          <span className="eyebrow text-frost">
            {Math.floor(amount) === 1 ? unit : `${unit}s`}{' '}
          </span>
        </span>
      ))}
    </p>
  );
}
