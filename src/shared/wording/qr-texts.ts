import { instantAt, type Instant } from '../../tournament/calendar';
import type { Content } from '../content';
import type { IsoDate, TournamentTime } from '../../tournament/format';

const FORM = ['Team name:', 'Division (Tomcat or Tugboat):', 'Captain:', 'Phone:'];

export function registrationMail(email: string, title: string): string {
  const address = email.split('@').map(encodeURIComponent).join('@');
  const subject = encodeURIComponent(`Team registration: ${title}`);
  return `mailto:${address}?subject=${subject}&body=${encodeURIComponent(FORM.join('\r\n'))}`;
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

/** An iCalendar event. Its times are in UTC, so a phone from another zone gets them right. */
export function calendarEvent(
  { title, venue, timeZone }: Pick<Content, 'title' | 'venue' | 'timeZone'>,
  date: IsoDate,
  { start, end }: { start: TournamentTime; end: TournamentTime },
  description?: string,
): string {
  const startsAt = calendarTime(instantAt({ date, time: start }, timeZone));
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:Pond Hockey Kiosk',
    'BEGIN:VEVENT',
    `UID:${calendarId(title, date)}`,
    `DTSTAMP:${startsAt}`,
    `SUMMARY:${calendarText(title)}`,
    `DTSTART:${startsAt}`,
    `DTEND:${calendarTime(instantAt({ date, time: end }, timeZone))}`,
    `LOCATION:${calendarText([venue.name, venue.location].filter(Boolean).join(', '))}`,
    ...(description ? [`DESCRIPTION:${calendarText(description)}`] : []),
    'END:VEVENT',
    'END:VCALENDAR',
  ].join('\r\n');
}

/** A postponed tournament keeps its UID and gets a later stamp, so it replaces the first entry. */
export function calendarId(title: string, date: IsoDate): string {
  const letters = title.match(/[\p{L}\p{N}]/gu) ?? [];
  return `${date.slice(0, 4)}-${letters.slice(0, 24).join('')}`;
}

function calendarText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

function calendarTime(instant: Instant): string {
  return new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');
}
