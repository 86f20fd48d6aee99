import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { useOutcome } from '../../../input/ask-main';
import { TextControl, type ControlProps } from './text';

export interface ChoiceOption {
  value: string;
  name: string;
}

/** Buttons in place of a select, whose list is too small for a finger. */
export function Choices({
  setting,
  value,
  onChange,
  options,
  isCompact,
}: Omit<ControlProps, 'id'> & { options: ChoiceOption[]; isCompact?: boolean }): ReactNode {
  const chosen = value || (setting.default ?? '');
  return (
    <div className="flex flex-1 flex-wrap gap-3">
      {options.map((option) => (
        <Button
          key={option.value}
          aria-pressed={option.value === chosen}
          className={isCompact ? '' : 'min-w-40!'}
          onClick={() => onChange(option.value)}
        >
          <span className="first-letter:uppercase">{option.name}</span>
        </Button>
      ))}
    </div>
  );
}

/** Buttons for a number that has only a few allowed values. */
export function NumberChoices(props: ControlProps): ReactNode {
  const { setting } = props;
  const numbers = ('only' in setting && setting.only) || [];
  const options = numbers.map((number) => ({
    value: String(number),
    name: String(number || 'None'),
  }));
  return (
    <Choices
      {...props}
      isCompact
      options={[{ value: '', name: setting.unset ?? '' }, ...options]}
    />
  );
}

export function DisplayControl(props: ControlProps): ReactNode {
  const [found] = useOutcome(
    { type: 'settings', action: { type: 'list-displays' } },
    { isPolled: true },
  );
  const displays = found?.ok ? found.value : [];
  const options = [
    { value: '', name: 'Automatic' },
    ...displays.map(({ number, identity, description }) => ({
      value: identity,
      name: `${number}: ${description}`,
    })),
  ];
  // The file may give a display's number or name, or one that is unplugged.
  if (!options.some(({ value }) => value === props.value))
    options.push({ value: props.value, name: props.value });
  return <Choices {...props} options={options} />;
}

const swatches = {
  Gold: '#ffc857',
  Orange: '#ff9f45',
  Red: '#ff7a7a',
  Pink: '#ff9ad5',
  Violet: '#c3a6ff',
  Blue: '#6cb8ff',
  Green: '#7fe0a0',
};

export function ColorControl(props: ControlProps): ReactNode {
  const chosen = props.value || swatches.Gold;
  return (
    <div className="flex flex-wrap gap-3">
      {Object.entries(swatches).map(([name, color]) => (
        <Button
          key={name}
          aria-label={name}
          aria-pressed={color === chosen}
          style={{ background: color }}
          className="px-0! text-night!"
          onClick={() => props.onChange(color)}
        >
          {color === chosen && <Check strokeWidth={3} />}
        </Button>
      ))}
      <TextControl
        {...props}
        setting={{ ...props.setting, unset: swatches.Gold }}
        className="max-w-48 text-center"
      />
    </div>
  );
}
