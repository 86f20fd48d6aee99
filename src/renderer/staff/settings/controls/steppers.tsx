import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { exampleOf } from '../../../../shared/settings/setting';
import { formatTime, MIDNIGHT } from '../../../../tournament/calendar';
import { Button } from '../../../ui/button';
import { TextControl, type ControlProps } from './text';

const QUARTER_HOUR = 15;

function SteppedField({
  step,
  unit,
  ...props
}: ControlProps & { step: (by: 1 | -1) => string; unit?: string }): ReactNode {
  const button = (by: 1 | -1): ReactNode => (
    <Button
      data-repeats
      tabIndex={-1}
      aria-label={by > 0 ? 'More' : 'Less'}
      className="px-0!"
      onClick={() => props.onChange(step(by))}
    >
      {by > 0 ? <Plus /> : <Minus />}
    </Button>
  );
  return (
    <>
      {button(-1)}
      <TextControl {...props} className="max-w-48 px-2! text-center" />
      {button(1)}
      {unit && <span className="shrink-0 self-center text-small text-frost">{unit}</span>}
    </>
  );
}

export function NumberControl(props: ControlProps): ReactNode {
  const { setting, value } = props;
  if (setting.kind !== 'number') return null;
  const now = Number.parseFloat(value || (setting.default ?? '')) || 0;
  const step = (by: number): string => {
    const { least, most, step: size = 1 } = setting;
    const next = Number((now + by * size).toFixed(3));
    // The minus button stops short of a thousandth of a second, which would log staff out before their next tap.
    return String(Math.min(Math.max(next, Math.ceil(least / size) * size), most));
  };
  return (
    <SteppedField
      {...props}
      step={step}
      unit={now === 1 ? setting.unit?.slice(0, -1) : setting.unit}
    />
  );
}

export function TimeControl(props: ControlProps): ReactNode {
  const { setting, value } = props;
  function step(by: number): string {
    const [, hour, minute = 0, half] =
      /^(\d\d?)(?::(\d\d))? ?([ap])?/i.exec(value || (setting.default ?? '')) ?? [];
    if (!hour) return exampleOf(setting);
    const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
    const quarters = (hours * 60 + Number(minute)) / QUARTER_HOUR;
    const next = by > 0 ? Math.floor(quarters) + 1 : Math.ceil(quarters) - 1;
    return formatTime((next * QUARTER_HOUR + MIDNIGHT) % MIDNIGHT);
  }
  return <SteppedField {...props} step={step} />;
}
