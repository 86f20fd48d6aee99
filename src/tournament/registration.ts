import { type DivisionId, findDivision, subjectName, type Division } from './division';
import type { Team } from './season';

interface Registration {
  registered: Team[];
  /** First come, first served. */
  waitlist: Team[];
  /** The teams at the head of the waitlist for whom a place is free. */
  offered: Team[];
  canceled: Team[];
  /** Whether a newcomer gets a place. Nobody passes a team that is waiting. */
  hasRoom: boolean;
}

export function registration(
  teams: Team[],
  division: DivisionId,
  divisions: Division[],
): Registration {
  const withStatus = (status: Team['status']): Team[] =>
    teams.filter((team) => team.division === division && team.status === status);
  const registered = withStatus('registered');
  const waitlist = withStatus('waitlisted');
  const free = Math.max(0, findDivision(divisions, division).maxTeams - registered.length);
  return {
    registered,
    waitlist,
    offered: waitlist.slice(0, free),
    canceled: withStatus('cancelled'),
    hasRoom: free > waitlist.length,
  };
}

/** A sentence for staff. A limit can be lowered at any time, and that takes no team's place. */
export function overLimit(
  teams: Team[],
  division: DivisionId,
  divisions: Division[],
): string | undefined {
  const count = registration(teams, division, divisions).registered.length;
  const { maxTeams } = findDivision(divisions, division);
  if (count <= maxTeams) return undefined;
  return `${subjectName(divisions, division)} has ${count} teams, over its limit of ${maxTeams}.`;
}
