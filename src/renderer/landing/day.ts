import { useMemo } from 'react';
import type { TimeOfDay } from '../../tournament/format';
import { placeholderDay } from '../../tournament/planning/placeholder-day';
import { roundsOf, type Round, type Slot } from '../../tournament/timetable';
import { useContent } from '../kiosk/connection';

export function roundsAt(day: Slot[], time: TimeOfDay): { playing?: Round; next?: Round } {
  const rounds = roundsOf(day);
  return {
    playing: rounds.find(({ start, end }) => start <= time && time < end),
    next: rounds.find(({ start }) => time < start),
  };
}

/** The day with full divisions and no names. Some formats take a search, so it is kept. */
export function usePlaceholderDay(): Slot[] {
  const { schedule, divisions } = useContent();
  // Every snapshot is a fresh copy, so the numbers are compared as text.
  const numbers = JSON.stringify([
    schedule,
    { tomcat: divisions.tomcat.maxTeams, tugboat: divisions.tugboat.maxTeams },
  ] satisfies Parameters<typeof placeholderDay>);
  return useMemo(
    () => placeholderDay(...(JSON.parse(numbers) as Parameters<typeof placeholderDay>)),
    [numbers],
  );
}
