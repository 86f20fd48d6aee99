import { UserCheck, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { formatDate } from '../../../../tournament/calendar';
import { hasWithdrawn, isReplaceable } from '../../../../tournament/dropouts';
import { isDrawn, type Team } from '../../../../tournament/season';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Task } from '../layout';
import { RefundChoice } from './cancellation';
import { NotPlaying } from './not-playing';
import { TeamForm, useTeamForm } from './team-form';

export function EditTeam({ team }: { team: Team }): ReactNode {
  const { facts, run, closeTask } = useDesk();
  const { id, status, canceledOn: _day, isRefundable: _refund, ...start } = team;
  const form = useTeamForm(start);
  const [isLeaving, setLeaving] = useState(false);
  if (isLeaving) return <NotPlaying team={team} onBack={() => setLeaving(false)} />;

  /** Every button saves what was typed first, so that no edit is lost. */
  function saveAnd(next: () => void): void {
    if (!form.isEdited) return next();
    run(
      { type: 'edit-team', team: id, ...form.details },
      { confirmation: form.confirmation, onDone: next },
    );
  }

  const saveAndSend = (type: 'accept-team' | 'reinstate') => () =>
    saveAnd(() => run({ type, team: id }, { onDone: closeTask }));
  const draw = isDrawn(facts.draw, id) ? facts.draw : null;
  const hasCanceled = status === 'cancelled';
  const hasLeft = hasCanceled || (draw !== null && hasWithdrawn(draw, team));
  const hasWayOut = !hasCanceled || !draw || isReplaceable(draw, team);
  return (
    <Task heading={team.name} onBack={() => form.leave(closeTask)}>
      <TeamForm
        form={form}
        save="Save changes"
        isDivisionFixed={draw !== null}
        onSave={() => saveAnd(closeTask)}
      >
        {/* The note's field is too short to show all of it. */}
        {draw && form.details.pool !== team.pool
          ? 'The new pool counts from the next draw, or the next imported schedule.'
          : form.details.note}
      </TeamForm>
      <div className="flex flex-wrap items-center gap-6 rounded-4xl bg-dusk p-6">
        <p className="flex-1 basis-80 text-ice">
          {hasLeft && !hasCanceled ? 'It has withdrawn.' : statusText(team)}
        </p>
        {status === 'waitlisted' && (
          <Button onClick={saveAndSend('accept-team')}>
            <UserCheck /> Give it a place
          </Button>
        )}
        {hasLeft && (
          <Button onClick={saveAndSend('reinstate')}>
            <UserCheck /> Bring it back
          </Button>
        )}
        {hasWayOut && (
          <Button onClick={() => saveAnd(() => setLeaving(true))}>
            <UserX /> Not playing
          </Button>
        )}
      </div>
      <RefundChoice
        team={team}
        onChoose={(isRefundable) => run({ type: 'edit-team', team: id, isRefundable })}
      />
    </Task>
  );
}

function statusText({ status, canceledOn }: Team): string {
  return canceledOn
    ? `It canceled on ${formatDate(canceledOn, { dateStyle: 'long' })}.`
    : statusWords[status];
}

const statusWords: Record<Team['status'], string> = {
  registered: 'It is registered.',
  waitlisted: 'It is on the waitlist.',
  cancelled: 'It has canceled.',
};
