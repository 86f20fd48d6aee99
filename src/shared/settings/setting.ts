// The kinds of setting. The reader, the writer, the form and --check each handle every kind.

export type Setting = ValueSetting | SectionSetting | ListSetting;

interface Labeled {
  label: string;
  help?: string;
  /** The form tucks it away. */
  isRare?: boolean;
}

export type ValueSetting = Labeled &
  ValueKind & {
    /** As it would be typed. */
    default?: string;
    /** With no default: what leaving it out comes to, in words. */
    unset?: string;
    isRequired?: boolean;
    /** The word "none" is read as null. */
    allowsNone?: boolean;
  };

export type ValueKind =
  | {
      kind: 'text' | 'paragraphs' | 'image' | 'folder' | 'display';
      longest: number;
      example: string;
    } /** The form's + and − go by `step`. */
  | {
      kind: 'number';
      least: number;
      most: number;
      unit?: Unit;
      hasDecimals?: boolean;
      step?: number;
    }
  /** In the `doubtful` hours, a time needs an AM, a PM or a leading zero. */
  | { kind: 'time'; doubtful?: number[]; example: string }
  | { kind: 'choice'; options: readonly string[]; example: string }
  | { kind: 'date' | 'timeZone' | 'email' | 'phone' | 'link' | 'color' | 'switch' | 'when' };

export type Unit =
  | 'teams'
  | 'sheets'
  | 'rounds'
  | 'games'
  | 'players'
  | 'points'
  | 'goals'
  | 'seconds'
  | 'minutes'
  | 'weeks'
  | 'months';

export interface SectionSetting extends Labeled {
  kind: 'section';
  settings: Record<string, Setting>;
  /** It may be left out as a whole, though not in part. */
  isOptional?: boolean;
}

export interface ListSetting extends Labeled {
  kind: 'list';
  most: number;
  item: ValueSetting | SectionSetting;
}

/** Makes the compiler check that a description has a setting for each key of a type. */
export type Describes<Shape> = { [Key in keyof Shape]-?: SettingFor<NonNullable<Shape[Key]>> };

type SettingFor<Value> = [Value] extends [(infer Item)[]]
  ? ListSetting & { item: SettingFor<Item> }
  : [Value] extends [object]
    ? Omit<SectionSetting, 'settings'> & { settings: Describes<Value> }
    : ValueSetting;

/** The way to a setting, such as ['towns', 0, 'name']. */
export type Path = (string | number)[];

/** From a key such as "towns.0.name". */
export function pathOf(key: string): Path {
  return key.split('.').map((step) => (/^\d/.test(step) ? Number(step) : step));
}

export const timesToShow = ['always', 'before the day', 'on the day'] as const;

export function isValue(setting: Setting): setting is ValueSetting {
  return setting.kind !== 'section' && setting.kind !== 'list';
}

/** What the setting might be, as it would be typed. */
export function exampleOf(setting: ValueSetting): string {
  if ('example' in setting) return setting.example;
  if (setting.kind === 'number') return String(setting.least);
  return {
    date: '2027-02-13',
    timeZone: 'America/Denver',
    email: 'name@example.com',
    phone: '(970) 555-0142',
    link: 'https://example.com',
    color: '#ffc857',
    switch: 'on',
    when: 'always',
  }[setting.kind];
}
