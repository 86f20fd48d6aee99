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
  const mail = new URL(registrationMail('sign+up@example.com', title));
  expect(decodeURIComponent(mail.pathname)).toBe('sign+up@example.com');
  expect([...mail.searchParams.keys()]).toEqual(['subject', 'body']);
  expect(mail.searchParams.get('subject')).toBe(`Team registration: ${title}`);
});

test('a title cannot add a line to the calendar event, whose times are in UTC', () => {
  const content = {
    title: 'Cup; one, two\nEND:VEVENT',
    venue: { name: 'Pond' },
    timeZone: 'America/Denver',
  };
  const lines = calendarEvent(content, '2027-02-13', { start: 480, end: 980 }).split('\r\n');
  expect(lines.slice(2, -2)).toEqual([
    'PRODID:Pond Hockey Kiosk',
    'BEGIN:VEVENT',
    'UID:2027-CuponetwoENDVEVENT',
    'DTSTAMP:20270213T150000Z',
    String.raw`SUMMARY:Cup\; one\, two\nEND:VEVENT`,
    'DTSTART:20270213T150000Z',
    'DTEND:20270213T232000Z',
    'LOCATION:Pond',
  ]);
});
