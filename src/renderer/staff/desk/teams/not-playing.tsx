import { useState, type ReactNode } from 'react';
import { cancellationConsequence } from '../../../../tournament/cancellation';
import { hasWithdrawn, isReplaceable } from '../../../../tournament/dropouts';
import { isDrawn, type Team } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { useDesk } from '../context';
import { Option, Task } from '../layout';
import { Replace } from './replace';

/** Staff say what happened. Main's question then shows all that follows from it. */
export function NotPlaying({ team, onBack }: { team: Team; onBack?: () => void }): ReactNode {
  const { facts, run, closeTask } = useDesk();
  const { cancellation } = useContent();
  const { today, date } = useRinkTime();
  const [isReplacing, setReplacing] = useState(false);
  if (isReplacing) return <Replace dropout={team} onBack={() => setReplacing(false)} />;

  const draw = isDrawn(facts.draw, team.id) ? facts.draw : null;
  const send = (type: 'cancel-team' | 'withdraw' | 'remove-team') => () =>
    run({ type, team: team.id }, { onDone: closeTask });
  return (
    <Task heading={`${team.name}: what happened?`} onBack={onBack}>
      {team.status !== 'cancelled' && (
        <Option name="It canceled, or never came" onClick={send('cancel-team')}>
          {cancellationConsequence(team, today.date, date, cancellation).text}
        </Option>
      )}
      {draw && !hasWithdrawn(draw, team) && (
        <Option name="It came, but cannot go on" onClick={send('withdraw')}>
          It is withdrawn, with no ban.
        </Option>
      )}
      {draw && isReplaceable(draw, team) && (
        <Option name="Another team takes its place" onClick={() => setReplacing(true)}>
          You choose that team next.
        </Option>
      )}
      {!draw && (
        <Option name="It was entered by mistake" onClick={send('remove-team')}>
          It is removed from the list.
        </Option>
      )}
    </Task>
  );
}
