import { expect, test } from 'vitest';
import {
  calendarEvent,
  phoneCall,
  registrationMail,
} from '../../../../src/shared/wording/qr-texts';

test.each([
  ['(970) 555-0142', 'tel:9705550142'],
  ['+1 970.555.0142', 'tel:+19705550142'],
  ['970-555-0142 ext. 12', 'tel:9705550142;ext=12'],
  ['Call Sam on 970 555 0142, or 970 555 0143', 'tel:9705550142'],
  ['970-555-PUCK', 'tel:9705557825'],
  ['(970) 555 PUCK', 'tel:9705557825'],
  ['1-800-555-Puck', 'tel:18005557825'],
  ['1-800-GO-SKATE', 'tel:18004675283'],
  ['406-555-0100X12', 'tel:4065550100;ext=12'],
  ['+44 (0)20 7946 0958', 'tel:+442079460958'],
  ['555-0142 (Sam)', 'tel:5550142'],
  ['970-555-0142-evenings', 'tel:9705550142'],
  ['970 555 0142 or 970 555 0143', 'tel:9705550142'],
  ['ask at the desk', undefined],
])('dials %s as %s', (phone, uri) => {
  expect(phoneCall(phone)).toBe(uri);
});

test('a title cannot add a field to the registration message', () => {
  const title = 'Ice & Fire?&bcc=x@example.com #1';
  const mail = new URL(registrationMail('sign+up@example.com', title, ['Open']));
  expect(decodeURIComponent(mail.pathname)).toBe('sign+up@example.com');
  expect([...mail.searchParams.keys()]).toEqual(['subject', 'body']);
  expect(mail.searchParams.get('subject')).toBe(`Team registration: ${title}`);
  expect(mail.searchParams.get('body')).toBe('Team name:\r\nCaptain:\r\nPhone:');
});

test('a title cannot add a line to the calendar event, whose times are in UTC', () => {
  const content = { venue: { name: 'Pond' }, timeZone: 'America/Denver' };
  const event = {
    uid: 'a',
    sequence: 3,
    summary: 'Cup; one, two\nEND:VEVENT',
    start: 480,
    end: 980,
  };
  expect(calendarEvent(content, '2027-02-13', event).split('\r\n').slice(3)).toEqual([
    'BEGIN:VEVENT',
    'UID:a',
    'SEQUENCE:3',
    'DTSTAMP:20270213T150000Z',
    String.raw`SUMMARY:Cup\; one\, two\nEND:VEVENT`,
    'DTSTART:20270213T150000Z',
    'DTEND:20270213T232000Z',
    'LOCATION:Pond',
    'END:VEVENT',
    'END:VCALENDAR',
    '',
  ]);
  expect(calendarEvent(content, '2027-02-27', { ...event, end: 2 * 1440 + 900 })).toContain(
    'DTSTART;VALUE=DATE:20270227\r\nDTEND;VALUE=DATE:20270302',
  );
});
