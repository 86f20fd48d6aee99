import type { SectionSetting, Unit, ValueKind, ValueSetting } from './setting';

// Shorthands that keep each setting's description to a line or two.

type More = Partial<
  Pick<ValueSetting, 'help' | 'default' | 'unset' | 'isRare' | 'isRequired' | 'allowsNone'>
>;

export function value(kind: ValueKind, label: string, more?: More): ValueSetting {
  return { ...kind, label, ...more };
}

export function text(label: string, longest: number, example: string, more?: More): ValueSetting {
  return value({ kind: 'text', longest, example }, label, more);
}

export function image(label: string, help?: string): ValueSetting {
  return value({ kind: 'image', longest: 255, example: 'logo.png' }, label, { help });
}

export function link(label: string, help?: string): ValueSetting {
  return value({ kind: 'link' }, label, { help });
}

export function whole(
  label: string,
  [least, most, unit]: [number, number, Unit],
  fallback?: number,
  more?: More,
): ValueSetting {
  const kind = { kind: 'number', least, most, unit } as const;
  return value(kind, label, { default: fallback?.toString(), ...more });
}

export function seconds(
  label: string,
  more: More,
  { least = 0.001, most = 3600, step = 1 } = {},
): ValueSetting {
  return value(
    { kind: 'number', least, most, step, unit: 'seconds', hasDecimals: true },
    label,
    more,
  );
}

export function section<Settings extends SectionSetting['settings']>(
  label: string,
  settings: Settings,
  more?: Partial<Pick<SectionSetting, 'help' | 'isRare' | 'isOptional'>>,
): SectionSetting & { settings: Settings } {
  return { kind: 'section', label, settings, ...more };
}

export function choice(label: string, options: readonly string[]): ValueSetting {
  return value({ kind: 'choice', options, example: options[0] ?? '' }, label);
}
