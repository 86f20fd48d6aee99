import { useMemo, useState, type ReactNode } from 'react';
import { hasStandings } from '../../../../tournament/actions/end-play';
import type { TournamentTime } from '../../../../tournament/format';
import type { GameDay } from '../../../../tournament/game-day';
import { dayName, endOfPlay, iceDayAt } from '../../../../tournament/ice-days';
import { timeWithin, type IceDay } from '../../../../tournament/ice-days';
import { fullLength } from '../../../../tournament/planning/bookings';
import { daysToShorten, finishPlans } from '../../../../tournament/planning/finish-plans';
import type { Draw } from '../../../../tournament/season';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { Panel, Task } from '../layout';
import { DayChoice } from './day-choice';
import { clamp, Stepper } from './stepper';

const QUARTER = 15;
const quarterFrom = (time: TournamentTime): TournamentTime => Math.ceil(time / QUARTER) * QUARTER;

export function FinishSooner({ day, draw }: { day: GameDay; draw: Draw }): ReactNode {
  const { run, closeTask } = useDesk();
  const { time } = useViewpoint();
  const [chosen, choose] = useState<number>();
  const days = daysToShorten({ day, time });
  const iceDay =
    days.find(({ index }) => index === chosen) ??
    days.find(({ index, end }) => (endOfPlay(day, index) ?? 0) > end) ??
    days.find((own) => (endOfPlay(day, own.index) ?? 0) > (publishedEnd(day, own) ?? 0)) ??
    days[0];

  const footer = time >= 0 && (
    <Button className="flex-1" onClick={() => run({ type: 'end-day' }, { onDone: closeTask })}>
      The ice is gone: end {day.ice.length > 1 ? 'play' : 'the day'}
      {hasStandings(day) && ' on the standings'}
    </Button>
  );
  return (
    <Task heading="Finish sooner" footer={footer}>
      {days.length > 1 && (
        <DayChoice day={day} days={days} chosen={iceDay?.index} onChoose={choose} />
      )}
      {iceDay ? (
        <Plans key={iceDay.index} day={day} draw={draw} iceDay={iceDay} />
      ) : (
        <p className="text-fact">Every game has started, so none can be shortened.</p>
      )}
    </Task>
  );
}

function Plans({ day, draw, iceDay }: { day: GameDay; draw: Draw; iceDay: IceDay }): ReactNode {
  const { facts, run, closeTask } = useDesk();
  const viewpoint = useViewpoint();
  const { teams, divisions } = facts;
  const { time } = viewpoint;
  const { index } = iceDay;
  const end = endOfPlay(day, index) ?? iceDay.end;
  const at = (moment: TournamentTime): string => timeWithin(viewpoint, index, moment);
  const name = dayName(viewpoint, day.ice, index);

  const [wanted, setWanted] = useState(() => likeliestEnd(day, iceDay, end));
  const most = quarterFrom(end) - QUARTER;
  const by = clamp(wanted, Math.min(most, quarterFrom(Math.max(time, iceDay.start))), most);
  const plans = useMemo(
    () => finishPlans({ teams, divisions, draw, day, time }, by),
    [teams, divisions, draw, day, time, by],
  );

  return (
    <>
      <Panel heading={`As it stands, ${day.ice.length > 1 ? name : 'the day'} ends at ${at(end)}`}>
        <Stepper
          label="It must end by"
          value={by}
          least={Math.min(most, quarterFrom(Math.max(time, iceDay.start)))}
          most={most}
          steps={[
            [-60, '−1 hour'],
            [-QUARTER, '−15 min'],
            [QUARTER, '+15 min'],
            [60, '+1 hour'],
          ]}
          onChange={setWanted}
        >
          {at(by)}
        </Stepper>
      </Panel>
      {plans.length === 0 && (
        <p className="text-fact text-caution">No plan ends the day by {at(by)}.</p>
      )}
      <div className="grid auto-cols-fr gap-6 landscape:grid-flow-col">
        {plans.map(({ plan, end: planned, loss, changes }, position) => (
          <Panel key={position} heading={`Plan ${position + 1}: ends at ${at(planned)}`}>
            {loss && <p className="font-bold text-caution">{loss}.</p>}
            <ul className="flex-1 list-disc pl-8">
              {changes.map((change) => (
                <li key={change}>{change}</li>
              ))}
            </ul>
            <Button
              tone="primary"
              onClick={() => run({ type: 'finish-by', plan }, { onDone: closeTask })}
            >
              Choose plan {position + 1}
            </Button>
          </Panel>
        ))}
      </div>
    </>
  );
}

/** The end of the day's hours if it runs past them, or else what the teams were first told. */
function likeliestEnd(day: GameDay, iceDay: IceDay, end: TournamentTime): TournamentTime {
  if (day.format.days.length > 0 && end > iceDay.end) return iceDay.end;
  return quarterFrom(publishedEnd(day, iceDay) ?? end);
}

/** Counts the games that have since moved to another day. Null if none was published for this one. */
function publishedEnd(day: GameDay, iceDay: IceDay): TournamentTime | null {
  const ends = day.games
    .filter((game) => game.takesIce && iceDayAt(day.ice, game.published.start) === iceDay)
    .map((game) => game.published.start + fullLength(game));
  return ends.length > 0 ? Math.max(...ends) : null;
}
