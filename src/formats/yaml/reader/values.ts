import { formatTime } from '../../../tournament/calendar';
import type { Slide } from '../../../shared/content';
import {
  UNANNOUNCED,
  type Unit,
  type ValueKind,
  type ValueOptions,
} from '../../../shared/settings/setting';
import { quoted } from '../../quoting';
import { fold, nearest } from '../../spelling';
import { parseDate, parseTimeOfDay, parseTimeZone } from './dates';
import { Mistake } from './mistake';
import type { ScalarNode } from './tree';

export type SettingValue = string | number | boolean | null | undefined;
type TypedText = Pick<ScalarNode, 'text' | 'bare'>;

const CURLY_QUOTED = /^[“”„"]([^“”"]*)[“”"]$|^[‘’]((?:[^‘’]|’(?=\p{L}))*)[‘’']$/u;

/** The words that may follow a number, as in "30 minutes". */
const units: Record<Unit, RegExp> = {
  teams: /^teams?$/,
  sheets: /^sheets?$/,
  rounds: /^rounds?$/,
  games: /^games?$/,
  players: /^players?$/,
  points: /^points?$/,
  goals: /^goals?$/,
  seconds: /^(?:s|secs?|seconds?)$/,
  minutes: /^(?:m|mins?|minutes?)$/,
  weeks: /^weeks?$/,
  months: /^months?$/,
};

export function parseValue(
  setting: ValueKind & ValueOptions,
  scalar: TypedText,
): SettingValue | Mistake {
  if (setting.allowsNone && /^none$/i.test(withoutNote(scalar))) return undefined;
  if (setting.mayBeUnannounced && /^(?:to be announced|tb[ad])$/i.test(withoutNote(scalar)))
    return null;
  if ('longest' in setting) {
    const keepsLines = setting.kind === 'paragraphs' && !scalar.bare;
    const prose = keepsLines
      ? scalar.text.split('\n').map(collapseSpaces).join('\n').trim()
      : proseOf(scalar);
    if (prose instanceof Mistake || prose.length <= setting.longest) return prose;
    const cause = `is ${prose.length} characters long, and the most is ${setting.longest}.`;
    return new Mistake(cause, 'Shorten it.');
  }
  if (setting.kind === 'phone') return parsePhone(scalar);

  const typed = withoutNote(scalar);
  if (setting.kind === 'number') return parseNumber(typed, setting);
  if (setting.kind === 'choice') return parseChoice(typed, setting.options);
  if (setting.kind === 'time') return parseTimeOfDay(typed, setting.ambiguousHours);
  return {
    date: parseDate,
    timeZone: parseTimeZone,
    email: parseEmail,
    link: parseLink,
    color: parseColor,
    switch: parseSwitch,
    when: parseWhen,
  }[setting.kind](typed);
}

/** A value in the one spelling that the form shows and the writer uses. */
export function spell(setting: ValueKind, value: SettingValue): string {
  if (value === undefined) return '';
  if (value === null) return UNANNOUNCED;
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return setting.kind === 'time' ? formatTime(Number(value)) : String(value);
}

/** An editor that curls quotes also curls those that were only meant to enclose a value. */
function unquote(text: string): string | undefined {
  const match = CURLY_QUOTED.exec(text);
  return match ? (match[1] ?? match[2]) : undefined;
}

function collapseSpaces(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toWellFormed()
    .normalize();
}

/** In a value that is not prose, whatever follows a # is a note. */
function withoutNote({ text, bare }: TypedText): string {
  if (!bare) return collapseSpaces(text);
  const typed = collapseSpaces(text).replace(/ #.*/, '');
  return unquote(typed)?.trim() ?? typed;
}

/** Prose for the screen, kept as typed. */
function proseOf({ text: typed, bare }: TypedText): string | Mistake {
  const prose = collapseSpaces(typed);
  if (!bare) return prose;
  const unquoted = unquote(prose) ?? unquote(prose.replace(/ #(?!\d).*/, ''));
  if (unquoted !== undefined) return unquoted.trim();
  // "Sheet #2" and "#pondhockey" are text, but "a # b" is how a note is written too.
  const note = / #+(?: (?!\d+$).*|$)/.exec(prose);
  if (!note) return prose;
  return new Mistake(
    `ends in ${quoted(note[0].trim())}, which could be text or a note.`,
    'To show it, put the whole text in "quotes". If it is a note, move it to a line of its own.',
  );
}

function parseNumber(typed: string, setting: ValueKind & { kind: 'number' }): number | Mistake {
  const { least, most, only, unit, hasDecimals } = setting;
  if (only?.includes(0) && /^none$/i.test(typed)) return 0;
  const aSide = unit === 'players' && /^(\d)[ -]?(?:v|vs\.?|on)[ -]?\1$/i.exec(typed)?.[1];
  // A comma before three digits would be a thousands mark, so it is not taken for a decimal one.
  const [, digits = '', suffix = ''] =
    /^\+?(\d*\.\d+|\d+,\d\d?|\d+) ?([a-z]*)$/i.exec(aSide || typed) ?? [];
  const value = Number.parseFloat(digits.replace(',', '.'));
  const fits =
    (hasDecimals || Number.isInteger(value)) &&
    value >= least &&
    value <= most &&
    (only?.includes(value) ?? true);
  if (fits && (suffix === '' || (unit && units[unit].test(suffix.toLowerCase())))) return value;
  const range = `${hasDecimals ? 'a number' : 'a whole number'} from ${least} to ${most}`;
  const wanted = only ? `one of: ${only.join(', ')}` : range;
  return new Mistake(`cannot be ${quoted(typed)}.`, `Write ${wanted}.`);
}

function parseChoice(typed: string, options: readonly string[]): string | Mistake {
  const option = options.find((one) => fold(one) === fold(typed));
  if (option) return option;
  const meant = nearest(typed, [...options]);
  const fix = `${meant ? `Did you mean "${meant}"? ` : ''}Write one of: ${options.join(', ')}.`;
  return new Mistake(`cannot be ${quoted(typed)}.`, fix);
}

function parseSwitch(typed: string): boolean | Mistake {
  if (/^(?:on|yes|y|true|1)$/i.test(typed)) return true;
  if (/^(?:off|no|n|false|0)$/i.test(typed)) return false;
  return new Mistake(`cannot be ${quoted(typed)}.`, 'Write on or off.');
}

function parseWhen(typed: string): Slide['show'] | Mistake {
  if (/^always$/i.test(typed)) return 'always';
  if (/^before(?: the day)?$/i.test(typed)) return 'before the day';
  if (/^(?:on the day|on|game ?day)$/i.test(typed)) return 'on the day';
  return new Mistake(`cannot be ${quoted(typed)}.`, 'Write always, before the day or on the day.');
}

function parseColor(typed: string): string | Mistake {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(typed)?.[1]?.toLowerCase();
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return new Mistake(`is ${quoted(typed)}, which is not a color code.`, 'Write one like #ffc857.');
}

function parseEmail(typed: string): string | Mistake {
  const address = typed.replace(/^mailto:/i, '').replace(/^<(.*)>$/, '$1');
  const isAddress =
    address.length <= 254 && /^[^\s@<>,;]+@[^\s@<>,;.]+(?:\.[^\s@<>,;.]+)+$/.test(address);
  if (isAddress) return address;
  const cause = `is ${quoted(typed)}, which is not an email address.`;
  return new Mistake(cause, 'Write one address, like name@example.com.');
}

function parsePhone({ text: typed, bare }: TypedText): string | Mistake {
  // A # before digits is an extension.
  const kept = bare ? collapseSpaces(typed).replace(/ #(?! ?\d+$).*/, '') : collapseSpaces(typed);
  const number = unquote(kept) ?? kept;
  if (number.length <= 60 && /\d(?:\D*\d){2}/.test(number)) return number;
  const cause = `is ${quoted(number)}, which is not a phone number.`;
  return new Mistake(cause, 'Write one like (970) 555-0142, or leave it out.');
}

function parseLink(typed: string): string | Mistake {
  const link = /^[\w-]+(?:\.[\w-]+)+(?:[/?]|$)/.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\/\S+$/i.test(link) || !URL.canParse(link)) {
    const cause = `is ${quoted(typed)}, which is not a web address.`;
    return new Mistake(cause, 'Write one that starts with https:// and has no spaces.');
  }
  if (link.length <= 500) return link;
  return new Mistake('is over 500 characters, too long for a QR code.', 'Use a shorter link.');
}
