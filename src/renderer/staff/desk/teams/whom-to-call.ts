import { isolated } from '../../../../tournament/names';
import { contactOf, type Team } from '../../../../tournament/season';

export function whomToCall(team: Team): string {
  return [isolated(team.captain), contactOf(team)].filter(Boolean).join(', ');
}
