import { instantAt, MIDNIGHT, type Instant } from '../../tournament/calendar';
import { dateAt, isNight, type TimeSpan } from '../../tournament/days';
import type { Content } from '../content';
import type { IsoDate, TournamentTime } from '../../tournament/format';

/** A message with a form to fill in. */
export function registrationMail(email: string, title: string, divisionNames: string[]): string {
  const division = divisionNames.length > 1 ? [`Division (${divisionNames.join(' or ')}):`] : [];
  const form = ['Team name:', ...division, 'Captain:', 'Phone:'];
  const address = email.split('@').map(encodeURIComponent).join('@');
  const subject = encodeURIComponent(`Team registration: ${title}`);
  return `mailto:${address}?subject=${subject}&body=${encodeURIComponent(form.join('\r\n'))}`;
}

const KEYPAD = '22233344455566677778889999';
const EXTENSION = /(?<![a-z])(?:x|ext|extension)\.?\s*(\d+)/i;

/** Dials the first number in the text, with its extension. Undefined if there is no number. */
export function phoneCall(phone: string): string | undefined {
  const extension = EXTENSION.exec(phone)?.[1];
  // The (0) of "+44 (0)20" is dialed only from within the country.
  const text = phone.replace(EXTENSION, ',').replace(/(?<=\+\d+\s*)\(0\)/, '');
  const [, plus = '', number = ''] = /(\+?)\(?(\d[\da-z\s().\u2010-\u2015-]*)/i.exec(text) ?? [];
  const digits = keysIn(number);
  if (digits.length < 5) return undefined;
  return `tel:${plus}${digits}${extension ? `;ext=${extension}` : ''}`;
}

/** Letters are keys while the number is unfinished, as in 555-PUCK. After that they are a remark. */
function keysIn(number: string): string {
  let keys = '';
  for (const [, gap = '', group = ''] of number.matchAll(/([^\da-z]*)(\d+|[a-z]+)/gi)) {
    const finishedAt = /[\s(]/.test(gap) ? 7 : 10;
    if (/\D/.test(group) && keys.replace(/^1/, '').length >= finishedAt) break;
    keys += group.replace(/\D/g, (letter) => KEYPAD.charAt(parseInt(letter, 36) - 10));
  }
  return keys;
}

interface QrEvent extends TimeSpan {
  uid: string;
  /** A calendar replaces its entry only if this has grown. */
  sequence: number;
  summary: string;
  description?: string;
}

/**
 * An iCalendar event in as few bytes as RFC 5545 allows, since each makes the code denser. Its times
 * are in UTC, so a phone from another zone gets them right. Over several days it has no times.
 */
export function calendarEvent(
  { venue, timeZone }: Pick<Content, 'venue' | 'timeZone'>,
  date: IsoDate,
  event: QrEvent,
): string {
  const { uid, sequence, summary, description, start, end } = event;
  const utc = (time: TournamentTime): string => calendarTime(instantAt({ date, time }, timeZone));
  const day = (time: TournamentTime): string => dateAt(date, time).replaceAll('-', '');
  const when = isNight(event)
    ? [`DTSTART;VALUE=DATE:${day(start)}`, `DTEND;VALUE=DATE:${day(end - 1 + MIDNIGHT)}`]
    : [`DTSTART:${utc(start)}`, `DTEND:${utc(end)}`];
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:PHK',
    'BEGIN:VEVENT',
    `UID:${uid}`,
    `SEQUENCE:${sequence}`,
    `DTSTAMP:${utc(start)}`,
    `SUMMARY:${calendarText(summary)}`,
    ...when,
    `LOCATION:${calendarText(venue.name || venue.location)}`,
    ...(description ? [`DESCRIPTION:${calendarText(description)}`] : []),
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ].join('\r\n');
}

function calendarText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

function calendarTime(instant: Instant): string {
  return new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');
}
