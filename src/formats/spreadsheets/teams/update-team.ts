import { findTeam, type Situation } from '../../../tournament/actions/change';
import { editTeam } from '../../../tournament/actions/teams';
import { banWarnings } from '../../../tournament/cancellation';
import { findDivision } from '../../../tournament/division';
import type { TeamId } from '../../../tournament/pairings';
import { drawnPool, type ImportedValues, type Team } from '../../../tournament/season';
import type { ImportDraft } from '../import-draft';
import type { TableRow } from '../import-table';

export const fieldLabels = {
  name: 'Name',
  division: 'Division',
  captain: 'Captain',
  email: 'Email',
  phone: 'Phone',
  note: 'Note',
  paid: 'Paid',
  pool: 'Pool',
  status: 'Entry status',
};
export type TeamField = keyof typeof fieldLabels;

/** Each field is a change of its own, so that staff can leave out one and keep the rest. */
export function updateTeam(
  draft: ImportDraft,
  row: TableRow,
  id: TeamId,
  wanted: Partial<Omit<ImportedValues, 'status'>>,
): void {
  for (const field of Object.keys(wanted) as (keyof typeof wanted)[]) {
    const { situation } = draft;
    const old = findTeam(situation.season, id);
    const { season, value } = editTeam(situation, { team: id, [field]: wanted[field] });
    const team = findTeam(season, id);
    const drawn = drawnPool(season.draw, id);
    const earlier = banWarnings(old, situation.season, situation.tournament);
    const consequences = (value?.warnings ?? []).filter((warning) => !earlier.includes(warning));
    if (field === 'paid' && !team.paid) consequences.push(`${team.name} is unpaid again.`);
    if (field === 'division') consequences.push(...placeAfterMove(situation, old, team));
    if (field === 'pool' && drawn !== undefined && team.pool !== drawn)
      consequences.push(`${team.name} stays in pool ${drawn} until there is a new draw.`);
    const [from, to] = [old, team].map((values) => shownValue(situation, values, field));
    const text =
      field === 'name'
        ? `Rename ${old.name} to ${team.name}`
        : `Change ${team.name}. ${fieldLabels[field]}: ${from} to ${to}`;
    draft.offer(row, { id: `${id}: ${field}`, text, season, counts: 'changed', consequences });
  }
}

function placeAfterMove(situation: Situation, old: Team, team: Team): string[] {
  const { name, status } = team;
  const waitlist = `the end of the ${shownValue(situation, team, 'division')} waitlist`;
  if (status === 'registered') return old.status === 'waitlisted' ? [`${name} gets a place.`] : [];
  return [
    old.status === 'registered'
      ? `${name} loses its place, and goes to ${waitlist}.`
      : `${name} goes to ${waitlist}.`,
  ];
}

export function shownValue(
  { divisions }: Situation,
  values: ImportedValues,
  field: TeamField,
): string {
  if (field === 'paid') return values.paid ? 'yes' : 'no';
  if (field === 'division') return findDivision(divisions, values.division ?? '').name;
  if (field === 'status') return values.status === 'cancelled' ? 'canceled' : (values.status ?? '');
  return values[field] ? `"${values[field]}"` : 'nothing';
}
