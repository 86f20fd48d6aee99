import { useState, type ReactNode } from 'react';
import { formatTime } from '../../../tournament/calendar';
import type { GameDay } from '../../../tournament/game-day';
import { countOf } from '../../../tournament/names';
import { delayOptions, usualDelayOption } from '../../../tournament/planning/delays';
import { useRinkTime } from '../../kiosk/clock';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Choice, Panel } from '../layout';

const steps = [-5, -1, 1, 5, 15];
const ROUNDS_AHEAD = 2;

export function Delay({ day }: { day: GameDay }): ReactNode {
  const { run } = useDesk();
  const options = delayOptions(day, useRinkTime().time);
  const [wanted, setMinutes] = useState(0);
  const [chosen, choose] = useState<number>();
  const usual = usualDelayOption(options);
  const option = options.find(({ round }) => round.number === chosen) ?? usual;
  if (!option || !usual) return null;

  const from = option.round;
  const bounded = (minutes: number): number =>
    Math.min(Math.max(minutes, option.least), option.most);
  const minutes = bounded(wanted);
  const stepped = (step: number): number => bounded(minutes + step);
  const save = (): void =>
    run({ type: 'delay', minutes, fromRound: from.number }, { onDone: () => setMinutes(0) });

  return (
    <Panel heading="Delay the rest of the day">
      <Choice
        label="Starting with"
        options={options
          .map(({ round }) => round)
          .filter(({ number }) => number <= usual.round.number + ROUNDS_AHEAD)}
        chosen={from}
        nameOf={({ number, start }) => `Round ${number}, ${formatTime(start)}`}
        onChoose={({ number }) => choose(number)}
      />
      <fieldset>
        <legend className="mb-2 text-small font-bold text-ice">Minutes</legend>
        <div className="flex gap-3 text-fact *:min-h-24 *:flex-1">
          {steps.map((step) => (
            <Button
              key={step}
              data-repeats
              disabled={stepped(step) === minutes}
              onClick={() => setMinutes(stepped(step))}
            >
              {step > 0 ? `+${step}` : `−${-step}`}
            </Button>
          ))}
        </div>
      </fieldset>
      <output className="py-2">
        Round {from.number} {minutes === 0 ? 'starts' : 'would start'} at{' '}
        <b className="text-accent">{formatTime(from.start + minutes)}</b>, and the day{' '}
        {minutes === 0 ? 'ends' : 'would end'} at{' '}
        <b className="text-accent">{formatTime(day.end + minutes)}</b>.
      </output>
      <Button tone="primary" className="min-h-24!" disabled={minutes === 0} onClick={save}>
        {wordsFor(minutes)}
      </Button>
    </Panel>
  );
}

function wordsFor(minutes: number): string {
  if (minutes === 0) return 'Tap the minutes to add';
  const amount = countOf(Math.abs(minutes), 'minute');
  return minutes < 0 ? `Take ${amount} off the delay` : `Delay by ${amount}`;
}
