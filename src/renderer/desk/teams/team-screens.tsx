import { useState, type ReactNode } from 'react';
import type { Division } from '../../../tournament/format';
import { divisionNames } from '../../../tournament/pairings';
import { registration } from '../../../tournament/registration';
import type { Team } from '../../../tournament/season';
import { useContent } from '../../kiosk/connection';
import { useDesk } from '../context';
import { Task } from '../layout';
import { Replace } from './replace';
import { TeamActions } from './team-actions';
import { blankEntry, TeamForm, type Entry } from './team-form';

/** Stays open after a save, because teams are entered in batches. */
export function AddTeam({ division }: { division: Division }): ReactNode {
  const { staff, run } = useDesk();
  const { divisions: sizes } = useContent();
  const [addedId, setAddedId] = useState<string>();
  const added = staff.teams.find(({ id }) => id === addedId);

  function note(entry: Entry): ReactNode {
    if (added && entry.name === '') {
      const list = added.status === 'waitlisted' ? 'on the waitlist' : 'registered';
      return (
        <>
          <b className="text-go">
            {added.name} is {list}.
          </b>{' '}
          Add the next, or go back.
        </>
      );
    }
    if (registration(staff.teams, entry.division, sizes).hasRoom) return null;
    return `${divisionNames[entry.division]} has no open place, so this team joins the waitlist.`;
  }

  return (
    <Task heading="Add a team">
      <TeamForm
        key={addedId}
        start={blankEntry(added?.division ?? division)}
        save="Add team"
        note={note}
        onSave={(entry, ask) =>
          run({ type: 'add-team', ...entry }, { ask, onDone: ({ team }) => setAddedId(team) })
        }
      />
    </Task>
  );
}

export function EditTeam({ team }: { team: Team }): ReactNode {
  const { run, tell, closeTask } = useDesk();
  const { id, status, ...start } = team;
  const [isReplacing, setReplacing] = useState(false);
  if (isReplacing) return <Replace dropout={team} onBack={() => setReplacing(false)} />;

  function onDone({ waitlisted }: { waitlisted: boolean }): void {
    closeTask();
    if (waitlisted && status === 'registered') {
      tell('Now on the waitlist', `${team.name} moved to a division that has no free place.`);
    }
  }

  return (
    <Task heading={team.name}>
      <TeamForm
        start={start}
        save="Save changes"
        onSave={(entry, ask) => run({ type: 'edit-team', team: id, ...entry }, { ask, onDone })}
      />
      <TeamActions team={team} onReplace={() => setReplacing(true)} />
    </Task>
  );
}
