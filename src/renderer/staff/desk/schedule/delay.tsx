import { useState, type ReactNode } from 'react';
import type { GameDay } from '../../../../tournament/game-day';
import { timeName, timeWithin } from '../../../../tournament/ice-days';
import { countOf } from '../../../../tournament/names';
import { delayOptions, usualDelayOption } from '../../../../tournament/planning/delays';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { Panel } from '../layout';
import { DayChoice } from './day-choice';
import { clamp, Stepper } from './stepper';

const signed = (minutes: number): string => (minutes < 0 ? `−${-minutes}` : `+${minutes}`);

export function Delay({ day }: { day: GameDay }): ReactNode {
  const { run } = useDesk();
  const viewpoint = useViewpoint();
  const all = delayOptions(day, viewpoint.time);
  const [wanted, setMinutes] = useState(0);
  const [chosen, choose] = useState<number>();
  const option = all.find(({ round }) => round.number === chosen) ?? usualDelayOption(all);
  if (!option) return <Panel heading="Delay">No round is left to delay.</Panel>;

  const { round, least, most, isDue } = option;
  const optionsOn = (index: number): typeof all => all.filter((one) => one.day === index);
  const options = optionsOn(option.day);
  const minutes = clamp(wanted, least, most);
  const save = (): void =>
    run({ type: 'delay', minutes, fromRound: round.number }, { onDone: () => setMinutes(0) });

  return (
    <Panel heading="Delay the rest of the day">
      <DayChoice
        day={day}
        days={day.ice.filter(({ index }) => optionsOn(index).length > 0)}
        chosen={option.day}
        onChoose={(index) => choose(usualDelayOption(optionsOn(index))?.round.number)}
      />
      <Stepper
        label="Starting with"
        value={options.indexOf(option)}
        least={0}
        most={options.length - 1}
        steps={[
          [-1, 'Earlier'],
          [1, 'Later'],
        ]}
        onChange={(index) => choose(options[index]?.round.number)}
      >
        Round {round.number}, {timeWithin(viewpoint, option.day, round.start)}
      </Stepper>
      <Stepper
        label="Minutes"
        value={minutes}
        least={least}
        most={most}
        steps={[-5, -1, 1, 5, 15, 60].map((by) => [by, signed(by)])}
        onChange={setMinutes}
      >
        {minutes === 0 ? 0 : signed(minutes)}
      </Stepper>
      <p className="min-h-12 py-2">
        {isDue && <b className="text-caution">Only if it has not begun: </b>}
        {minutes !== 0 && (
          <>
            Round {round.number} would start at{' '}
            <b className="text-accent">{timeName(viewpoint, day.ice, round.start + minutes)}</b>.
          </>
        )}
      </p>
      <Button tone="primary" className="min-h-24!" disabled={minutes === 0} onClick={save}>
        {buttonText(minutes)}
      </Button>
    </Panel>
  );
}

function buttonText(minutes: number): string {
  if (minutes === 0) return 'Tap the minutes to add';
  const amount = countOf(Math.abs(minutes), 'minute');
  return minutes < 0 ? `Take ${amount} off the delay` : `Delay by ${amount}`;
}
