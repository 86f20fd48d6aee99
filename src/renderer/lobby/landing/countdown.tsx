import type { ReactNode } from 'react';
import { spanOf } from '../../../shared/wording/dates';
import { instantAt } from '../../../tournament/calendar';
import type { Slot } from '../../../tournament/timetable';
import { MINUTE_MS, useRinkTime } from '../../input/clock';
import { useContent } from '../../input/connection';

const board = 'rounded-3xl border-[0.25rem] border-ridge bg-night px-8 py-5';

/** Counts down to the first puck drop, until the day has a headline. */
export function Countdown({
  slots,
  headline,
}: {
  slots: Slot[];
  headline: string | null;
}): ReactNode {
  const { timeZone } = useContent();
  const { now, date } = useRinkTime();
  const minutes = (instantAt({ date, time: spanOf(slots).start }, timeZone) - now) / MINUTE_MS;

  if (headline) {
    return (
      <p role="timer" className={`${board} display text-lead`}>
        {headline}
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
