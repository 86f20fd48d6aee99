import { useMemo } from 'react';
import { placeholderDay } from '../../../tournament/planning/placeholder-day';
import type { Slot } from '../../../tournament/timetable';
import { useContent } from '../../input/connection';

/** The day with full divisions and no names. Memoized, since planning it can be slow. */
export function usePlaceholderDay(): Slot[] {
  const { schedule, divisions } = useContent();
  // Every snapshot is a fresh copy, so the numbers are compared as text.
  const numbers = JSON.stringify([schedule, divisions] satisfies Parameters<typeof placeholderDay>);
  return useMemo(
    () => placeholderDay(...(JSON.parse(numbers) as Parameters<typeof placeholderDay>)),
    [numbers],
  );
}
