import { instantAt, type Instant } from '../../tournament/calendar';
import type { Content } from '../../shared/content';
import type { IsoDate, TimeOfDay } from '../../tournament/format';

const FORM = ['Team name:', 'Division (Tomcat or Tugboat):', 'Captain:', 'Phone:'];

export function registrationMail(email: string, title: string): string {
  const address = email.split('@').map(encodeURIComponent).join('@');
  const subject = encodeURIComponent(`Team registration: ${title}`);
  return `mailto:${address}?subject=${subject}&body=${encodeURIComponent(FORM.join('\r\n'))}`;
}

const KEYPAD = '22233344455566677778889999';

/** Takes the first number in the text, with its extension and any keypad letters, as in 555-PUCK. */
export function phoneCall(phone: string): string {
  const [number = ''] = /\+?\(?\d(?:[\d\s().\u2010-\u2015-]|(?<=[-\dA-Z])[A-Z])*/.exec(phone) ?? [];
  const extension = /(?<![a-z])(?:x|ext|extension)\.?\s*(\d+)/i.exec(phone)?.[1];
  const digits = number
    .replace(/[A-Z]/g, (letter) => KEYPAD.charAt(letter.charCodeAt(0) - 'A'.charCodeAt(0)))
    .replace(/[^\d+]/g, '');
  return `tel:${digits}${extension ? `;ext=${extension}` : ''}`;
}

/** An iCalendar event. Its times are in UTC, so a phone from another zone gets them right. */
export function calendarEvent(
  { title, venue, timeZone }: Pick<Content, 'title' | 'venue' | 'timeZone'>,
  date: IsoDate,
  { start, end }: { start: TimeOfDay; end: TimeOfDay },
): string {
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'BEGIN:VEVENT',
    `SUMMARY:${calendarText(title)}`,
    `DTSTART:${calendarTime(instantAt({ date, time: start }, timeZone))}`,
    `DTEND:${calendarTime(instantAt({ date, time: end }, timeZone))}`,
    `LOCATION:${calendarText([venue.name, venue.location].filter(Boolean).join(', '))}`,
    'END:VEVENT',
    'END:VCALENDAR',
  ].join('\r\n');
}

function calendarText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\r\n?|\n/g, '\\n');
}

function calendarTime(instant: Instant): string {
  return new Date(instant).toISOString().replace(/[-:]|\.\d+/g, '');
}
