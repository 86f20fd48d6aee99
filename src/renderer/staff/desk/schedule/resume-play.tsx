import { useState, type ReactNode } from 'react';
import { isInDoubt } from '../../../../tournament/actions/ask-which';
import { formatTime, MIDNIGHT } from '../../../../tournament/calendar';
import { dayIndexOf } from '../../../../tournament/days';
import type { GameDay } from '../../../../tournament/game-day';
import { dayName, midnightAfter, openDays, timeName } from '../../../../tournament/ice-days';
import { gamesLeftOn } from '../../../../tournament/planning/pace';
import { soonAfter } from '../../../../tournament/planning/spacing';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { Panel } from '../layout';
import { DayChoice } from './day-choice';
import { clamp, minuteSteps, Stepper } from './stepper';

/** The one question for fog, snow or a late start. The desk then asks which due games were played. */
export function ResumePlay({
  day,
  onLaterRound,
}: {
  day: GameDay;
  onLaterRound: () => void;
}): ReactNode {
  const { run } = useDesk();
  const viewpoint = useViewpoint();
  const { time } = viewpoint;
  const [chosenDay, chooseDay] = useState<number>();
  const [wanted, setWanted] = useState<number>();

  const days = openDays(day.ice, time);
  const hasDueGames = day.games.some((game) => isInDoubt(game, time));
  const iceDay =
    days.find(({ index }) => index === chosenDay) ??
    days.find(({ index }) => hasDueGames || gamesLeftOn({ day, time }, index).length > 0) ??
    days[0];
  if (!iceDay) return null;

  const { index } = iceDay;
  const isToday = index === dayIndexOf(time);
  const next = gamesLeftOn({ day, time }, index)[0]?.start;
  const [least, most] = [Math.max(soonAfter(time), index * MIDNIGHT), midnightAfter(iceDay) - 5];
  const at = clamp(wanted ?? next ?? iceDay.start, least, most);
  const text = (moment: number): string => timeName(viewpoint, day.ice, moment);
  const onDone = (): void => setWanted(undefined);

  return (
    <Panel heading="When does play resume?">
      {days.length > 1 && (
        <DayChoice
          day={day}
          days={days}
          chosen={index}
          onChoose={(other) => {
            chooseDay(other);
            setWanted(undefined);
          }}
        />
      )}
      <Stepper
        label={
          next === undefined
            ? 'No game is still to start'
            : `The next games are set for ${text(next)}`
        }
        value={at}
        least={least}
        most={most}
        steps={minuteSteps([-15, -5, 5, 15, 60])}
        onChange={setWanted}
      >
        {formatTime(at)}
      </Stepper>
      <Button
        tone="primary"
        className="min-h-24!"
        disabled={least > most || (!hasDueGames && (next === undefined || at === next))}
        onClick={() => run({ type: 'resume-play', at }, { onDone })}
      >
        Play resumes at {text(at)}
      </Button>
      <div className="flex flex-wrap gap-3 *:min-h-24 *:flex-auto">
        {(isToday || days.length > 1) && (
          <Button onClick={() => run({ type: 'close-day', day: index }, { onDone })}>
            {isToday ? 'Not today' : `Not on ${dayName(viewpoint, day.ice, index)}`}
          </Button>
        )}
        {next !== undefined && <Button onClick={onLaterRound}>Delay only later games</Button>}
      </div>
    </Panel>
  );
}
