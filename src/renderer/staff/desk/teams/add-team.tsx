import { useState, type ReactNode } from 'react';
import type { DivisionId } from '../../../../tournament/division';
import { divisionNames, type TeamId } from '../../../../tournament/pairings';
import { registration } from '../../../../tournament/registration';
import type { Team } from '../../../../tournament/season';
import { useContent } from '../../../input/connection';
import { useDesk } from '../context';
import { Task } from '../layout';
import { blankDetails, TeamForm, useTeamForm } from './team-form';

/** Stays open after a save, because teams are entered in batches. */
export function AddTeam({ division }: { division: DivisionId }): ReactNode {
  const { staff } = useDesk();
  const [addedId, setAddedId] = useState<TeamId>();
  const added = staff.teams.find(({ id }) => id === addedId);
  return (
    <Task heading="Add a team">
      <NewTeamForm
        key={addedId}
        division={added?.division ?? division}
        added={added}
        onAdded={setAddedId}
      />
    </Task>
  );
}

interface Props {
  division: DivisionId;
  /** The one before, whose receipt stays until the next name is typed. */
  added?: Team;
  onAdded: (team: TeamId) => void;
}

export function NewTeamForm({ division, added, onAdded }: Props): ReactNode {
  const { facts, staff, run } = useDesk();
  const { divisions: sizes } = useContent();
  const form = useTeamForm(blankDetails(division));
  const { details, ask } = form;
  const registered = facts.draw
    ? 'registered, but has no games: it is not in the draw'
    : 'registered';
  const save = (): void =>
    run({ type: 'add-team', ...details }, { ask, onDone: ({ team }) => onAdded(team) });
  return (
    <TeamForm form={form} save="Add team" onSave={save}>
      {added && details.name === '' ? (
        <>
          <b className="text-go">
            {added.name} is {added.status === 'waitlisted' ? 'on the waitlist' : registered}.
          </b>{' '}
          Add the next, or go back.
        </>
      ) : (
        !registration(staff.teams, details.division, sizes).hasRoom &&
        `${divisionNames[details.division]} has no open place, so this team joins the waitlist.`
      )}
    </TeamForm>
  );
}
