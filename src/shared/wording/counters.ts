import { shownName, type DivisionId } from '../../tournament/division';
import type { RegistrationCounts } from '../registration-counts';
import type { EventFacts } from './event-facts';
import type { HeadingWords } from './heading';

export interface Counter {
  division: DivisionId;
  /** "Teams" if it is the only division. */
  name: string;
  registered: number;
  maxTeams: number;
  /** "Room for 3 more", "Full, 2 waiting". Empty once teams are no longer invited. */
  room: string;
}

export interface CountersWords extends HeadingWords {
  counters: Counter[];
  waitlist: { name: string; count: number };
}

export function countersWords(
  { content: { divisions }, isInviting }: Pick<EventFacts, 'content' | 'isInviting'>,
  counts: RegistrationCounts,
): CountersWords {
  const counters = divisions.map(({ id, maxTeams }): Counter => {
    const own = counts.divisions.find(({ division }) => division === id);
    const { registered = 0, waitlisted = 0 } = own ?? {};
    const room = isInviting ? roomText(maxTeams - registered, waitlisted) : '';
    return { division: id, name: shownName(divisions, id) || 'Teams', registered, maxTeams, room };
  });
  return {
    eyebrow: 'Registration',
    heading: isInviting ? 'Teams signed up so far' : 'Teams signed up',
    counters,
    waitlist: {
      name: divisions.length > 1 ? 'Total waitlist' : 'Waitlist',
      count: counts.totalWaitlist,
    },
  };
}

/** A free place goes to a waiting team first, so only the rest are room for a newcomer. */
function roomText(free: number, waiting: number): string {
  const room =
    free > waiting ? `Room for ${free - waiting} more` : free > 0 ? 'Waitlist only' : 'Full';
  return waiting > 0 ? `${room}, ${waiting} waiting` : room;
}
