import { contactOf, type Team } from '../../../../tournament/season';

export function whomToCall(team: Team): string {
  return [team.captain, contactOf(team)].filter(Boolean).join(', ');
}
