import { useState, type ReactNode } from 'react';
import { subjectName, type DivisionId } from '../../../../tournament/division';
import type { TeamId } from '../../../../tournament/pairings';
import { registration } from '../../../../tournament/registration';
import type { Team } from '../../../../tournament/season';
import { useDesk } from '../context';
import { Task } from '../layout';
import { blankDetails, TeamForm, useTeamForm } from './team-form';

/** Stays open after a save, because teams are entered in batches. */
export function AddTeam({ division }: { division: DivisionId }): ReactNode {
  const { staff, closeTask } = useDesk();
  const [addedId, setAddedId] = useState<TeamId>();
  const added = staff.teams.find(({ id }) => id === addedId);
  return (
    <NewTeamForm
      heading="Add a team"
      onBack={closeTask}
      key={addedId}
      division={added?.division ?? division}
      added={added}
      onAdded={setAddedId}
    />
  );
}

interface Props {
  heading: string;
  division: DivisionId;
  /** The one before, whose receipt stays until the next name is typed. */
  added?: Team;
  onAdded: (team: TeamId) => void;
  onBack: () => void;
}

export function NewTeamForm({ heading, division, added, onAdded, onBack }: Props): ReactNode {
  const { facts, staff, run } = useDesk();
  const form = useTeamForm(blankDetails(division));
  const { details, confirmation } = form;
  const registered = facts.draw
    ? 'registered, but has no games: it is not in the draw'
    : 'registered';
  const isFull = facts.divisions.some(
    ({ id }) => id === details.division && !registration(staff.teams, id, facts.divisions).hasRoom,
  );
  const save = (): void =>
    run({ type: 'add-team', ...details }, { confirmation, onDone: ({ team }) => onAdded(team) });
  return (
    <Task heading={heading} onBack={() => form.leave(onBack)}>
      <TeamForm form={form} save="Add team" onSave={save}>
        {added && details.name === '' ? (
          <>
            <b className="text-go">
              {added.name} is {added.status === 'waitlisted' ? 'on the waitlist' : registered}.
            </b>{' '}
            Add the next, or go back.
          </>
        ) : (
          isFull &&
          `${subjectName(facts.divisions, details.division)} has no open place, so this team joins the waitlist.`
        )}
      </TeamForm>
    </Task>
  );
}
