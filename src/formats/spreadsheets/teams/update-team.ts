import { findTeam } from '../../../tournament/actions/change';
import { editTeam, type TeamFields } from '../../../tournament/actions/teams';
import { banWarnings } from '../../../tournament/cancellation';
import { divisionNames, type TeamId } from '../../../tournament/pairings';
import { drawnPool, type Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';

const labels = {
  division: 'Division',
  captain: 'Captain',
  email: 'Email',
  phone: 'Phone',
  note: 'Note',
  paid: 'Paid',
  pool: 'Pool',
};
type Field = keyof typeof labels;

/** Each field is a change of its own, so that staff can leave out one and keep the rest. */
export function updateTeam(
  draft: ImportDraft,
  row: TableRow,
  id: TeamId,
  fields: Partial<TeamFields>,
): void {
  for (const field of Object.keys(labels) as Field[]) {
    const { situation } = draft;
    const old = findTeam(situation.season, id);
    const wanted = fields[field];
    if (wanted === undefined || wanted === old[field]) continue;
    const drawn = drawnPool(situation.season.draw, id);
    // An export shows the pool that the team was drawn into, which asks nothing of the next draw.
    if (field === 'pool' && wanted === drawn && !old.pool) continue;

    const { season, value } = editTeam(situation, { team: id, [field]: wanted });
    const team = findTeam(season, id);
    const consequences: string[] = [];
    if (field === 'paid' && !team.paid) consequences.push(`${team.name} is unpaid again.`);
    if (field === 'division') consequences.push(...placeAfterMove(old, team));
    if (field === 'pool' && drawn !== undefined && team.pool !== drawn) {
      consequences.push(`${team.name} stays in pool ${drawn} until there is a new draw.`);
    }
    if (field === 'captain') {
      const earlier = banWarnings(old, situation.season, situation.tournament);
      consequences.push(...(value?.warnings ?? []).filter((warning) => !earlier.includes(warning)));
    }
    const text = `Change ${team.name}. ${labels[field]}: ${shown(old, field)} to ${shown(team, field)}`;
    draft.offer(row, { id: `${id}: ${field}`, text, season, counts: 'changed', consequences });
  }
}

function placeAfterMove(old: Team, { name, status, division }: Team): string[] {
  const waitlist = `the end of the ${divisionNames[division]} waitlist`;
  if (status === 'registered') return old.status === 'waitlisted' ? [`${name} gets a place.`] : [];
  return [
    old.status === 'registered'
      ? `${name} loses its place, and goes to ${waitlist}.`
      : `${name} goes to ${waitlist}.`,
  ];
}

function shown(team: Team, field: Field): string {
  if (field === 'paid') return team.paid ? 'yes' : 'no';
  if (field === 'division') return divisionNames[team.division];
  return team[field] ? `"${team[field]}"` : 'nothing';
}
