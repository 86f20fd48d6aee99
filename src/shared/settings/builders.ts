import type {
  ListSetting,
  SectionSetting,
  Unit,
  ValueKind,
  ValueOptions,
  ValueSetting,
} from './setting';

// Shorthands that keep each setting's description to a line or two.

export function value(kind: ValueKind, label: string, more?: ValueOptions): ValueSetting {
  return { ...kind, label, ...more };
}

export function text(
  label: string,
  longest: number,
  example: string,
  more?: ValueOptions,
): ValueSetting {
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
  more?: ValueOptions,
): ValueSetting {
  const kind = { kind: 'number', least, most, unit } as const;
  return value(kind, label, { default: fallback?.toString(), ...more });
}

export function seconds(
  label: string,
  more: ValueOptions,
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
): Omit<SectionSetting, 'settings'> & { settings: Settings } {
  return { kind: 'section', label, settings, ...more };
}

export function list<Item extends ListSetting['item']>(
  label: string,
  most: number,
  item: Item,
  more?: Partial<Omit<ListSetting, 'item'>>,
): Omit<ListSetting, 'item'> & { item: Item } {
  return { kind: 'list', label, most, item, ...more };
}

export function time(
  label: string,
  example: string,
  ambiguousHours: number[],
  more?: ValueOptions,
): ValueSetting {
  return value({ kind: 'time', example, ambiguousHours }, label, more);
}

export function choice(label: string, options: readonly string[]): ValueSetting {
  return value({ kind: 'choice', options, example: options[0] ?? '' }, label);
}
