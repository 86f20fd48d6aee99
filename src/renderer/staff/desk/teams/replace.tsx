import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isDrawn, type Team } from '../../../../tournament/season';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel, Task } from '../layout';
import { NewTeamForm } from './add-team';
import { whomToCall } from './whom-to-call';

export function Replace({ dropout, onBack }: { dropout: Team; onBack: () => void }): ReactNode {
  const { facts, staff, run, closeTask } = useDesk();
  const [isAdding, setAdding] = useState(false);
  const candidates = staff.teams.filter(
    ({ id, division, status }) =>
      division === dropout.division && status !== 'cancelled' && !isDrawn(facts.draw, id),
  );

  function replaceWith({ id }: Pick<Team, 'id'>): void {
    run({ type: 'replace-team', team: dropout.id, replacement: id }, { onDone: closeTask });
  }

  const heading = `Replace ${dropout.name}`;
  if (isAdding) {
    return (
      <NewTeamForm
        heading={heading}
        division={dropout.division}
        onBack={() => setAdding(false)}
        onAdded={(id) => {
          setAdding(false);
          replaceWith({ id });
        }}
      />
    );
  }
  return (
    <Task heading={heading} onBack={onBack}>
      <Panel heading="Who takes its place?">
        {candidates.map((team, index) => (
          <Button key={team.id} className="flex-wrap py-3" onClick={() => replaceWith(team)}>
            {index + 1}. {team.name}
            <span className="min-w-0 font-medium text-ice">{whomToCall(team)}</span>
          </Button>
        ))}
        {candidates.length === 0 && <p className="text-ice">No team is waiting.</p>}
        <Button tone="primary" onClick={() => setAdding(true)}>
          <Plus /> A new team
        </Button>
      </Panel>
    </Task>
  );
}
