import type { Slide } from '../../../shared/content';
import { Mistake, quoted, single, type Field } from './fields';
import type { Words } from './tree';

const CURLY_QUOTED = /^[“”„"]([^“”"]*)[“”"]$|^[‘’]((?:[^‘’]|’(?=\p{L}))*)[‘’']$/u;

/** An editor that curls quotes also curls those that were only meant to enclose a value. */
function unquote(text: string): string | undefined {
  const match = CURLY_QUOTED.exec(text);
  return match ? (match[1] ?? match[2]) : undefined;
}

function tidy(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .toWellFormed()
    .normalize();
}

/** A value that is not prose, so that whatever follows a # is a note. */
export function setting<Value>(
  example: string,
  parse: (text: string) => Value | Mistake,
): Field<Value> {
  return single(example, ({ text, bare }) => {
    if (!bare) return parse(tidy(text));
    const typed = tidy(text).replace(/ #.*/, '');
    return parse(unquote(typed)?.trim() ?? typed);
  });
}

/** Prose for the screen, kept as typed. */
export function text(longest: number, example: string): Field<string> {
  return single(example, (words) => within(longest, proseOf(words)));
}

/** Prose that keeps the line breaks of a | block or of a quoted \n. */
export function paragraphs(longest: number, example: string): Field<string> {
  return single(example, (words) =>
    within(
      longest,
      words.bare ? proseOf(words) : words.text.trim().split('\n').map(tidy).join('\n'),
    ),
  );
}

function within(longest: number, prose: string | Mistake): string | Mistake {
  if (prose instanceof Mistake || prose.length <= longest) return prose;
  const cause = `is ${prose.length} characters long, and the most is ${longest}.`;
  return new Mistake(cause, 'Shorten it.');
}

export const folder = text(500, 'website');

function proseOf({ text: typed, bare }: Words): string | Mistake {
  const prose = tidy(typed);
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

/** `unit` is a word that may follow the number, as in "30 minutes". */
export function decimal(least: number, most: number, unit = /^$/): Field<number> {
  return numberField('a number', least, most, unit, () => true);
}

export function whole(least: number, most: number, unit = /^$/): Field<number> {
  return numberField('a whole number', least, most, unit, Number.isInteger);
}

function numberField(
  kind: string,
  least: number,
  most: number,
  unit: RegExp,
  isAllowed: (value: number) => boolean,
): Field<number> {
  return setting(String(least), (typed) => {
    // A comma before three digits would be a thousands mark, so it is not taken for a decimal one.
    const [, digits = '', suffix = ''] =
      /^\+?(\d*\.\d+|\d+,\d\d?|\d+) ?([a-z]*)$/i.exec(typed) ?? [];
    const value = Number.parseFloat(digits.replace(',', '.'));
    const fits = isAllowed(value) && value >= least && value <= most;
    if (fits && (suffix === '' || unit.test(suffix.toLowerCase()))) return value;
    const wanted = least === most ? `${least}` : `${kind} from ${least} to ${most}`;
    return new Mistake(`cannot be ${quoted(typed)}.`, `Write ${wanted}.`);
  });
}

export const onOrOff = setting('on', (typed) => {
  if (/^(?:on|yes|y|true|1)$/i.test(typed)) return true;
  if (/^(?:off|no|n|false|0)$/i.test(typed)) return false;
  return new Mistake(`cannot be ${quoted(typed)}.`, 'Write on or off.');
});

export const whenToShow = setting<Slide['show']>('always', (typed) => {
  if (/^always$/i.test(typed)) return 'always';
  if (/^before(?: the day)?$/i.test(typed)) return 'before the day';
  if (/^(?:on the day|on|game ?day)$/i.test(typed)) return 'on the day';
  return new Mistake(`cannot be ${quoted(typed)}.`, 'Write always, before the day or on the day.');
});

export const color = setting('#ffc857', (typed) => {
  const digits = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(typed)?.[1]?.toLowerCase();
  if (digits) return `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return new Mistake(`is ${quoted(typed)}, which is not a color code.`, 'Write one like #ffc857.');
});

export const email = setting('name@example.com', (typed) => {
  const address = typed.replace(/^mailto:/i, '').replace(/^<(.*)>$/, '$1');
  const isAddress =
    address.length <= 254 && /^[^\s@<>,;]+@[^\s@<>,;.]+(?:\.[^\s@<>,;.]+)+$/.test(address);
  if (isAddress) return address;
  const cause = `is ${quoted(typed)}, which is not an email address.`;
  return new Mistake(cause, 'Write one address, like name@example.com.');
});

export const phone = single('(970) 555-0142', ({ text: typed, bare }) => {
  // A # before digits is an extension.
  const kept = bare ? tidy(typed).replace(/ #(?! ?\d+$).*/, '') : tidy(typed);
  const number = unquote(kept) ?? kept;
  if (number.length <= 60 && /\d(?:\D*\d){2}/.test(number)) return number;
  const cause = `is ${quoted(number)}, which is not a phone number.`;
  return new Mistake(cause, 'Write one like (970) 555-0142, or leave the line out.');
});

export const webLink = setting('https://example.com/pay', (typed) => {
  const link = /^[\w-]+(?:\.[\w-]+)+(?:[/?]|$)/.test(typed) ? `https://${typed}` : typed;
  if (!/^https?:\/\/\S+$/i.test(link) || !URL.canParse(link)) {
    const cause = `is ${quoted(typed)}, which is not a web address.`;
    return new Mistake(cause, 'Write one that starts with https:// and has no spaces.');
  }
  if (link.length <= 500) return link;
  return new Mistake('is over 500 characters, too long for a QR code.', 'Use a shorter link.');
});
