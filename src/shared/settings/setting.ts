// The kinds of setting. The reader, the writer, the form and --check each handle every kind.

export type Setting = ValueSetting | SectionSetting | ListSetting;

interface Labeled {
  label: string;
  help?: string;
  /** The form folds the setting away under "More". */
  isRare?: boolean;
  /** The setting has no field in the form, and messages do not suggest it. */
  isHidden?: boolean;
  /** With no default: what leaving it out means, in words. */
  unset?: string;
}

export interface ValueOptions extends Omit<Labeled, 'label'> {
  /** The default, as it would be typed. */
  default?: string;
  isRequired?: boolean;
  /** The word "none" counts as leaving the setting out. */
  allowsNone?: boolean;
  /** The words "to be announced" are read as null. */
  mayBeUnannounced?: boolean;
}

export type ValueSetting = Labeled & ValueOptions & ValueKind;

export type ValueKind =
  | {
      kind: 'text' | 'paragraphs' | 'image' | 'folder' | 'display';
      longest: number;
      example: string;
    }
  | {
      kind: 'number';
      least: number;
      most: number;
      /** The only numbers allowed, if not all between those two are. */
      only?: number[];
      unit?: Unit;
      hasDecimals?: boolean;
      /** What the form's + and − add. */
      step?: number;
    }
  /** In the `ambiguousHours`, a time needs an AM, a PM or a leading zero. */
  | { kind: 'time'; ambiguousHours: number[]; example: string }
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
  /** The section may be left out as a whole, but not in part. */
  isOptional?: boolean;
}

export interface ListSetting extends Labeled {
  kind: 'list';
  least?: number;
  most: number;
  /** A list of distinct names, which may also be typed on one line, as in "towns, policy". */
  isCommaSeparated?: boolean;
  item: ValueSetting | SectionSetting;
}

/** Makes the compiler check that a description has a setting for each key of a type. */
export type Describes<Shape> = { [Key in keyof Shape]-?: SettingFor<NonNullable<Shape[Key]>> };

type SettingFor<Value> = [Value] extends [(infer Item)[]]
  ? ListSetting & { item: SettingFor<Item> }
  : [Value] extends [object]
    ? Omit<SectionSetting, 'settings'> & { settings: Describes<Value> }
    : ValueSetting;

/** A setting's key path, such as ['towns', 0, 'name']. */
export type Path = (string | number)[];

/** The path of a key such as "towns.0.name". */
export function pathOf(key: string): Path {
  return key.split('.').map((step) => (/^\d/.test(step) ? Number(step) : step));
}

/** Whether a key such as "towns.0.name" is `outer` or lies inside it. */
export function isWithin(key: string, outer: string): boolean {
  return `${key}.`.startsWith(`${outer}.`);
}

export function settingAt(
  setting: Setting | undefined,
  [step, ...rest]: Path,
): Setting | undefined {
  if (step === undefined || !setting) return setting;
  if (setting.kind === 'section') return settingAt(setting.settings[step], rest);
  return setting.kind === 'list' ? settingAt(setting.item, rest) : undefined;
}

export const UNANNOUNCED = 'to be announced';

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
