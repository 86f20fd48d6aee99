import { useState, type ReactNode } from 'react';
import { formatTime } from '../../../tournament/calendar';
import { isSettled, type Game } from '../../../tournament/game';
import type { GameDay } from '../../../tournament/game-day';
import { countOf } from '../../../tournament/names';
import { firstOpenRound } from '../../../tournament/planning/reflow';
import { roundsOf, type Round } from '../../../tournament/timetable';
import { Button } from '../../ui/button';
import { useDesk } from '../context';
import { Choice, Panel } from '../layout';
import { useTimeOnTheDay } from './time-on-the-day';

const steps = [-5, -1, 1, 5, 15];
const LONGEST = 240;
const ROUNDS_AHEAD = 2;

export function Delay({ day }: { day: GameDay }): ReactNode {
  const { run } = useDesk();
  const first = firstOpenRound(day, useTimeOnTheDay());
  const [minutes, setMinutes] = useState(0);
  const [chosen, choose] = useState<number>();
  // Also those that the clock has passed: fog may have kept round 1 off the ice for an hour.
  const left = roundsOf(day.slots).filter(({ games }) => !games.every(isSettled));
  const numbered = (wanted?: number): Round<Game> | undefined =>
    left.find(({ number }) => number === wanted);
  const from = numbered(chosen) ?? numbered(first) ?? left[0];
  const last = left.at(-1);
  if (!from || !last) return null;

  // Going below zero takes back an earlier delay, and no more than that.
  const stepped = (step: number): number =>
    Math.min(Math.max(minutes + step, -day.delayMinutes), LONGEST);
  const save = (): void =>
    run({ type: 'delay', minutes, fromRound: from.number }, { onDone: () => setMinutes(0) });

  return (
    <Panel
      heading={
        day.delayMinutes > 0
          ? `Delay: running ${countOf(day.delayMinutes, 'minute')} late`
          : 'Delay the rest of the day'
      }
    >
      <Choice
        label="Starting with"
        options={left.filter(({ number }) => number <= (first ?? last.number) + ROUNDS_AHEAD)}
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
        <b className="text-accent">{formatTime(last.end + minutes)}</b>.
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
