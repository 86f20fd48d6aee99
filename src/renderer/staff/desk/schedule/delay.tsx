import { useState, type ReactNode } from 'react';
import { roundsToCome } from '../../../../tournament/actions/delays';
import type { GameDay } from '../../../../tournament/game-day';
import { timeName } from '../../../../tournament/ice-days';
import { countOf } from '../../../../tournament/names';
import { Button } from '../../../ui/button';
import { useDesk, useViewpoint } from '../context';
import { Panel } from '../layout';
import { clamp, minuteSteps, Stepper } from './stepper';

const LONGEST_DELAY = 240;

/** Holds back one round and the rest of its day, while the games before it go on. */
export function DelayLaterGames({ day, onBack }: { day: GameDay; onBack: () => void }): ReactNode {
  const { run } = useDesk();
  const viewpoint = useViewpoint();
  const rounds = roundsToCome(day, viewpoint.time);
  const [wanted, setMinutes] = useState(0);
  const [chosen, choose] = useState<number>();
  const round = rounds.find(({ number }) => number === chosen) ?? rounds[1] ?? rounds[0];
  const back = <Button onClick={onBack}>Never mind</Button>;
  if (!round)
    return (
      <Panel heading="Delay later games" action={back}>
        No round is left to delay.
      </Panel>
    );

  const behind = Math.max(0, ...round.games.map(({ delay }) => delay?.minutes ?? 0));
  const least = -Math.min(behind, LONGEST_DELAY);
  const minutes = clamp(wanted, least, LONGEST_DELAY);
  const at = (start: number): string => timeName(viewpoint, day.ice, start);
  return (
    <Panel heading="Delay later games" action={back}>
      <Stepper
        label={`From round ${round.number} on`}
        value={rounds.indexOf(round)}
        least={0}
        most={rounds.length - 1}
        steps={[
          [-1, 'Earlier'],
          [1, 'Later'],
        ]}
        onChange={(index) => choose(rounds[index]?.number)}
      >
        {at(round.start)}
      </Stepper>
      <Stepper
        label="That round starts at"
        value={minutes}
        least={least}
        most={LONGEST_DELAY}
        steps={minuteSteps([-5, 1, 5, 15, 60])}
        onChange={setMinutes}
      >
        {at(round.start + minutes)}
      </Stepper>
      <Button
        tone="primary"
        className="min-h-24!"
        disabled={minutes === 0}
        onClick={() => run({ type: 'delay', minutes, fromRound: round.number }, { onDone: onBack })}
      >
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
