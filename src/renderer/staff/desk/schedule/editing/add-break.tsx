import { useState, type ReactNode } from 'react';
import { MIDNIGHT } from '../../../../../tournament/calendar';
import type { TournamentTime } from '../../../../../tournament/format';
import type { GameDay } from '../../../../../tournament/game-day';
import { gamesOn } from '../../../../../tournament/ice-days';
import { limits } from '../../../../../tournament/season';
import { Button } from '../../../../ui/button';
import { Field } from '../../../../ui/field';
import { useDesk, useViewpoint } from '../../context';
import { Choice, Task } from '../../layout';
import { SheetChoice, TimeFields } from './time-fields';

const USUAL_NAMES = ['Lunch', 'Ice repair', 'Awards'];
const NOON = 12 * 60;

/** @param index The day that staff were looking at. */
export function AddBreak({ day, index }: { day: GameDay; index: number }): ReactNode {
  const { run, closeTask } = useDesk();
  const { time } = useViewpoint();
  const [usual, setUsual] = useState('Lunch');
  const [typed, setTyped] = useState('');
  const name = typed.trim() || usual;
  const [times, setTimes] = useState({ start: usualStart(day, index, time), minutes: 60 });
  const [sheet, setSheet] = useState(0);
  const save = (): void =>
    run({ type: 'add-break', name, ...times, sheet: sheet || undefined }, { onDone: closeTask });

  const footer = (
    <Button tone="primary" className="flex-1" onClick={save}>
      Add {name}
    </Button>
  );
  return (
    <Task heading="Add a break" footer={footer}>
      <div className="grid items-end gap-x-10 gap-y-4 landscape:grid-cols-[3fr_2fr]">
        <Choice
          label="Name"
          options={USUAL_NAMES}
          chosen={name}
          nameOf={String}
          onChoose={(one) => {
            setUsual(one);
            setTyped('');
          }}
        />
        <Field
          label="Or type a name"
          autoCapitalize="sentences"
          maxLength={limits.name}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      <TimeFields {...times} onChange={(changes) => setTimes({ ...times, ...changes })} />
      <SheetChoice chosen={sheet} offersAll onChoose={setSheet} />
      <p className="text-ice">
        Games in the way are pushed back, with those that follow them. You see which before it is
        saved.
      </p>
    </Task>
  );
}

/** Noon or now, whichever is later, or as soon after that as the games on the ice have ended. */
function usualStart(day: GameDay, index: number, now: TournamentTime): TournamentTime {
  const wanted = Math.max(now, index * MIDNIGHT + NOON);
  const onIce = gamesOn(day, index).filter(({ start }) => start < wanted || start === now);
  return Math.max(wanted, ...onIce.map(({ end }) => end));
}
