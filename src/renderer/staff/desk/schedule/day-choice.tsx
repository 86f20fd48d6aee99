import type { ReactNode } from 'react';
import type { GameDay } from '../../../../tournament/game-day';
import { dayName, type IceDay } from '../../../../tournament/ice-days';
import { Button } from '../../../ui/button';
import { useViewpoint } from '../context';

interface Props {
  day: GameDay;
  days: IceDay[];
  chosen: number | undefined;
  onChoose: (index: number) => void;
}

/** A button for each of these days. Nothing in a tournament of one day. */
export function DayChoice({ day, days, chosen, onChoose }: Props): ReactNode {
  const viewpoint = useViewpoint();
  if (day.ice.length < 2) return null;
  return (
    <fieldset aria-label="Day" className="flex min-w-0 shrink-0 flex-wrap gap-3 *:flex-auto">
      {days.map(({ index }) => (
        <Button key={index} aria-pressed={index === chosen} onClick={() => onChoose(index)}>
          {dayName(viewpoint, day.ice, index)}
        </Button>
      ))}
    </fieldset>
  );
}
