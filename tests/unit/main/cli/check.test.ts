import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkContent } from '../../../../src/main/cli/check';
import { folderWith, sample } from '../settings/support';

const now = Date.parse('2026-12-01T12:00Z');
const check = (text) => checkContent(folderWith({ 'tournament.yaml': text }), now);

test.each([
  /Title +Timberline Pond Hockey Classic/,
  /Date +Saturday, February 13, 2027 \(no date is set\)/,
  /Date .*\n +Games +With every place taken: 34 games, ending at 4:20 PM/,
  /Email +register@example.com \(a sample address\)/,
  /Phone +\(970\) 555-0142/,
  /Fee +to be announced/,
  /Most goals counted in a game +all/,
  /Towns +Alder Gulch \(0 miles\), .*Saddle Fork \(30 miles\)/,
])('the summary of the sample has %s', (row) => {
  expect(check(sample)).toEqual({ ok: true, value: expect.stringMatching(row) });
});

test('each division is shown with its format, and hours that are too short get a warning', () => {
  const { ok, value } = check(`title: Cup
hide: towns
payment:
  due: none
registration:
  aDivisionRegistered: 5
divisions:
  - name: Elk
    id: unseen
    playoffTeams: 4
    cups: [Gold, Silver]
    day: 2
schedule:
  days: [{ start: 9 AM, end: 5 PM }, { start: 9 AM, end: 2 PM }]
`);
  expect(ok).toBe(true);
  expect(value).toMatch(
    /Hidden sections +towns[^]*Name +Elk[^]*Cups +Gold, Silver\n +Plays only on day +2/,
  );
  expect(value).toMatch(
    /Registered +5 teams[^]*Days +9:00 AM \(5:00 PM\), 9:00 AM[^]*Due by +not shown/,
  );
  expect(value).toMatch(/Warning: Day 2 would end at .* It would fit with /);
  expect(value).not.toContain('unseen');
});

test("last year's date is pointed out", () => {
  expect(check('title: Cup\ndate: 2026-02-14').value).toMatch(/February 14, 2026 \(in the past\)/);
});

test('each problem has its line and a fix', () => {
  expect(check('titel: Cup\ndesk: maybe').message.split('\n')).toEqual([
    expect.stringMatching(/tournament\.yaml has 2 problems:$/),
    '',
    '  Line 1: There is no setting "titel". Did you mean "title"?',
    '  Line 2: desk cannot be "maybe". Write on or off.',
  ]);
});

test('a warning is printed, and does not fail the check', () => {
  const text = 'title: Cup\npayment:\n  app: Cash\n    link https://a.example';
  expect(check(text).value).toMatch(/is good[^]*Warning: Line 4/);
});

test('a desk with no login, and a deadline after the tournament, are pointed out', () => {
  const { value } = check('title: Cup\ndesk: on\nregistration:\n  deadline: 2027-03-01');
  expect(value).toMatch(/Warning: The desk is on, but no staff login is stored/);
  expect(value).toMatch(/Warning: registration.deadline: That is after the tournament/);
});

test('a missing image fails the check', () => {
  expect(check('title: Cup\nlook:\n  logo: a.png').message).toMatch(/Line 3: look.logo/);
});

test('an empty folder fails the check, and stays empty', () => {
  const dataDir = folderWith();
  expect(checkContent(dataDir, now).message).toMatch(/The file is missing/);
  expect(readdirSync(dataDir)).toEqual([]);
});
