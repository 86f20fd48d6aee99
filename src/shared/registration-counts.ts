import type { DivisionId } from '../tournament/division';
import type { Content } from './content';

export interface RegistrationCounts {
  divisions: { division: DivisionId; registered: number; waitlisted: number }[];
  totalWaitlist: number;
}

/** The counts that the organizer typed, which show while the desk is off. */
export function typedCounts({ divisions, registration }: Content): RegistrationCounts {
  const counts = divisions.map(({ id, registered = 0, waitlisted = 0 }) => ({
    division: id,
    registered,
    waitlisted,
  }));
  const sum = counts.reduce((total, { waitlisted }) => total + waitlisted, 0);
  return { divisions: counts, totalWaitlist: registration.totalWaitlist ?? sum };
}
