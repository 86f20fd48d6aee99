import type { IsoDate } from '../../tournament/format';
import type { GameDay } from '../../tournament/game-day';
import type { Slot } from '../../tournament/timetable';
import type { Content } from '../content';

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
 * also begun if the `slots` have games from before a postponement.
 */
export function invitesTeams(
  { registration }: Content,
  date: IsoDate,
  today: IsoDate,
  slots: Slot<unknown>[],
): boolean {
  const hasBegun = today >= date || slots.some(({ start }) => start < 0);
  return !hasBegun && today <= (registration.deadline ?? date);
}
