import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  /** Steps below 0 stand before the value, the rest after it. */
  steps: [by: number, words: string][];
  onChange: (value: number) => void;
  /** The value, in words. */
  children: ReactNode;
}

/** A step stops at the limit, and is off once the value is there. */
export function Stepper(props: Props): ReactNode {
  const { label, value, least, most, steps, onChange, children } = props;
  const buttons = (sign: number): ReactNode =>
    steps
      .filter(([by]) => Math.sign(by) === sign)
      .map(([by, words]) => {
        const next = clamp(value + by, least, most);
        return (
          <Button
            key={by}
            data-repeats
            disabled={next === value}
            className="flex-1 px-2!"
            onClick={() => onChange(next)}
          >
            {words}
          </Button>
        );
      });
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 text-small font-bold text-ice">{label}</legend>
      <div className="flex gap-3 *:min-h-24">
        {buttons(-1)}
        <output className="display grid flex-2 place-items-center rounded-2xl bg-night text-center text-name text-accent">
          {children}
        </output>
        {buttons(1)}
      </div>
    </fieldset>
  );
}

export function minuteSteps(minutes: number[]): Props['steps'] {
  return minutes.map((by) => [by, by < 0 ? `−${-by}` : `+${by}`]);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}
