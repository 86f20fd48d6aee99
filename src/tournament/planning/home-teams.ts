import type { TeamId } from '../pairings';
import type { Meeting } from './meetings';

/**
 * Chooses each meeting's home team, so that a team's home and away games differ by one at most.
 * The games are strung into chains, in which each away team is home in the next game.
 */
export function homeTeams(meetings: Meeting[]): Map<Meeting, TeamId> {
  const homes = new Map<Meeting, TeamId>();
  const openFor = (team: TeamId): Meeting[] =>
    meetings.filter((meeting) => meeting.teams.includes(team) && !homes.has(meeting));
  const followFrom = (first: TeamId): void => {
    for (let team = first, next; (next = openFor(team)[0]);) {
      homes.set(next, team);
      team = next.teams[0] === team ? next.teams[1] : next.teams[0];
    }
  };

  const teams = new Set(meetings.flatMap((meeting) => meeting.teams));
  // A chain from a team with an odd number of games ends at another. All other chains are closed.
  for (const team of teams) if (openFor(team).length % 2 === 1) followFrom(team);
  for (const team of teams) followFrom(team);
  return homes;
}
