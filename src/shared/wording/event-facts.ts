import { addDays } from '../../tournament/calendar';
import type { IsoDate } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import type { Slot } from '../../tournament/timetable';
import type { Content } from '../content';
import type { RegistrationCounts } from '../registration-counts';

/** What the invitation's wording is made from, on the screen, the web site and the poster. */
export interface EventFacts {
  content: Content;
  /** The first day. */
  date: IsoDate;
  /** The drawn schedule, or else the one with placeholders. */
  slots: Slot[];
  /** Null until a draw is published. */
  day: GameDay | null;
  /** Teams may still sign up. */
  isInviting: boolean;
}

/**
 * Teams are invited through the day of the deadline, but not from the first day of play. Play has
 * also begun if the `slots` have games from before a postponement. On the day before play it is too
 * late for a waitlist, and too late to join a schedule unless the deadline says otherwise.
 */
export function invitesTeams(
  { registration: { deadline }, divisions }: Content,
  date: IsoDate,
  today: IsoDate,
  slots: Slot<unknown>[],
  { counts, isDrawn }: { counts: RegistrationCounts; isDrawn: boolean },
): boolean {
  const hasBegun = today >= date || slots.some(({ start }) => start < 0);
  if (hasBegun || today > (deadline ?? date)) return false;
  if (today < addDays(date, -1)) return true;
  const isFull = divisions.every(({ id, maxTeams }) =>
    counts.divisions.some(({ division, registered }) => division === id && registered >= maxTeams),
  );
  return !isFull && (!isDrawn || Boolean(deadline));
}
