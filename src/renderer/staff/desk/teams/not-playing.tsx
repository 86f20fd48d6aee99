import { useState, type ReactNode } from 'react';
import { addDays, formatDate } from '../../../../tournament/calendar';
import { cancellationConsequence, hasBans } from '../../../../tournament/cancellation';
import { hasWithdrawn, isReplaceable } from '../../../../tournament/dropouts';
import { isDrawn, type Team } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { useContent } from '../../../input/connection';
import { useDesk } from '../context';
import { Option, Task } from '../layout';
import { Stepper } from '../schedule/stepper';
import { Replace } from './replace';

const MOST_DAYS_LATE = 90;

/** Staff say what happened. Main's question then shows all that follows from it. */
export function NotPlaying({ team, onBack }: { team: Team; onBack?: () => void }): ReactNode {
  const { facts, run, closeTask } = useDesk();
  const content = useContent();
  const { today, date } = useRinkTime();
  const [isReplacing, setReplacing] = useState(false);
  const [daysLate, setDaysLate] = useState(0);
  if (isReplacing) return <Replace dropout={team} onBack={() => setReplacing(false)} />;

  const draw = isDrawn(facts.draw, team.id) ? facts.draw : null;
  const on = addDays(today.date, -daysLate);
  const consequenceOn = (day: string): string =>
    cancellationConsequence(team, day, { season: facts, content, tournament: date }).text;
  const doesDayMatter =
    consequenceOn(today.date) !== consequenceOn(addDays(today.date, -MOST_DAYS_LATE));
  const cancel = (): void => run({ type: 'cancel-team', team: team.id, on }, { onDone: closeTask });
  const send = (type: 'withdraw' | 'remove-team') => () =>
    run({ type, team: team.id }, { onDone: closeTask });
  return (
    <Task heading={`${team.name}: what happened?`} onBack={onBack}>
      {team.status !== 'cancelled' && (
        <>
          {doesDayMatter && (
            <Stepper
              label="If it canceled, when did it say so?"
              value={-daysLate}
              least={-MOST_DAYS_LATE}
              most={0}
              steps={[
                [-7, '−1 week'],
                [-1, '−1 day'],
                [1, '+1 day'],
                [7, '+1 week'],
              ]}
              onChange={(days) => setDaysLate(-days)}
            >
              {daysLate === 0 ? 'Today' : formatDate(on, { dateStyle: 'medium' })}
            </Stepper>
          )}
          <Option name="It canceled, or never came" onClick={cancel}>
            {consequenceOn(on) || 'It stays on the list, under Canceled.'}
          </Option>
        </>
      )}
      {draw && !hasWithdrawn(draw, team) && (
        <Option name="It came, but cannot go on" onClick={send('withdraw')}>
          It is withdrawn{hasBans(content.cancellation) && ', with no ban'}.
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
