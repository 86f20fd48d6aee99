import type { ReactNode } from 'react';
import { formatTime, MIDNIGHT } from '../../../../../tournament/calendar';
import { dayIndexOf } from '../../../../../tournament/days';
import { sheetName, type TournamentTime } from '../../../../../tournament/format';
import { iceDayAt } from '../../../../../tournament/ice-days';
import { sheetsInUse } from '../../../../../tournament/own-schedule/fitted-format';
import { useContent } from '../../../../input/connection';
import { useDesk } from '../../context';
import { Choice } from '../../layout';
import { DayChoice } from '../day-choice';
import { Stepper } from '../stepper';

const LONGEST_MINUTES = 240;

interface Times {
  start: TournamentTime;
  minutes: number;
}

function stepsOf(...sizes: number[]): [number, string][] {
  const back = sizes.toReversed().map((by): [number, string] => [-by, `−${by}`]);
  return [...back, ...sizes.map((by): [number, string] => [by, `+${by}`])];
}

/** The day, the start and the length of a game or a break. Any minute can be reached. */
export function TimeFields(
  props: Times & { onChange: (times: Partial<Times>) => void },
): ReactNode {
  const { start, minutes, onChange } = props;
  const { day } = useDesk();
  const index = day && start >= 0 ? iceDayAt(day.ice, start).index : dayIndexOf(start);
  const midnight = index * MIDNIGHT;
  return (
    <>
      {day && (
        <DayChoice
          day={day}
          days={day.ice}
          chosen={index}
          onChoose={(other) => onChange({ start: start + (other - index) * MIDNIGHT })}
        />
      )}
      <div className="grid gap-x-10 gap-y-4 landscape:grid-cols-[3fr_2fr]">
        <Stepper
          label="Start"
          value={start}
          least={midnight}
          most={Math.max(start, midnight + MIDNIGHT - 1)}
          steps={stepsOf(1, 10, 60)}
          onChange={(time) => onChange({ start: time })}
        >
          {formatTime(start)}
        </Stepper>
        <Stepper
          label={`Minutes, until ${formatTime(start + minutes)}`}
          value={minutes}
          least={1}
          most={LONGEST_MINUTES}
          steps={stepsOf(1, 5)}
          onChange={(length) => onChange({ minutes: length })}
        >
          {minutes}
        </Stepper>
      </div>
    </>
  );
}

interface SheetChoiceProps {
  /** 0 is all the ice. */
  chosen: number;
  offersAll?: boolean;
  onChoose: (sheet: number) => void;
}

/** Nothing on a rink with one sheet. */
export function SheetChoice({ chosen, offersAll, onChoose }: SheetChoiceProps): ReactNode {
  const { draw } = useDesk().facts;
  const content = useContent();
  const sheets = sheetsInUse(content, draw);
  if (sheets.length < 2) return null;
  return (
    <Choice
      label="Sheet"
      options={offersAll ? [0, ...sheets] : sheets}
      chosen={chosen}
      nameOf={(sheet) => (sheet === 0 ? 'All the ice' : sheetName(content, sheet))}
      onChoose={onChoose}
    />
  );
}
