import { findTeam, withTeam } from '../../../tournament/actions/change';
import { findDivision, subjectName } from '../../../tournament/division';
import { countOf } from '../../../tournament/names';
import type { TeamId } from '../../../tournament/pairings';
import { registration } from '../../../tournament/registration';
import { isDrawn, type Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';

/** A known team whose row gives it another status than it has. */
export interface StatusRequest {
  row: TableRow;
  team: TeamId;
  status: Team['status'];
}

/** Teams give up their places first, so that two rows can swap a place. */
export function applyStatusRequests(draft: ImportDraft, requests: StatusRequest[]): void {
  const wantsPlace = ({ status }: StatusRequest): number => Number(status === 'registered');
  for (const request of requests.toSorted((a, b) => wantsPlace(a) - wantsPlace(b))) {
    const { season, divisions } = draft.situation;
    const team = findTeam(season, request.team);
    if (team.status === request.status) continue;
    const { name, division } = team;
    const { registered, waitlist } = registration(season.teams, division, divisions);
    const offer = (change: string, consequence: string): void =>
      void draft.offer(request.row, {
        id: `${team.id}: status`,
        text: `Change ${name}. Waitlisted: ${change}`,
        season: withTeam(season, { ...team, status: request.status }),
        counts: 'changed',
        consequences: [consequence],
      });
    const decline = (reason: string): void =>
      void draft.warnings.push(`Row ${request.row.number}: ${name} ${reason}`);

    if (request.status === 'cancelled') {
      decline('is not canceled by an import, since that can bring a ban. Do it at the desk.');
    } else if (request.status === 'waitlisted') {
      if (isDrawn(season.draw, team.id))
        decline('keeps its place, since it is in the published draw.');
      else offer('no to yes', `${name} loses its place.`);
    } else if (registered.length >= findDivision(divisions, division).maxTeams) {
      decline(`stays on the waitlist. ${subjectName(divisions, division)} is full.`);
    } else if (season.draw) {
      decline('stays on the waitlist, since the draw is published. Give it a place at the desk.');
    } else {
      const givenUp = (other: Team): boolean =>
        requests.some((one) => one.team === other.id && one.status === 'waitlisted');
      const passed = waitlist
        .slice(0, waitlist.indexOf(team))
        .filter((other) => !givenUp(other)).length;
      offer(
        'yes to no',
        `${name} gets a place${passed > 0 ? `, ahead of ${countOf(passed, 'team')} that waited longer` : ''}.`,
      );
    }
  }
}
