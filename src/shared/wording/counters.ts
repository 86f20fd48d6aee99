import { type DivisionId, findDivision, type Division } from '../../tournament/division';
import { divisionNames } from '../../tournament/pairings';
import type { RegistrationCounts } from '../content';
import type { HeadingWords } from './heading';

export interface Counter {
  division: DivisionId;
  name: string;
  registered: number;
  maxTeams: number;
  /** "Room for 3 more", "Full, 2 waiting" */
  room: string;
}

export interface CountersWords extends HeadingWords {
  counters: Record<'tomcat' | 'tugboat', Counter>;
  waitlist: { name: string; count: number };
}

export function countersWords(sizes: Division[], counts: RegistrationCounts): CountersWords {
  const counter = (division: DivisionId, registered: number, waiting: number): Counter => {
    const { maxTeams } = findDivision(sizes, division);
    const room = roomText(maxTeams - registered, waiting);
    return { division, name: divisionNames[division], registered, maxTeams, room };
  };
  return {
    eyebrow: 'Registration',
    heading: 'Teams signed up so far',
    counters: {
      tomcat: counter(
        'tomcat',
        counts.divisions[0]?.registered ?? 0,
        counts.divisions[0]?.waitlisted ?? 0,
      ),
      tugboat: counter(
        'tugboat',
        counts.divisions[1]?.registered ?? 0,
        counts.divisions[1]?.waitlisted ?? 0,
      ),
    },
    waitlist: { name: 'Total waitlist', count: counts.totalWaitlist },
  };
}

/** A free place goes to a waiting team first, so only the rest are room for a newcomer. */
function roomText(free: number, waiting: number): string {
  const room =
    free > waiting ? `Room for ${free - waiting} more` : free > 0 ? 'Waitlist only' : 'Full';
  return waiting > 0 ? `${room}, ${waiting} waiting` : room;
}
