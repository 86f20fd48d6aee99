import { useMemo, useState, type ReactNode } from 'react';
import { formatTime } from '../../../../tournament/calendar';
import type { TournamentTime } from '../../../../tournament/format';
import type { GameDay } from '../../../../tournament/game-day';
import { finishPlans } from '../../../../tournament/planning/finish-plans';
import type { Draw } from '../../../../tournament/season';
import { useRinkTime } from '../../../input/clock';
import { Button } from '../../../ui/button';
import { useDesk } from '../context';
import { Panel, Task } from '../layout';
import { clamp, Stepper } from './stepper';

const QUARTER = 15;
const quarterFrom = (time: TournamentTime): TournamentTime => Math.ceil(time / QUARTER) * QUARTER;

export function FinishSooner({ day, draw }: { day: GameDay; draw: Draw }): ReactNode {
  const { facts, run, closeTask } = useDesk();
  const { teams, divisions } = facts;
  const { time, isGameDay } = useRinkTime();
  // What the teams were first told is the likeliest wish.
  const [wanted, setWanted] = useState(() =>
    quarterFrom(Math.max(...day.games.map((game) => game.published.start + game.minutes))),
  );
  const most = quarterFrom(day.end) - QUARTER;
  const least = Math.min(most, quarterFrom(Math.max(time, day.format.start)));
  const by = clamp(wanted, least, most);
  const plans = useMemo(
    () => finishPlans({ teams, divisions, draw, day, time }, by),
    [teams, divisions, draw, day, time, by],
  );

  return (
    <Task
      heading="Finish by"
      footer={
        isGameDay && (
          <Button
            className="flex-1"
            onClick={() => run({ type: 'end-day' }, { onDone: closeTask })}
          >
            The ice is gone: end the day on the standings
          </Button>
        )
      }
    >
      <Panel heading={`As it stands, the day ends at ${formatTime(day.end)}`}>
        <Stepper
          label="It must end by"
          value={by}
          least={least}
          most={most}
          steps={[
            [-60, '−1 hour'],
            [-QUARTER, '−15 min'],
            [QUARTER, '+15 min'],
            [60, '+1 hour'],
          ]}
          onChange={setWanted}
        >
          {formatTime(by)}
        </Stepper>
      </Panel>
      {plans.length === 0 && (
        <p className="text-fact text-caution">No plan ends the day by {formatTime(by)}.</p>
      )}
      <div className="grid auto-cols-fr gap-6 landscape:grid-flow-col">
        {plans.map(({ pace, end, changes }, index) => (
          <Panel key={index} heading={`Plan ${index + 1}: ends at ${formatTime(end)}`}>
            <ul className="flex-1 list-disc pl-8">
              {changes.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
            <Button
              tone="primary"
              onClick={() => run({ type: 'finish-by', pace }, { onDone: closeTask })}
            >
              Choose plan {index + 1}
            </Button>
          </Panel>
        ))}
      </div>
    </Task>
  );
}
